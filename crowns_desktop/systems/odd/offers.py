"""What a character, a tile or the calendar can do just now."""

from collections.abc import Iterator
from itertools import combinations

from crowns_desktop.engine.actions import Offer, intent
from crowns_desktop.engine.inventory import moves
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item, Place
from crowns_desktop.systems.odd import advancement, arcana, attacks, damage, gear, rests, saves, sorcery
from crowns_desktop.systems.odd.state import helpless, life, times
from crowns_desktop.systems.odd.terms import ARCANUM, CARRIED, READY

CALENDAR = (
    Offer("A day passes", intent(rests.pass_days, 1)),
    Offer("The party rests…", intent(rests.rest)),
    Offer("The party earns XP…", intent(advancement.award)),
)


def for_character(campaign: Campaign, character: Character) -> Iterator[Offer]:
    who, known = character.id, life(character)
    if character.status != "active":
        return
    acts = not helpless(character)
    for patient in campaign.party() if acts else [character]:
        if life(patient).critical:
            yield Offer(f"Tend {patient.name}", intent(rests.tend, patient.id), "Within the hour", urgent=True)
    if known.critical:
        yield Offer("Left for an hour", intent(damage.die, who, "Nobody came in time."), "Untended, they die")
    if advancement.level_due(character):
        yield Offer("Level up", intent(advancement.level_up, who), urgent=True)
    if acts:
        yield from _actions(campaign, character)
    yield Offer(f"To {character.name}…", intent(advancement.award, who), group="Award XP")
    yield Offer("To the party…", intent(advancement.award), group="Award XP")
    yield Offer("Add an advancement…", intent(advancement.grant, who), "With no level or hit die", "More")
    if known.advancements:
        yield Offer("Remove an advancement…", intent(advancement.revoke, who), group="More")


def _actions(campaign: Campaign, character: Character) -> Iterator[Offer]:
    who = character.id
    items = [item for zone in (READY, CARRIED) for item in campaign.items_of(who, zone)]
    empty = [item for item in items if gear.needs_loading(campaign, item)]
    for item in items:
        if gear.is_weapon(item) and not item.spent and item not in empty:
            yield Offer(f"With {item.name} ({item.damage})", intent(attacks.attack, item.id), group="Attack")
    yield Offer("With claws" if life(character).wolf else "Unarmed", intent(attacks.unarmed, who), group="Attack")
    for item in empty:
        yield Offer(f"{item.name}: {_reload_takes(character)}", intent(gear.reload, item.id), group="Reload")
    if times(character, "Gunslinger"):
        for one, other in combinations(empty, 2):
            both = intent(gear.reload, one.id, other.id)
            yield Offer(f"{one.name} and {other.name}: an action", both, group="Reload")
    for item in items:
        if item.kind == ARCANUM:
            for offer in arcana.offers(character, item):
                yield Offer(f"{item.name}: {offer.label.lower()}", offer.rule, offer.hint, "Arcana")
    if times(character, "Healer"):
        yield Offer("Heal an ally", intent(rests.heal, who), "An action: d4+2 HP")
    if len(life(character).spells) < sorcery.most_spells(character):
        yield Offer("Learn a spell…", intent(sorcery.learn, who))


def _reload_takes(character: Character) -> str:
    return "a bonus action" if times(character, "Gunslinger") else "an action"


def for_item(campaign: Campaign, item: Item) -> Iterator[Offer]:
    if (carrier := campaign.carrier(item.place)) is None:
        return
    if gear.needs_loading(campaign, item):
        yield Offer(f"Reload: {_reload_takes(carrier)}", intent(gear.reload, item.id))
    elif gear.is_weapon(item):
        yield Offer("Attack", intent(attacks.attack, item.id))
    elif gear.use_of(item) == "consumable":
        yield Offer("Use one", intent(gear.use, item.id))
    elif gear.use_of(item) == "locks":
        yield Offer("Work on a lock or trap", intent(saves.work_lock, item.id))
    if item.kind == ARCANUM:
        yield from arcana.offers(carrier, item)
    if gear.protection(item):
        label, zone = ("Take it off", CARRIED) if item.place.zone == READY else ("Put it on", READY)
        yield Offer(label, intent(moves.move, item.id, Place(owner=carrier.id, zone=zone)))
