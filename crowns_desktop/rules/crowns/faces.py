"""The front of a Crowns tile."""

from crowns_desktop.model.item import COINS, CONDITION, Card, Item
from crowns_desktop.rules.crowns.catalog import plain_formulas
from crowns_desktop.rules.sheet import Face, Tone

_TONES: dict[str, Tone] = {CONDITION: "blood", "grimoire": "arcane", COINS: "gold"}


def face(card: Card) -> Face:
    item = card if isinstance(card, Item) else None
    caption, rule = card.caption, card.text
    if item and card.kind == COINS:
        caption = f"{item.coins:,} / 200" if item.coins <= 200 else f"A heap of {item.coins:,}"
    if card.kind == "grimoire":
        rule = "\n".join((rule, *spell_notes(card)))
    if card.traits.get("default"):
        rule += " When it clears is this app’s default, not the book’s."
    return Face(
        title=card.name,
        art=card.art,
        width=card.width,
        height=card.height,
        dots=card.dots,
        marked=item.marked if item else 0,
        caption=caption,
        badge=card.damage,
        body=card.text if card.kind == CONDITION else "",
        tone=_TONES.get(card.kind, "ink"),
        rule=rule,
    )


def spell_notes(grimoire: Card) -> tuple[str, ...]:
    traits = grimoire.traits
    labels = {"strong": f"Near {traits.get('source')}", "miscast": "Miscast", "recharge": "Recharge"}
    return tuple(f"{label}: {plain_formulas(str(traits[key]))}." for key, label in labels.items() if key in traits)
