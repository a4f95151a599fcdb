"""Carts, coaches and boats: what they cost, and how many they carry."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import GROUND, Card
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.trade import services
from crowns_desktop.systems.crowns.traits import traits_of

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


def overload(campaign: Campaign, by_water: bool) -> str:
    """A warning, if the party's own vehicles have too few places."""
    own = [item for item in campaign.items_of(None, GROUND) if item.kind == VEHICLE and floats(item) == by_water]
    short = party_load(campaign, by_water) - sum(map(places_in, own))
    return f" The party is {counted(short, 'place')} short." if own and short > 0 else ""
