"""Carts, coaches and boats: what they cost, and what they carry."""

from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import GROUND, Card, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.trade import services
from crowns_desktop.systems.crowns.traits import traits_of, with_traits

VEHICLE = "vehicle"
_VEHICLE_TIMES = 100
MOST_RIDERS = 999


def vehicle(card: Card) -> Card:
    return replace(
        card, kind=VEHICLE, price=(card.price or 0) * _VEHICLE_TIMES, text=f"{card.caption} riders or caches."
    )


def floats(card: Card) -> bool:
    return "dock" in services.sellers_of(card)


def places_in(card: Card) -> int:
    return traits_of(card).places or MOST_RIDERS


def party_load(campaign: Campaign, by_water: bool) -> int:
    """The party's riders and the caches that they carry. On a road, animals walk."""
    riders = [one for one in campaign.party() if by_water or not roles.is_animal(one)]
    return len(riders) + sum(type_of(item) == "cache" for one in riders for item in campaign.within(one.id))


def at_hand(campaign: Campaign) -> list[Item]:
    return [item for item in campaign.items_of(None, GROUND) if item.kind == VEHICLE]


def loads(campaign: Campaign) -> list[Item]:
    """What is on the vehicles at hand."""
    return [item for item in campaign.items_of(None, GROUND) if traits_of(item).hauled] if at_hand(campaign) else []


def travels(campaign: Campaign, item: Item) -> bool:
    return item.kind == VEHICLE or (traits_of(item).hauled and bool(at_hand(campaign)))


def load_or_unload(play: Play, item_id: str) -> None:
    """A load takes one place, as a cache does."""
    item, own, aboard = play.item(item_id), at_hand(play.campaign), loads(play.campaign)
    name, loading = title(play, item), item not in aboard
    if loading and len(aboard) >= sum(map(places_in, own)):
        raise Refusal(f"No vehicle here has a place left for {name}.")
    play.name = f"{'load' if loading else 'unload'} {name}"
    play.put(with_traits(item, hauled=loading))
    play.tell(f"{name} is {'loaded, and goes along with the party' if loading else 'unloaded'}")


def overload(campaign: Campaign, by_water: bool) -> str:
    """A warning, if the party's own vehicles have too few places."""
    own = [item for item in at_hand(campaign) if floats(item) == by_water]
    short = party_load(campaign, by_water) + len(loads(campaign)) - sum(map(places_in, own))
    return f" The party is {counted(short, 'place')} short." if own and short > 0 else ""
