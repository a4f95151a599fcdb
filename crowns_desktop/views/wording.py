"""What the fields of a record are to a player, for putting a change in words and for taking one back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from crowns_desktop.engine.table_habits import SPENDING
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import Record


@dataclass(frozen=True)
class Term:
    """A field that has none is called by its own name, and its value is shown by its type."""

    label: str | None = None
    """`{}` stands for the name of the entry that it is, or is in."""
    show: Callable[[Campaign, Any], str] | None = None
    """Its value, as JSON, in words."""
    entry: Callable[[Campaign, Record, str], str] | None = None
    """It is a mapping, and this names one of its keys."""
    amount: bool = False
    """Changes to it add up, so an old one can be taken out from under later ones."""
    wiped: bool = False
    """An amount that a later step may have wiped, as a rest does damage. What was added since is not its share."""
    sums: bool = False
    """An amount of which two campaigns' changes are both real. Two changes to a score may be one hit, noted twice."""
    timed: bool = False
    """A number that moves as time passes, so that two campaigns' changes to it are no conflict."""
    only_one: bool = False
    """It is true of at most one record."""
    quiet: bool = False
    """The app's own bookkeeping. It is never told, and no step depends on it."""


PLAIN, AMOUNT, QUIET, UNNAMED = Term(), Term(amount=True), Term(quiet=True), Term("")
SUM, TIMED = Term(amount=True, sums=True), Term(timed=True)


def as_written(campaign: Campaign, record: Record, key: str) -> str:
    return key


def name_of(campaign: Campaign, record: Record, key: str) -> str:
    """For a mapping by id."""
    return str(getattr(campaign.find(key), "name", "someone now gone"))


_SHARED: Mapping[str, Term] = {
    "*.position": QUIET,
    "*.extras": UNNAMED,
    "*.art": Term("drawing"),
    "*.resolve": AMOUNT,
    "*.targets": Term(entry=as_written, quiet=True),
    "campaign.automatic_dice": Term("the app rolls the dice"),
    "campaign.automatic_referee_dice": Term("the app rolls the referee’s dice"),
    "campaign.role": Term("kept by", lambda campaign, role: f"a {role}"),
    "character.position": Term("place in the party", lambda campaign, position: f"{position + 1:,}"),
    "character.details": Term("", entry=as_written),
    "character.attributes": Term("", entry=as_written),
    "character.attributes.*": AMOUNT,
    "character.tracks": Term("", entry=as_written),
    "character.tracks.*.value": Term("{}", amount=True),
    "character.tracks.*.maximum": Term("maximum {}", amount=True),
    "character.xp": SUM,
    "character.coins": SUM,
    "character.effects": Term(entry=as_written),
    "character.effects.*.lasts.minutes": TIMED,
    "card.coins": Term(sums=True),
    "character.spending": Term("dots and rerolls", lambda campaign, key: SPENDING[key].lower()),
    "character.absent": Term("absent tonight"),
    "card.entry": QUIET,
    "card.marked": AMOUNT,
    "card.printed": QUIET,
    "card.traits": UNNAMED,
    "dungeon.feet": Term("feet to a square"),
    "dungeon.seed": QUIET,
    "dungeon.sort": Term("kind"),
    "room.aloud": Term("words to read aloud"),
    "room.secret": Term("secret note"),
    "room.here": Term("the party is here", only_one=True),
    "room.searched": Term("areas searched", amount=True),
    "hoard.worth": Term("worth when found"),
    "lineage.packed": QUIET,
    "note.author": QUIET,
    "world.seed": QUIET,
    "world.site": Term("the party is at"),
    "world.route": Term("the party is on"),
    "world.covered": Term("miles covered"),
}


@dataclass(frozen=True)
class Wording:
    terms: Mapping[str, Term] = field(default_factory=dict)
    """By path, such as `character.extras.banked`. `card` is a tile or a library's card, and `*` any table or entry."""
    overspent: Callable[[Character], str] = lambda character: ""
    """The key in `extras` of something that a character has, and lacks the xp for."""

    def term(self, path: str) -> Term:
        for key in (path, f"*.{path.partition('.')[2]}"):
            if found := self.terms.get(key) or _SHARED.get(key):
                return found
        return PLAIN

    def within(self, path: str, key: str) -> str:
        return f"{path}.*" if self.term(path).entry else f"{path}.{key}"


def path_of(kind: type[Record]) -> str:
    return "card" if issubclass(kind, Card) else kind.TABLE
