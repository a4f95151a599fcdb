"""What a Seeker's sheet shows."""

from collections.abc import Iterator

from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.characters import BACKGROUND
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.likenesses import likeness
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Item
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns2 import spells, tables
from crowns_desktop.systems.crowns2.character import carrying, checks, conditions, damage, peril, recovery
from crowns_desktop.systems.crowns2.combat import rounds, stunts
from crowns_desktop.systems.crowns2.defaults import without_default
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns2.state import (
    PERIL,
    RESOLVE,
    TURNS,
    XP,
    StuntState,
    character_state,
    minutes,
)
from crowns_desktop.systems.crowns2.traits import traits_of
from crowns_desktop.systems.crowns2.views import actions
from crowns_desktop.views import modifiers
from crowns_desktop.views.sheet import Detail, Entries, Entry, Section, Sheet, Spell, Spells, Stat


def sheet(campaign: Campaign, character: Character) -> Sheet:
    attributes = (_attribute(campaign, character, row) for row in tables.rows(campaign, "attributes"))
    purse = Stat("coins", "coins", "Purse", character.coins, note="coins", hint="Coins take no slot")
    xp = Stat("count", XP, "XP", character.xp, hint="The previews have no rules for it, so it is only counted")
    return Sheet(
        details=(
            Detail(BACKGROUND, "Background", character.background, ruled=True),
            Detail("titles", "Titles", character.details.get("titles", ""), ruled=True),
            Detail("looks", "Looks", character.details.get("looks", "")),
        ),
        highlights=highlights(campaign, character),
        advancement=None,
        stats=(*attributes, _resolve(character), _peril(character), xp, purse),
        zones=carrying.zones(campaign),
        sections=tuple(_sections(campaign, character)),
        emblem=likeness(character),
        effects=modifiers.in_effect(MODIFIERS, campaign, character, minutes(campaign)),
        states=tuple(_states(campaign, character)),
        footnote="Numbers that the previews lack are the app’s own (default), unless marked as a house rule.",
    )


def _states(campaign: Campaign, character: Character) -> Iterator[str]:
    if stage := peril.stage(character):
        yield peril.STAGES[stage]
    if carrying.encumbrance(campaign, character):
        yield "Encumbered"


def highlights(campaign: Campaign, character: Character) -> tuple[str, ...]:
    if away := absence(character):
        return (away,)
    held = dict.fromkeys(item.name for item in conditions.held(campaign, character.id))
    free = slots.free_slots(campaign, character.id, carrying.zones(campaign))
    states = (
        peril.STAGES[peril.stage(character)],
        *held,
        "encumbered" if carrying.encumbrance(campaign, character) else "",
    )
    return tuple(filter(None, states)) or (f"{counted(free, 'slot', 'no')} free",)


def _attribute(campaign: Campaign, character: Character, row: Row) -> Stat:
    key = row["name"]
    check = checks.of(campaign, character, key)
    rolls = (
        Action("Check", intent(checks.plain_check, character.id, key)),
        Action("Check with a modifier…", intent(checks.plain_check, character.id, key, pause=True)),
    )
    hint = (
        f"{f'Used for {uses}' if (uses := row['uses']) else 'An attribute'}, by {tables.called(campaign, 'attributes')}"
    )
    stat = Stat("attribute", key, key, check.score, hint=hint, actions=rolls)
    return modifiers.on_score(MODIFIERS, campaign, character, stat, check.terms, check.die, "check")


def _resolve(character: Character) -> Stat:
    who, track = character.id, character.tracks[RESOLVE]
    buttons = (
        Action("Take damage", intent(damage.take_damage, who), key="damage"),
        Action("Rest…", intent(recovery.choose_rest, who), key="rest"),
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


def _stunt(who: str, state: StuntState, name: str, text: str) -> Entry:
    return Entry(name, text, (Action("End it now", intent(stunts.shake_off, who, state)),))


def _passing(campaign: Campaign, character: Character) -> Iterator[Entry]:
    who, known = character.id, character_state(character)
    if known.initiative:
        yield Entry("This round", TURNS[known.initiative])
    if known.adrenaline:
        yield Entry(
            "Adrenaline", "An extra action next turn.", (Action("Use it", intent(rounds.spend_adrenaline, who)),)
        )
    if known.staggered:
        yield _stunt(who, "staggered", "Staggered", "No dodge or parry against the next attack.")
    if known.harried:
        yield _stunt(who, "harried", "Harried", "The next hit taken brings a stunt as well.")
    if stage := peril.stage(character):
        yield Entry(peril.STAGES[stage], without_default(peril.meaning(campaign, stage)))
    if heavy := carrying.encumbrance(campaign, character):
        yield Entry("Encumbered", f"No dodge with {heavy}.")


def _grimoire(campaign: Campaign, item: Item) -> Spell:
    own, *inverse = traits_of(item).spells
    lines = [own.surroundings(), *spells.effects(campaign, own)]
    for other in inverse:
        lines += (f"Inverted, {other.name}. {other.surroundings()}", *spells.effects(campaign, other))
    casts = tuple(actions.for_item(campaign, item))
    return Spell(item.id, item.name, item.dots, item.marked, (*map(without_default, lines), own.ritual()), casts)


def _sections(campaign: Campaign, character: Character) -> Iterator[Section]:
    if not absence(character) and (passing := tuple(_passing(campaign, character))):
        yield Entries("For now", passing)
    if grimoires := [item for item in campaign.items_of(character.id) if traits_of(item).spells]:
        yield Spells("Grimoires", tuple(_grimoire(campaign, item) for item in grimoires))
