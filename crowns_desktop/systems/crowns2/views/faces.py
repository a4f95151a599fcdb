"""What a tile shows."""

from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.words import sentences
from crowns_desktop.systems.crowns2 import catalog
from crowns_desktop.systems.crowns2.defaults import without_default
from crowns_desktop.systems.crowns2.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns2.traits import UNTIL, traits_of
from crowns_desktop.views import modifiers
from crowns_desktop.views.sheet import Face, Tone

_TONES: dict[str, Tone] = {CONDITION: "blood", "grimoire": "arcane"}


def face(card: Card) -> Face:
    text = without_default(card.text)
    if until := traits_of(card).until:
        text = sentences(text, f"{catalog.lasts(UNTIL.index(until))}.")
    plain = Face.of(
        card,
        caption=without_default(card.caption),
        badge=card.damage,
        body=text if card.kind == CONDITION else "",
        tone=_TONES.get(card.kind, "ink"),
        rule=text,
    )
    return modifiers.on_face(MODIFIERS, card, plain)
