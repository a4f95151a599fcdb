"""What a character, a tile or the calendar can do just now."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from crowns_desktop.engine.acting import absence
from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.clock import on_the_sheet, way_to_set, ways_to_wait
from crowns_desktop.engine.inventory import moves
from crowns_desktop.engine.roster import coming_back
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item, Place
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.character import advancement, damage, rests, saves
from crowns_desktop.systems.odd.combat import attacks
from crowns_desktop.systems.odd.magic import sorcery
from crowns_desktop.systems.odd.state import character_state, helpless, set_minutes, times
from crowns_desktop.systems.odd.terms import ARCANUM, CARRIED, READY, Talent
from crowns_desktop.systems.odd.traits import traits_of
from crowns_desktop.systems.odd.views.arcana_actions import for_arcanum

WAITS = ways_to_wait(rests.pass_time)
_TOGETHER = (
    Action("The party rests…", intent(rests.rest)),
    Action("The party earns XP…", intent(advancement.award)),
)
CALENDAR = (*WAITS, *_TOGETHER, way_to_set(set_minutes))
FOR_PARTY = (*_TOGETHER, *(replace(wait, group="Time") for wait in WAITS))


def for_character(campaign: Campaign, character: Character) -> Iterator[Action]:
    who, known = character.id, character_state(character)
    if character.absent:
        yield coming_back(character)
    if absence(character):
        return
    acts = not helpless(character)
    for patient in campaign.party() if acts else [character]:
        if character_state(patient).critical:
            tend = intent(rests.tend_as_action, who, patient.id)
            yield Action(f"Tend {patient.name}", tend, "Within the hour", urgent=True)
    if known.critical:
        yield Action("Left for an hour", intent(damage.die, who, "Nobody came in time."), "Untended, they die")
    if advancement.level_due(character):
        yield Action("Level up", intent(advancement.level_up, who), urgent=True)
    if acts:
        yield from _actions(campaign, character)
    yield from on_the_sheet(campaign, WAITS)
    yield Action(f"To {character.name}…", intent(advancement.award, who), group="Award XP")
    yield Action("To the party…", intent(advancement.award), group="Award XP")
    yield Action("Add an advancement…", intent(advancement.grant, who), "With no level or hit die", "More")
    if known.advancements:
        yield Action("Remove an advancement…", intent(advancement.revoke, who), group="More")


def _actions(campaign: Campaign, character: Character) -> Iterator[Action]:
    who = character.id
    items = [item for zone in (READY, CARRIED) for item in campaign.items_of(who, zone)]
    empty = [item for item in items if gear.needs_loading(campaign, item)]
    for item in items:
        if gear.is_weapon(item) and not item.spent and item not in empty:
            yield Action(
                f"With {item.name} ({item.damage})", intent(attacks.attack, item.id), key="attack", group="Attack"
            )
    yield Action(
        "With claws" if character_state(character).wolf else "Unarmed",
        intent(attacks.unarmed, who),
        key="attack",
        group="Attack",
    )
    for item in empty:
        yield Action(f"{item.name}: {_reload_takes(character)}", intent(gear.reload, item.id), group="Reload")
    if times(character, Talent.GUNSLINGER):
        for one, other in combinations(empty, 2):
            both = intent(gear.reload, one.id, other.id)
            yield Action(f"{one.name} and {other.name}: an action", both, group="Reload")
    for item in items:
        if item.kind == ARCANUM:
            for action in for_arcanum(character, item):
                yield Action(f"{item.name}: {action.label.lower()}", action.rule, action.hint, "Arcana")
    if times(character, Talent.HEALER):
        yield Action("Heal an ally", intent(rests.heal, who), "An action: d4+2 HP")
    if len(character_state(character).spells) < sorcery.most_spells(character):
        yield Action("Learn a spell…", intent(sorcery.learn, who))


def _reload_takes(character: Character) -> str:
    return "a bonus action" if times(character, Talent.GUNSLINGER) else "an action"


def for_item(campaign: Campaign, item: Item) -> Iterator[Action]:
    if (carrier := campaign.carrier(item.place)) is None:
        return
    if gear.needs_loading(campaign, item):
        yield Action(f"Reload: {_reload_takes(carrier)}", intent(gear.reload, item.id))
    elif gear.is_weapon(item):
        yield Action("Attack", intent(attacks.attack, item.id))
    elif traits_of(item).use == "consumable":
        yield Action("Use one", intent(gear.use, item.id))
    elif traits_of(item).use == "locks":
        yield Action("Work on a lock or trap", intent(saves.work_lock, item.id))
    if item.kind == ARCANUM:
        yield from for_arcanum(carrier, item)
    if gear.protection(item):
        label, zone = ("Take it off", CARRIED) if item.place.zone == READY else ("Put it on", READY)
        yield Action(label, intent(moves.move, item.id, Place(owner=carrier.id, zone=zone)))
