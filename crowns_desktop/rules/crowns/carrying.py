"""Who has which slots, and where each kind of tile is best kept."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.rules.crowns import roles
from crowns_desktop.rules.crowns.catalog import CROWNS
from crowns_desktop.rules.crowns.terms import HANDS, PACK, WORN, type_of
from crowns_desktop.rules.sheet import Zone
from crowns_desktop.rules.system import Coinage

_PURSE = 100
_COINS_PER_TILE = 200
_WORN_TYPES = {"light-armor", "heavy-armor", "clothes", "cloak", "holy-symbol", "lantern", "saddle", "saddlebags"}


def zones(campaign: Campaign, character: Character) -> tuple[Zone, ...]:
    if character.is_adventurer:
        return Zone(HANDS, "Hands", 1, 2), Zone(WORN, "Worn", 1, 2), Zone(PACK, "Pack", 3, 2, takes_conditions=True)
    if not roles.is_animal(character):
        return Zone(HANDS, "Hands", 2, 1), Zone(WORN, "Worn", 2, 1), Zone(PACK, "Pack", 2, 1, takes_conditions=True)
    bags = any(type_of(item) == "saddlebags" and not item.spent for item in campaign.items_of(character.id, WORN))
    return Zone(WORN, "Worn", 2, 1), Zone(PACK, "Pack", *((3, 2) if bags else (2, 1)), takes_conditions=True)


def preferred_zones(card: Card) -> tuple[str, ...]:
    if card.kind == CONDITION:
        return (PACK,)
    if card.kind == "weapon" or type_of(card) == "shield":
        return HANDS, WORN, PACK
    if card.kind == "ammo" or type_of(card) in _WORN_TYPES:
        return WORN, PACK, HANDS
    return PACK, WORN, HANDS


def coinage(character: Character) -> Coinage:
    return Coinage(_PURSE if character.is_adventurer else 0, _COINS_PER_TILE, CROWNS)
