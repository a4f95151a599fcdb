"""The front of a Crowns tile. What is unidentified shows nothing that would give it away."""

from dataclasses import replace

from crowns_desktop.model.item import COINS, CONDITION, FEAT, Card, Item
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.catalog import plain_formulas
from crowns_desktop.systems.crowns.character import own_conditions, own_feats
from crowns_desktop.systems.crowns.gear import gear, lights
from crowns_desktop.views.sheet import Face, Tone

_TONES: dict[str, Tone] = {CONDITION: "blood", "grimoire": "arcane", COINS: "gold"}
_UNKNOWN = {
    "grimoire": "Useless until someone learns its power word. A temple can find it in a full rest.",
    "potion": "A temple can tell what it is. So can a sip.",
}


def face(card: Card) -> Face:
    make = gear.makes().get(gear.make_of(card))
    text = own_conditions.wording(card) if card.kind == CONDITION else card.text
    text = text or (_dose(card) if card.kind == "potion" else "")
    plain = Face.of(
        card,
        caption=_state(card) or card.caption,
        badge=card.damage,
        body=text if card.kind == CONDITION else "",
        tone="arcane" if make and make.magic else _TONES.get(card.kind, "ink"),
        rule=text,
    )
    if card.kind == FEAT:
        feat = own_feats.feat_of(card)
        needs = f"Needs {feat.requirement}. " if feat.requires else ""
        text = f"{needs}{feat.text(1)} {feat.prices[0]:,} xp.".strip()
        return replace(plain, width=2, height=1, body=text, rule=text, tone="gold")
    if gear.is_unknown(card) and card.kind in _UNKNOWN:
        return replace(
            plain,
            title=card.kind.title(),
            art=card.kind,
            caption="Unidentified",
            badge="",
            rule=_UNKNOWN[card.kind],
            secret=True,
        )
    if gear.is_unknown(card):
        return replace(
            plain,
            caption=_state(card) or "Unidentified",
            rule=f"{card.text}\nIts magic sleeps until it is identified.",
            secret=True,
        )
    if make:
        element = f" This one’s dragon breathed {card.traits['element']}." if "element" in card.traits else ""
        return replace(
            plain, title=_made_title(card.name, make.name), rule=f"{card.text}\n{make.name}: {make.text}{element}"
        )
    if card.kind == "grimoire":
        return replace(plain, rule="\n".join((card.text, *spell_notes(card))))
    if card.traits.get("default"):
        return replace(
            plain, rule=f"It takes up a pack slot. {card.text} That is a default, not the book’s word: see House rules."
        )
    return plain


def _dose(potion: Card) -> str:
    """What a homebrew potion does, when its maker wrote no text."""
    heals, bonus, on, turns = (potion.traits.get(key) for key in ("heals", "bonus", "on", "turns"))
    clears = own_conditions.names_of(potion.traits.get("clears"))
    saves = f"{on} saves" if on else "saves"
    parts = (
        f"Restores {heals} resolve." if heals else "",
        f"Clears {clears}." if clears else "",
        f"{bonus:+} to {saves} for {counted(turns, 'turn')}.".replace("-", "−")
        if isinstance(bonus, int) and isinstance(turns, int)
        else "",
    )
    return " ".join(filter(None, parts))


def _made_title(name: str, make: str) -> str:
    """`Elven bow`; but a name with capitals of its own, as `Elven Widow’s Tear`, keeps them."""
    if make.casefold() in name.casefold():
        return name
    return f"{make} {name.lower() if name[1:].islower() else name}"


def _state(card: Card) -> str:
    """What stands in for the caption while it matters."""
    if not isinstance(card, Item):
        return ""
    if card.kind == COINS:
        return f"{card.coins:,} / 200" if card.coins <= 200 else f"A heap of {card.coins:,}"
    if card.kind == "treasure":
        return card.caption or f"Worth {card.price or 0:,}"
    if card.traits.get("lit"):
        return f"Lit · {counted(lights.turns_left(card), 'turn')}"
    states = {"unloaded": "Unloaded", "alight": "Alight", "one_hand": "One hand", "shut": "Shut"}
    return next((words for trait, words in states.items() if card.traits.get(trait)), "")


def spell_notes(grimoire: Card) -> tuple[str, ...]:
    traits = grimoire.traits
    labels = {"strong": f"Near {traits.get('source')}", "miscast": "Miscast", "recharge": "Recharge"}
    return tuple(f"{label}: {plain_formulas(str(traits[key]))}." for key, label in labels.items() if key in traits)
