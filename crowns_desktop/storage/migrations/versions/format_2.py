"""Format 2: a step stores only what changed, and when. A foe no longer stores whether its card is unfolded.

Crowns keeps a timed effect under a key, not its name. Cards and boons have modifiers, and characters effects.
A campaign and a note are a player's or a referee's, and a character can be absent.
A note can be shared, a line of the log can be open, and there are handouts.
Crowns 2e and the Odd hack have monsters, foes and fights.
A warband has a monster's traits.
The app can roll for the referee alone, and a character has a standing choice about spending.
A campaign counts its changes, and remembers the files that it has merged.
There are adventures and dungeons, in which obstacles and prepared fights have their places.
"""

import hashlib
import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from crowns_desktop.model import format_1_bonuses
from crowns_desktop.storage.errors import UNREADABLE
from crowns_desktop.storage.history import edits
from crowns_desktop.storage.migrations.rewriting import Fields, rewrite_records

revision = "2"
down_revision = None

_START = 0
"""The id of the step that held the log of the starting state."""
_DROPPED = 2
"""In `step.undone`: redo could no longer reach the step, which was kept for its text alone."""
_TEXTS = {
    **dict.fromkeys(
        ("character", "settlement", "holding", "obstacle", "stronghold", "warband", "encounter"), ("notes",)
    ),
    **dict.fromkeys(("item", "homebrew", "note", "rumor", "inscription"), ("text",)),
    **dict.fromkeys(("site", "route"), ("note", "secret")),
    **dict.fromkeys(("monster", "foe"), ("wants", "notes")),
    "npc": ("trade", "sign", "looks", "want", "manner", "notes"),
    "area": ("omens",),
    "faction": ("theme",),
}
_EFFECTS = (
    *("Healing", "Reinvigoration", "Restoration", "Heroism", "Stoneskin", "Steelskin", "Glowing", "Nightvision"),
    *("Dexterity", "Focus", "Strength", "Intellect", "Lightstep", "Quickness", "Weaponskill", "Dispelling"),
    *("Overgrowth", "Orb of light", "Understanding", "Babbling", "Invisible", "Darkness", "Command", "Service"),
)
_TRAITS_BY_ART = {
    **{f"monster-{one}": ["humanoid"] for one in ("rival-adventurer", "local-tough", "man-at-arms")},
    **{f"monster-{one}": ["leader", "humanoid"] for one in ("lieutenant", "knight")},
    "monster-barbarian": ["humanoid", "dual wielding"],
    "monster-cultist": ["leader", "humanoid", "magic-using"],
    "monster-giant-spider": ["webs"],
    "monster-skeleton": ["undead"],
    "monster-wraith": ["leader", "undead", "silver or magic", "terrifies"],
    "monster-zombie": ["undead", "hard to wound", "infects"],
}

_step = sa.table("step", sa.column("id"), sa.column("undone"))
_log = sa.table("log", sa.column("step"))
_old = sa.table("old_change", *map(sa.column, ("step", "kind", "record", "before", "after")))
_dropped_steps = sa.select(_step.c.id).where(_step.c.undone == _DROPPED)


def upgrade() -> None:
    _reshape_history()
    for table, column in (("character", "effects"), ("item", "modifiers"), ("homebrew", "modifiers")):
        op.add_column(table, sa.Column(column, sa.JSON, nullable=False, server_default="[]"))
    rewrite_records("foe", lambda foe: foe.pop("unfolded", None))
    with op.batch_alter_table("foe") as foe:
        foe.drop_column("unfolded")
    for column in ("origin", "exposed_by"):
        op.add_column("foe", sa.Column(column, sa.String, nullable=False, server_default=""))
    op.add_column("foe", sa.Column("exposed_in", sa.Integer, nullable=False, server_default="0"))
    op.add_column("foe", sa.Column("spells", sa.JSON, nullable=False, server_default="{}"))
    rewrite_records("character", _key_effects)
    _store_likenesses()
    for table in ("item", "homebrew"):
        rewrite_records(table, _state_modifiers)
    op.add_column("encounter", sa.Column("targets", sa.JSON, nullable=False, server_default="{}"))
    _add_roles()
    op.add_column("warband", sa.Column("traits", sa.JSON, nullable=False, server_default="[]"))
    rewrite_records("warband", _restore_traits)
    _add_table_habits()
    _begin_counting()
    _add_what_players_see()
    _add_skirmishes()
    _add_dungeons()


def _add_roles() -> None:
    op.add_column("campaign", sa.Column("role", sa.String, nullable=False, server_default="referee"))
    op.add_column("note", sa.Column("author", sa.String, nullable=False, server_default="referee"))
    op.add_column("character", sa.Column("absent", sa.Boolean, nullable=False, server_default=sa.false()))


def _add_table_habits() -> None:
    op.add_column(
        "campaign", sa.Column("automatic_referee_dice", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("character", sa.Column("spending", sa.String, nullable=False, server_default="matters"))


def _add_what_players_see() -> None:
    """Nothing says which old lines of the log were open, so none is."""
    op.add_column("log", sa.Column("mark", sa.String, nullable=False, server_default="secret"))
    op.add_column("note", sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false()))
    picture = sa.ForeignKey("image.sha256", deferrable=True, initially="DEFERRED")
    op.create_table(
        "handout",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("picture", sa.String, picture, index=True),
        sa.Column("up", sa.Boolean, nullable=False),
    )


def _add_skirmishes() -> None:
    def create(table: str, *more: sa.Column[Any], **types: type[sa.types.TypeEngine[Any]]) -> None:
        types = {"position": sa.Integer, "name": sa.String, "notes": sa.String, **types}
        columns = (sa.Column(name, kind, nullable=False) for name, kind in types.items())
        op.create_table(table, sa.Column("id", sa.String, primary_key=True), *columns, *more)

    def link(name: str, nullable: bool) -> sa.Column[Any]:
        key = sa.ForeignKey("skirmish.id", deferrable=True, initially="DEFERRED")
        return sa.Column(name, sa.String, key, nullable=nullable, index=True)

    create("skirmish", round=sa.Integer, first=sa.JSON, targets=sa.JSON, actions=sa.JSON, cleared=sa.Boolean)
    foe: dict[str, Any] = {"fate": sa.String, "hidden": sa.Boolean, "states": sa.JSON, "spells": sa.JSON}
    numbers: dict[str, Any] = dict.fromkeys(("resolve", "attack", "die"), sa.Integer)
    numbers |= {"art": sa.String, "dodges": sa.Boolean, "parries": sa.Boolean, "stunt": sa.String}
    create("crowns2_monster", sa.Column("armor", sa.String), **numbers)
    links = link("skirmish", False), link("home", True)
    create("crowns2_foe", sa.Column("armor", sa.String), *links, **numbers, **foe, lost_resolve=sa.Integer)
    numbers = dict.fromkeys(("hp", "strength", "dexterity", "will", "armor"), sa.Integer)
    numbers |= {"art": sa.String, "damage": sa.String}
    create("odd_monster", **numbers)
    links = link("skirmish", False), link("home", True)
    create("odd_foe", *links, **numbers, **foe, lost_hp=sa.Integer, lost_strength=sa.Integer)


def _add_dungeons() -> None:
    def link(name: str, target: str, nullable: bool = False) -> sa.Column[Any]:
        key = sa.ForeignKey(target, deferrable=True, initially="DEFERRED")
        return sa.Column(name, sa.String, key, nullable=nullable, index=True)

    def create(table: str, *more: sa.Column[Any], text: str = "", whole: str = "", flags: str = "") -> None:
        kinds = ((text, sa.String), (f"position {whole}", sa.Integer), (flags, sa.Boolean))
        columns = (sa.Column(name, kind, nullable=False) for names, kind in kinds for name in names.split())
        op.create_table(table, sa.Column("id", sa.String, primary_key=True), *columns, *more)

    def listed(name: str) -> sa.Column[Any]:
        return sa.Column(name, sa.JSON, nullable=False)

    create("adventure", text="name notes")
    links = link("adventure", "adventure.id", True), link("site", "site.id", True)
    create("dungeon", *links, text="name sort notes theme", whole="feet seed")
    create("level", link("dungeon", "dungeon.id"), link("picture", "image.sha256", True), text="name")
    create(
        "room",
        *(link("level", "level.id"), sa.Column("box", sa.JSON), sa.Column("pin", sa.JSON)),
        *(listed("columns"), listed("water")),
        text="name size aloud secret",
        whole="number searched",
        flags="round corridor seen visited here",
    )
    links = link("start", "room.id"), link("end", "room.id", True)
    create("passage", *links, listed("squares"), text="stairs", whole="feet", flags="outside narrow walked")
    create("hoard", link("room", "room.id"), text="kept notes", whole="worth", flags="found")
    create("wanderer", link("dungeon", "dungeon.id"), text="text omen encounter")

    op.add_column("obstacle", sa.Column("square", sa.JSON))
    op.add_column("obstacle", sa.Column("style", sa.String, nullable=False, server_default="plain"))
    op.add_column("obstacle", sa.Column("damage", sa.String))
    for table, targets in (
        ("obstacle", ("room", "passage")),
        ("rumor", ("adventure", "site")),
        ("encounter", ("room",)),
        ("skirmish", ("room",)),
    ):
        with op.batch_alter_table(table) as rebuilt:
            for target in targets:
                rebuilt.add_column(sa.Column(target, sa.String))
                rebuilt.create_foreign_key(
                    f"fk_{table}_{target}", target, [target], ["id"], deferrable=True, initially="DEFERRED"
                )
                rebuilt.create_index(f"ix_{table}_{target}", [target])


def _begin_counting() -> None:
    """All play so far is one run. It is named by what was done, so that a reader's upgraded copy names it alike."""
    op.create_table(
        "lineage", sa.Column("id", sa.String, primary_key=True), sa.Column("packed", sa.String, nullable=False)
    )
    tally = op.create_table(
        "tally", sa.Column("run", sa.String, primary_key=True), sa.Column("count", sa.Integer, nullable=False)
    )
    played = hashlib.sha256()
    for table, column in (("identity", "id"), ("step", "undone"), ("change", "edits")):
        cells = sa.select(sa.cast(sa.column(column), sa.LargeBinary)).select_from(sa.table(table))
        for cell in op.get_bind().scalars(cells):
            played.update(cell or b"")
    op.bulk_insert(tally, [{"run": played.hexdigest()[:12], "count": 1}])


def _reshape_history() -> None:
    op.rename_table("change", "old_change")
    _store_differences()
    _set_dropped_text_aside()
    op.drop_table("old_change")
    _free_the_starting_state()
    op.execute(_step.delete().where((_step.c.undone == _DROPPED) | (_step.c.id == _START)))
    op.add_column("step", sa.Column("time", sa.DateTime))
    op.add_column("step", sa.Column("date", sa.String))
    op.add_column("step", sa.Column("takes_back_first", sa.Integer))
    op.add_column("step", sa.Column("takes_back_last", sa.Integer))


def _store_likenesses() -> None:
    """In format 1 the faces went round in the roster's order, and every portrait was square."""
    faces = ("portrait", "portrait-hood", "portrait-hat", "portrait-bare", "portrait-coif", "portrait-cap")
    op.add_column("character", sa.Column("crop", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("character", sa.Column("likeness", sa.String, nullable=False, server_default=""))
    rewrite_records("character", lambda one: one.update(likeness=faces[one["position"] % len(faces)]))


def _restore_traits(band: Fields) -> None:
    """In format 1, one from the bestiary kept only its monster's drawing, and a dracolich its breath."""
    dracolich = band.get("art") == "monster-dragon" and any(
        arm.get("element") == "necrotic" for arm in band.get("arms", ())
    )
    if traits := ["undead"] if dracolich else _TRAITS_BY_ART.get(band.get("art", "")):
        band["traits"] = traits


def _state_modifiers(card: Fields) -> None:
    if modifiers := format_1_bonuses.of_card(card.get("kind"), card.get("traits")):
        card["modifiers"] = modifiers


def _key_effects(character: Fields) -> None:
    """In format 1, no other game's `extras` have these keys."""
    extras = character.get("extras")
    for part in ("effects", "boons"):
        if isinstance(extras, dict) and isinstance(named := extras.get(part), dict):
            extras[part] = {
                name.lower().replace(" ", "-") if name in _EFFECTS else f"own {name}": value
                for name, value in named.items()
            }
    if isinstance(extras, dict) and isinstance(boons := extras.get("boons"), dict):
        extras["boons"] = {key: format_1_bonuses.restated_boon(boon) for key, boon in boons.items()}


def _old_changes(which: sa.ColumnElement[bool]) -> sa.CursorResult[*tuple[Any, ...]]:
    """As bytes, since a damaged text may not be UTF-8."""
    cells = (sa.cast(column, sa.LargeBinary) for column in (_old.c.kind, _old.c.record, _old.c.before, _old.c.after))
    return op.get_bind().execute(sa.select(_old.c.step, *cells).where(which).order_by(_old.c.step))


def _sides(before: bytes | None, after: bytes | None) -> list[Any] | None:
    """None if they cannot be read."""
    try:
        return [None if side is None else dict(json.loads(side.decode())) for side in (before, after)]
    except UNREADABLE:
        return None


def _store_differences() -> None:
    """A change that cannot be read gets null for its edits, and so remains damage that `crowns check` names."""
    change = op.create_table(
        "change",
        sa.Column("step", sa.Integer, sa.ForeignKey("step.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("record", sa.String, primary_key=True),
        sa.Column("edits", sa.JSON, nullable=False),
    )
    with _old_changes(_old.c.step.not_in(_dropped_steps)) as found:
        for some in found.partitions(500):
            rows = []
            for step, kind, record, before, after in some:
                difference = edits.between(*sides) if (sides := _sides(before, after)) else None
                if difference != []:
                    rows.append({"step": step, "kind": _text(kind), "record": _text(record), "edits": difference})
            if rows:
                op.get_bind().execute(change.insert(), rows)


def _set_dropped_text_aside() -> None:
    undone_text = op.create_table(
        "undone_text",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("step", sa.Integer, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("kind", "record", "name", "field", "text")),
    )
    for step, kind, record, *images in _old_changes(_old.c.step.in_(_dropped_steps)).all():
        before, after = _sides(*images) or (None, None)
        if before and after:
            row = {"step": step, "kind": _text(kind), "record": _text(record), "name": str(after.get("name", ""))}
            for field in _TEXTS.get(_text(kind), ()):
                if before.get(field) != after.get(field):
                    texts = [str(side.get(field, "")) for side in (before, after)]
                    op.bulk_insert(undone_text, [{**row, "field": field, "text": text} for text in texts])


def _free_the_starting_state() -> None:
    with op.batch_alter_table("log") as log:
        log.alter_column("step", nullable=True)
    op.execute(_log.update().where(_log.c.step == _START).values(step=None))


def _text(cell: bytes) -> str:
    return cell.decode(errors="replace")
