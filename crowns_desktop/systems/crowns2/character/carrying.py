"""A character's slots, what is ready in them, and encumbrance."""

from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, Card, Item
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns2.armor import ARMORS, Armor
from crowns_desktop.systems.crowns2.defaults import ruled
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns2.state import CRIT_DICE
from crowns_desktop.systems.crowns2.tables import attribute_for
from crowns_desktop.systems.crowns2.traits import traits_of

HANDS, WORN, PACK = "hands", "worn", "pack"
_PREFERRED = {"weapon": (HANDS, PACK), "armor": (WORN, PACK), CONDITION: (PACK,)}


def zones(campaign: Campaign) -> tuple[Zone, ...]:
    return (
        Zone(HANDS, "Hands", 1, ruled(campaign, "hands")),
        Zone(WORN, "Worn", 1, ruled(campaign, "worn")),
        Zone(PACK, "Pack", ruled(campaign, "pack columns"), ruled(campaign, "pack rows"), takes_conditions=True),
    )


def preferred_zones(card: Card) -> tuple[str, ...]:
    return _PREFERRED.get(card.kind, (PACK, HANDS, WORN))


def load(campaign: Campaign, who: str) -> int:
    return sum(item.slots for item in campaign.items_of(who))


def encumbrance(campaign: Campaign, character: Character) -> str:
    """Why the load is too much to dodge with, or nothing."""
    key, filled = attribute_for(campaign, "load"), load(campaign, character.id)
    if filled <= (most := MODIFIERS.score(campaign, character, key)):
        return ""
    return f"{counted(filled, 'slot')} filled, over {key} {most}"


def overloads(campaign: Campaign, character: Character, card: Card) -> bool:
    return load(campaign, character.id) + card.slots > character.attributes[attribute_for(campaign, "load")]


def weapons_in_hand(campaign: Campaign, who: str) -> list[Item]:
    return [item for item in campaign.items_of(who, HANDS) if item.kind == "weapon"]


def armor_worn(campaign: Campaign, who: str) -> list[Armor]:
    worn = {traits_of(item).armor or item.entry for item in campaign.items_of(who, WORN)}
    return [kind for kind in ARMORS if kind.key in worn]


def crit_die(weapon: Item) -> int | None:
    """Read from the tile, so that a weapon edited by hand fights as it is written."""
    written = weapon.damage.casefold().removeprefix("1")
    return next((sides for sides in CRIT_DICE if written == f"d{sides}"), None)
