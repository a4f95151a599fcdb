"""What a Seeker's sheet shows."""

from collections.abc import Iterator

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.characters import BACKGROUND
from crowns_desktop.engine.inventory import slots
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Item
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns2 import spells, tables
from crowns_desktop.systems.crowns2.character import carrying, checks, conditions, damage, peril, recovery
from crowns_desktop.systems.crowns2.combat import rounds, stunts
from crowns_desktop.systems.crowns2.state import PERIL, RESOLVE, character_state
from crowns_desktop.systems.crowns2.views import actions
from crowns_desktop.views.sheet import Detail, Entries, Entry, Section, Sheet, Spell, Spells, Stat, likeness


def sheet(campaign: Campaign, character: Character) -> Sheet:
    attributes = (_attribute(campaign, character, row) for row in tables.rows(campaign, "attributes"))
    purse = Stat("coins", "coins", "Purse", character.coins, note="coins", hint="Coins take no slot")
    return Sheet(
        details=(
            Detail(BACKGROUND, "Background", character.background),
            Detail("looks", "Looks", character.details.get("looks", "")),
        ),
        summary=_summary(campaign, character),
        advancement=None,
        stats=(*attributes, _resolve(character), _peril(character), purse),
        zones=carrying.zones(campaign),
        sections=tuple(_sections(campaign, character)),
        emblem=likeness(character),
        states=tuple(
            filter(
                None,
                (peril.STAGES[peril.stage(character)], "Encumbered" * bool(carrying.encumbrance(campaign, character))),
            )
        ),
    )


def _summary(campaign: Campaign, character: Character) -> str:
    if character.status != "active":
        return character.status
    held = dict.fromkeys(item.name for item in conditions.held(campaign, character.id))
    free = slots.free_slots(campaign, character.id, carrying.zones(campaign))
    states = (
        peril.STAGES[peril.stage(character)],
        *held,
        "encumbered" * bool(carrying.encumbrance(campaign, character)),
    )
    return " · ".join(filter(None, states)) or f"{counted(free, 'slot', 'no')} free"


def _attribute(campaign: Campaign, character: Character, row: Row) -> Stat:
    key = row["name"]
    check = checks.of(character, key)
    rolls = (
        Action("Check", intent(checks.plain_check, character.id, key)),
        Action("Check with a modifier…", intent(checks.plain_check, character.id, key, pause=True)),
    )
    hint = (
        f"{f'Used for {uses}' if (uses := row['uses']) else 'An attribute'}, by {tables.called(campaign, 'attributes')}"
    )
    return Stat(
        "attribute", key, key, check.score, note=f"check · {checks.percent(check.chance)}", hint=hint, actions=rolls
    )


def _resolve(character: Character) -> Stat:
    who, track = character.id, character.tracks[RESOLVE]
    buttons = (
        Action("Take damage", intent(damage.take_damage, who)),
        Action("Rest…", intent(recovery.rest_alone, who)),
    )
    hint = "Damage that leaves it at 0 calls for a death check"
    return Stat("track", RESOLVE, "Resolve", track.value, track.maximum, hint=hint, actions=buttons)


def _peril(character: Character) -> Stat:
    fear, panic, resignation = thresholds = peril.thresholds(character)
    value = character_state(character).peril
    return Stat(
        "track",
        PERIL,
        "Peril",
        value,
        max(value, resignation),
        note=peril.STAGES[peril.stage(character)] or f"Fear at {fear}",
        hint=f"Fear at {fear}, Panic at {panic}, Resignation at {resignation}",
        actions=(Action("Gain Peril", intent(peril.ask_gain, character.id)),),
        thresholds=thresholds,
    )


def _passing(campaign: Campaign, character: Character) -> Iterator[Entry]:
    who, known = character.id, character_state(character)
    if known.initiative:
        yield Entry("This round", known.initiative)
    if known.adrenaline:
        yield Entry(
            "Adrenaline", "An extra action next turn.", (Action("Use it", intent(rounds.spend_adrenaline, who)),)
        )
    for state, text in stunts.STATES.items():
        if getattr(known, state):
            yield Entry(state.title(), text, (Action("End it now", intent(stunts.shake_off, who, state)),))
    if stage := peril.stage(character):
        yield Entry(peril.STAGES[stage], peril.meaning(campaign, stage))
    if heavy := carrying.encumbrance(campaign, character):
        yield Entry("Encumbered", f"No dodge with {heavy}.")


def _grimoire(campaign: Campaign, item: Item) -> Spell:
    own, *inverse = spells.held_in(item)
    lines = [own.surroundings(), *spells.effects(campaign, own)]
    for other in inverse:
        lines += (f"Inverted, {other.name}. {other.surroundings()}", *spells.effects(campaign, other))
    casts = tuple(actions.for_item(campaign, item))
    return Spell(item.id, item.name, item.dots, item.marked, (*lines, own.ritual()), casts)


def _sections(campaign: Campaign, character: Character) -> Iterator[Section]:
    if character.status == "active" and (passing := tuple(_passing(campaign, character))):
        yield Entries("For now", passing)
    if grimoires := [item for item in campaign.items_of(character.id) if spells.held_in(item)]:
        yield Spells("Grimoires", tuple(_grimoire(campaign, item) for item in grimoires))
