"""Who has which slots, and where each kind of tile is best kept."""

from crowns_desktop.engine.inventory.zones import Coinage, Zone
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character, Track
from crowns_desktop.model.item import CONDITION, Card, Item
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.catalog import CROWNS
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.gear import caches, gear, lights
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.terms import DRAGGED, HANDS, MIND, PACK, SUPPLIES, WORN, type_of
from crowns_desktop.systems.crowns.traits import traits_of, with_traits

_PURSE = 100
_COINS_PER_TILE = 200
_WORN_TYPES = {"light-armor", "heavy-armor", "clothes", "cloak", "holy-symbol", "lantern", "saddle", "saddlebags"}


def zones(campaign: Campaign, character: Character) -> tuple[Zone, ...]:
    """The grids, then the dragged load and the caged spell of those who have one."""
    found = list(_grids(campaign, character))
    if campaign.items_of(character.id, DRAGGED):
        found.append(Zone(DRAGGED, "Dragging", capacity=score(campaign, character, "VIT")))
    if campaign.items_of(character.id, MIND):
        found.append(Zone(MIND, "In mind", locked=True))
    return tuple(found)


def _grids(campaign: Campaign, character: Character) -> tuple[Zone, ...]:
    if character.is_adventurer:
        pack = Zone(PACK, "Pack", ruled(campaign, "pack columns"), ruled(campaign, "pack rows"), takes_conditions=True)
        return Zone(HANDS, "Hands", 1, ruled(campaign, "hands")), Zone(WORN, "Worn", 1, ruled(campaign, "worn")), pack
    if not roles.is_animal(character):
        return Zone(HANDS, "Hands", 2, 1), Zone(WORN, "Worn", 2, 1), Zone(PACK, "Pack", 2, 1, takes_conditions=True)
    bags = gear.ready(campaign, character.id, "saddlebags", zones=(WORN,))
    return Zone(WORN, "Worn", 2, 1), Zone(PACK, "Pack", *((3, 2) if bags else (2, 1)), takes_conditions=True)


def fresh_supplies(campaign: Campaign) -> dict[str, Track]:
    return {key: Track(value=0, maximum=ruled(campaign, key)) for key in SUPPLIES}


def reshape(campaign: Campaign, item: Item) -> Item:
    """A sack swells when filled, a Close Grip lasts only while in hand, a light goes out when stowed, and
    what is picked up is no longer on the cart."""
    if item.place.owner and traits_of(item).hauled:
        item = with_traits(item, hauled=False)
    if type_of(item) == "sack":
        width, height = caches.sack_size(campaign, item)
        return replace(item, width=width, height=height)
    traits = traits_of(item)
    if traits.lit and not lights.can_burn(item):
        return with_traits(item, lit=False)
    gripped = traits.one_hand and item.place.zone == HANDS
    if gripped or traits.narrowed:
        return replace(with_traits(item, one_hand=gripped, narrowed=gripped), width=1 if gripped else 2)
    return item


def preferred_zones(card: Card) -> tuple[str, ...]:
    if card.kind == CONDITION:
        return (PACK,)
    if card.kind == "weapon" or type_of(card) == "shield":
        return HANDS, WORN, PACK
    if card.kind == "ammo" or type_of(card) in _WORN_TYPES:
        return WORN, PACK, HANDS
    return PACK, WORN, HANDS


def coinage(character: Character | None) -> Coinage:
    return Coinage(_PURSE if character and character.is_adventurer else 0, _COINS_PER_TILE, CROWNS)
