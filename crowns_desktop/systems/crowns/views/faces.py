"""The front of a Crowns tile. What is unidentified shows nothing that would give it away."""

from dataclasses import replace

from crowns_desktop.model.item import COINS, CONDITION, FEAT, Card, Item
from crowns_desktop.model.words import counted, sentences
from crowns_desktop.systems.crowns.catalog import plain_formulas
from crowns_desktop.systems.crowns.character import own_conditions, own_feats
from crowns_desktop.systems.crowns.gear import gear, lights, stand_ins
from crowns_desktop.systems.crowns.gear.modifier_rules import MODIFIERS
from crowns_desktop.systems.crowns.trade.treasure import HOW_GEMS_JOIN
from crowns_desktop.systems.crowns.traits import traits_of
from crowns_desktop.views import modifiers
from crowns_desktop.views.sheet import Face, Tone

_TONES: dict[str, Tone] = {CONDITION: "blood", "grimoire": "arcane", COINS: "gold"}


def face(card: Card) -> Face:
    """A feat's text already says its modifiers."""
    if gear.is_unknown(card):
        return _unknown_face(stand_ins.as_shown(card))
    return _plain_face(card) if card.kind == FEAT else modifiers.on_face(MODIFIERS, card, _plain_face(card))


def _unknown_face(card: Card) -> Face:
    tone = "arcane" if gear.is_magic(card) else _TONES.get(card.kind, "ink")
    shown = Face.of(card, caption=_state(card) or "Unidentified", badge=card.damage, tone=tone, rule=card.text)
    return replace(shown, secret=True, lit=traits_of(card).lit)


def _plain_face(card: Card) -> Face:
    make, traits = gear.made_of(card), traits_of(card)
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
    if traits.lit or traits.alight:
        plain = replace(plain, lit=True)
    if card.kind == FEAT:
        feat = own_feats.feat_of(card)
        needs = f"Needs {feat.requirement}. " if feat.requires else ""
        text = sentences(needs, feat.text(1), f"{feat.prices[0]:,} xp.")
        return replace(plain, width=2, height=1, body=text, rule=text, tone="gold")
    if make:
        element = f" This one’s dragon breathed {traits.element}." if traits.element else ""
        return replace(
            plain, title=_made_title(card.name, make.name), rule=f"{card.text}\n{make.name}: {make.text}{element}"
        )
    if card.kind == "grimoire":
        return replace(plain, rule="\n".join((card.text, *spell_notes(card))))
    if text.endswith(HOW_GEMS_JOIN):
        rule = f"{text.removesuffix(HOW_GEMS_JOIN)}Three gems share a slot."
        return replace(plain, rule=rule, aside="Drop one on another to join them.")
    if traits.default:
        aside = "That is a default, not the book’s word: see House rules."
        return replace(plain, rule=f"It takes up a pack slot.\n{plain.rule}", aside=aside)
    return plain


def _dose(card: Card) -> str:
    """What a homebrew potion does, when its maker wrote no text."""
    potion, parts = traits_of(card), []
    if potion.heals:
        parts.append(f"Restores {potion.heals} resolve.")
    if potion.cures:
        parts.append(f"Clears {own_conditions.names_of(potion.cures)}.")
    if card.modifiers:
        parts.append(f"A dose lasts {counted(potion.turns or 1, 'turn')}.")
    return " ".join(parts)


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
    traits = traits_of(card)
    if traits.lit:
        return f"Lit · {counted(lights.turns_left(card), 'turn')}"
    states = (
        (traits.unloaded, "Unloaded"),
        (traits.alight, "Alight"),
        (traits.one_hand, "One hand"),
        (traits.hauled, "Hauled"),
        (traits.shut, "Shut"),
    )
    return next((words for holds, words in states if holds), "")


def spell_notes(grimoire: Card) -> tuple[str, ...]:
    spell = traits_of(grimoire)
    notes = (
        (f"Near {spell.source or 'its source'}", spell.strong),
        ("Miscast", spell.miscast),
        ("Recharge", spell.recharge),
    )
    return tuple(f"{label}: {plain_formulas(text)}." for label, text in notes if text)
