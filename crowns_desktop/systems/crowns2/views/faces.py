"""What a tile shows."""

from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.systems.crowns2.defaults import NEVER, RESTS
from crowns_desktop.views.sheet import Face, Tone

_TONES: dict[str, Tone] = {CONDITION: "blood", "grimoire": "arcane"}


def face(card: Card) -> Face:
    text = card.text
    if until := card.traits.get("until"):
        text = f"{text} {'Never heals' if until == RESTS[NEVER] else f'Until {str(until).lower()}'}.".strip()
    return Face.of(
        card,
        caption=card.caption,
        badge=card.damage,
        body=text if card.kind == CONDITION else "",
        tone=_TONES.get(card.kind, "ink"),
        rule=text,
    )
