"""What a tile shows."""

from crowns_desktop.model.item import Card, Item
from crowns_desktop.model.words import sentences
from crowns_desktop.systems.odd import gear
from crowns_desktop.systems.odd.modifier_rules import MODIFIERS
from crowns_desktop.systems.odd.terms import ARCANUM, Power
from crowns_desktop.systems.odd.traits import traits_of
from crowns_desktop.views import modifiers
from crowns_desktop.views.sheet import Face


def _state(card: Card) -> str:
    """What stands in for the caption while it matters."""
    traits = traits_of(card)
    if isinstance(card, Item) and card.spent:
        return "Used up"
    states = (
        (traits.unloaded, "Unloaded"),
        (traits.fused, "Fused to the skull"),
        (traits.failures, f"Failed in a row: {traits.failures}"),
        (traits.shrunk, "Has something shrunk"),
        (traits.field, f"Field at {traits.field} HP"),
        (traits.dead, "Dead"),
        (traits.hurt, f"{traits.hurt} HP lost"),
    )
    return next((words for holds, words in states if holds), "")


def face(card: Card) -> Face:
    armor = f"Armor {'+' if traits_of(card).adds else ''}{gear.protection(card)}" if gear.protection(card) else ""
    numbers = ""
    if traits_of(card).power == Power.WOLF:
        numbers = f"The wolf deals {card.damage} and has Armor {traits_of(card).armor}."
    elif traits_of(card).power == Power.RECORDS:
        numbers = f"A failure costs {card.damage} Will."
    elif armor:
        numbers = f"{armor}."
    plain = Face.of(
        card,
        caption=_state(card) or " · ".join(filter(None, (armor, card.caption))),
        badge=card.damage if gear.is_weapon(card) else "",
        tone="arcane" if card.kind == ARCANUM else "ink",
        rule=sentences(card.text, numbers),
    )
    return modifiers.on_face(MODIFIERS, card, plain)
