"""What a character, a tile or the clock can do just now."""

from collections.abc import Iterator
from dataclasses import replace

from crowns_desktop.engine import characters
from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.clock import day_of, on_the_sheet, reading, way_to_set, ways_to_wait
from crowns_desktop.engine.roster import coming_back
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.systems.crowns2 import casting
from crowns_desktop.systems.crowns2.character import carrying, peril, recovery
from crowns_desktop.systems.crowns2.combat import attacks, defense, rounds, stunts
from crowns_desktop.systems.crowns2.defaults import FIGHT, NIGHT, RESTS, WEEK
from crowns_desktop.systems.crowns2.foes import round_now
from crowns_desktop.systems.crowns2.state import minutes, set_minutes
from crowns_desktop.systems.crowns2.traits import traits_of

WAITS = ways_to_wait(recovery.pass_time)


def _recovery(campaign: Campaign, rest: int) -> Action:
    label = "End the fight" if rest == FIGHT else RESTS[rest]
    return Action(label, intent(recovery.for_party, rest), recovery.describe(campaign, rest))


def _together(campaign: Campaign) -> tuple[Action, ...]:
    label = "Next round" if round_now(campaign) else "Begin a fight"
    onward = Action(label, rounds.next_round, "Everyone rolls initiative")
    return onward, *(_recovery(campaign, rest) for rest in (FIGHT, NIGHT, WEEK))


def clock(campaign: Campaign) -> tuple[str, tuple[Action, ...]]:
    now, minute = round_now(campaign), minutes(campaign)
    shown = f"{day_of(minute)} · round {now}" if now else reading(minute)
    return shown, (*_together(campaign), *WAITS, way_to_set(set_minutes))


def for_party(campaign: Campaign) -> tuple[Action, ...]:
    return *_together(campaign), *(replace(wait, group="Time") for wait in WAITS)


def for_character(campaign: Campaign, character: Character) -> Iterator[Action]:
    who = character.id
    if character.absent:
        yield coming_back(character)
    if absence(character):
        return
    if peril.stage(character) == peril.RESIGNATION:
        yield Action("Retire", intent(characters.set_status, who, "retired"), "Peril is at Resignation", urgent=True)
    yield Action("Initiative", intent(rounds.initiative, who), "A check each round, to act first")
    weapons = carrying.weapons_in_hand(campaign, who)
    for weapon in weapons:
        yield Action(
            f"Attack with {weapon.name}",
            intent(attacks.attack, weapon.id),
            key="attack",
            group="Attack" if len(weapons) > 1 else "",
        )
    yield Action("Defend", intent(defense.defend, who), "Parry or dodge an attack, then take its damage")
    for row in stunts.known(campaign) if weapons else ():
        yield Action(row["name"], intent(stunts.as_action, who, row["name"], row["text"]), row["text"], "Stunt")
    yield _recovery(campaign, FIGHT)
    yield from on_the_sheet(campaign, WAITS)


def for_item(campaign: Campaign, item: Item) -> Iterator[Action]:
    carrier = campaign.carrier(item.place)
    if carrier is None or absence(carrier):
        return
    if item.kind == "weapon":
        yield Action("Attack", intent(attacks.attack, item.id))
    held = traits_of(item).spells
    for at, spell in enumerate(held):
        yield Action(f"Cast {spell.name}…", intent(casting.cast, item.id, bool(at)), spell.surroundings())
    if held and item.marked:
        yield Action("Recharge", intent(casting.ritual, item.id), held[0].ritual())
