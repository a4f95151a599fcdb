"""Homebrew feats: one rank each, with at most one bonus."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from crowns_desktop.engine.content import library
from crowns_desktop.engine.content.kinds import TEXT, Field, Kind, label_of, with_traits
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.systems.crowns.character.feats import feats, learned
from crowns_desktop.systems.crowns.feat import EVERY_ATTRIBUTE, GIFTED, Attribute, Bonus, Feat

_NOTHING = "Nothing"
_USUAL_PRICE = 500
_REQUIRES: dict[str, tuple[Attribute, ...]] = {
    _NOTHING: (),
    **{f"{key} {GIFTED}": (key,) for key in EVERY_ATTRIBUTE},
    **{
        f"{one} or {other} {GIFTED}": (one, other)
        for one in EVERY_ATTRIBUTE
        for other in EVERY_ATTRIBUTE
        if one < other
    },
}
_ROLLS: dict[str, tuple[frozenset[str], Any]] = {
    label: (frozenset(tags.split()), attribute)
    for label, tags, attribute in (
        ("Attacks", "attack", ""),
        ("Melee attacks", "melee", ""),
        ("Ranged attacks", "ranged thrown", ""),
        ("Damage", "damage", ""),
        ("Defense", "defend", ""),
        ("Initiative", "initiative", ""),
        ("Saves", "save", ""),
        *((f"{key} saves", "save", key) for key in EVERY_ATTRIBUTE),
        ("Wound saves", "wound", ""),
        ("Panic and Peril saves", "panic peril", ""),
        ("Hiding", "hide", ""),
        ("Picking locks", "pick-lock", ""),
    )
}


def feat_of(card: Card) -> Feat:
    row = KIND.values(card)
    bonuses, words = [], ""
    if row["roll"] in _ROLLS and (amount := int(row["bonus"])):
        tags, attribute = _ROLLS[row["roll"]]
        bonuses.append(Bonus(on=tags, amounts=(amount,), attribute=attribute, when=row["when"]))
        roll = row["roll"] if attribute or "panic" in tags else row["roll"].lower()
        words = f"{amount:+} to {roll}".replace("-", "−") + (f" ({row['when']})." if row["when"] else ".")
    text = " ".join(filter(None, (card.text.strip(), words)))
    requires = _REQUIRES[row["requires"]]
    return Feat(name=card.name, requires=requires, prices=(card.price or 0,), ranks=(text,), bonuses=tuple(bonuses))


def in_library(campaign: Campaign) -> dict[str, Feat]:
    return {card.id: feat_of(card) for card in library.cards(campaign) if card.kind == FEAT}


def on_offer(campaign: Campaign, character: Character) -> dict[str, Feat]:
    """Every feat that a character has or might learn. One already learned stays as it was then."""
    return {**in_library(campaign), **learned(character), **feats()}


def named(campaign: Campaign, character: Character, key: str) -> Feat | None:
    card = library.table(campaign).get(key)
    return feats().get(key) or learned(character).get(key) or (feat_of(card) if card else None)


def book_cards() -> list[Card]:
    """The first rank of each of the book's feats, to start a new one from."""
    return [
        replace(
            KIND.blank,
            name=feat.name,
            price=feat.prices[0],
            text=feat.ranks[0],
            traits={"book": feat.model_dump(mode="json")},
        )
        for feat in feats().values()
    ]


def _read(card: Card) -> Row:
    row = {}
    with suppress(ValidationError):
        feat = Feat.model_validate(card.traits.get("book"))
        row["requires"] = label_of(_REQUIRES, tuple(sorted(feat.requires)), _NOTHING)
        for bonus in feat.bonuses[:1]:
            if bonus.amounts and not (bonus.needs or bonus.per):
                roll = label_of(_ROLLS, (bonus.on, bonus.attribute), _NOTHING)
                row |= {"roll": roll, "bonus": str(bonus.amounts[0]), "when": bonus.when}
    return row


def _build(card: Card, row: Row) -> Card:
    price = _USUAL_PRICE if card.price is None else card.price
    return with_traits(replace(card, price=price, dots=0), book=None)


KIND = Kind(
    "Feat",
    "Learned for xp, on the Feats screen or in training.",
    Card(name="New feat", kind=FEAT, art="crown", dots=0, price=_USUAL_PRICE),
    (
        Field("price", "Price in xp", "number", str(_USUAL_PRICE), most=MAX_AMOUNT),
        Field("requires", "Needs", "pick", _NOTHING, {name: name for name in _REQUIRES}),
        Field("roll", "Bonus to", "pick", _NOTHING, {name: name for name in (_NOTHING, *_ROLLS)}),
        Field("bonus", "Bonus", "number", "2", least=-20, most=20, needs=("roll", *_ROLLS)),
        Field("when", "Only when", hint="Always", needs=("roll", *_ROLLS)),
        TEXT,
    ),
    _read,
    _build,
)
