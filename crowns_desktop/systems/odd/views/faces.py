"""What a tile shows."""

from crowns_desktop.model.item import Card, Item
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.state import number
from crowns_desktop.systems.odd.terms import ARCANUM
from crowns_desktop.views.sheet import Face


def _state(card: Card) -> str:
    """What stands in for the caption while it matters."""
    states = {
        "unloaded": "Unloaded",
        "fused": "Fused to the skull",
        "failures": f"Failed in a row: {number(card, 'failures')}",
        "shrunk": "Has something shrunk",
        "field": f"Field at {number(card, 'field')} HP",
        "dead": "Dead",
        "hurt": f"{number(card, 'hurt')} HP lost",
    }
    if isinstance(card, Item) and card.spent:
        return "Used up"
    return next((words for trait, words in states.items() if card.traits.get(trait)), "")


def face(card: Card) -> Face:
    armor = f"Armor {'+' if card.traits.get('adds') else ''}{gear.protection(card)}" if gear.protection(card) else ""
    numbers = ""
    if gear.power_of(card) == "Wolf talisman":
        numbers = f"The wolf deals {card.damage} and has Armor {number(card, 'armor')}."
    elif gear.power_of(card) == "Akashic records":
        numbers = f"A failure costs {card.damage} Will."
    elif armor:
        numbers = f"{armor}."
    return Face.of(
        card,
        caption=_state(card) or " · ".join(filter(None, (armor, card.caption))),
        badge=card.damage if gear.is_weapon(card) else "",
        tone="arcane" if card.kind == ARCANUM else "ink",
        rule=f"{card.text} {numbers}".strip(),
    )
