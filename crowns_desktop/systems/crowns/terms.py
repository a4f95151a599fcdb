"""The book's own words, as the rules use them."""

from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns.traits import traits_of

ATTRIBUTES = {
    "COR": "Coordination: melee, riding and balance",
    "SEN": "Senses: aim, reflexes and reading people",
    "VIT": "Vitality: strength and endurance",
    "WIL": "Willpower: courage, charm and magic",
}
MORALE = "MOR"

RESOLVE = "resolve"
DEFIANCE = "defiance"
SUPPLIES = {"matches": "Matches", "rations": "Rations", "bedroll": "Bedroll"}

TREASURE = "treasure"

HANDS = "hands"
WORN = "worn"
PACK = "pack"
DRAGGED = "dragged"
MIND = "mind"


def type_of(card: Card) -> str:
    """How a tile plays, whatever it has been renamed to: `light`, `shield`, `lantern` and so on."""
    return traits_of(card).type
