"""The kinds of card that Crowns can play, with the fields of gear, weapons, armor and potions."""

from functools import cache
from itertools import chain

from crowns_desktop.engine.content.kinds import (
    CAPTION,
    DAMAGE,
    PRICE,
    SHAPE,
    TEXT,
    Field,
    Kind,
    Roll,
    is_typed,
    with_die,
)
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import own_conditions
from crowns_desktop.systems.crowns.homebrew import conditions, feats, grimoires
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.traits import traits_of, with_traits
from crowns_desktop.systems.crowns.vocabulary.choices import Choices

_WEAPONS = Choices(
    ("Light", "Light", "light-weapon"),
    ("Heavy", "Heavy", "heavy-weapon"),
    ("Sling", "Sling", "sling"),
    ("Bow", "Bow", "bow"),
    ("Crossbow", "Crossbow", "crossbow"),
    ("Improvised", "Improvised", "improvised-weapon"),
)
_ARMORS = Choices(
    ("Light armor", "Light armor", "light-armor"),
    ("Heavy armor", "Heavy armor", "heavy-armor"),
    ("Shield", "Shield", "shield"),
)
_NOT_TILES = ("animal", "lodging", "transport")
_PLAIN_POTIONS = ("healing", "reinvigoration", "dexterity", "focus", "strength", "intellect")
"""The book's potions that a card's fields and modifiers can describe in full."""


def _typed(label: str, about: str, entries: Choices[str], *fields: Field) -> Kind:
    """A kind that plays as one of the book's cards. The first two are those for one slot and for more."""
    presets = {key: catalog.card(entry) for key, entry in entries.meanings.items()}
    small, large, *others = presets

    def read(card: Card) -> Row:
        words = {word.removeprefix("long") for word in card.name.casefold().split()}
        alike = (key for key, preset in presets.items() if type_of(preset) == type_of(card))
        named = (key for key in others if entries.labels[key].casefold() in words)
        return {"type": next(chain(alike, named), small if card.slots == 1 else large)}

    def build(card: Card, row: Row) -> Card:
        preset = presets[row["type"]]
        if not is_typed(card):
            card = replace(card, caption=card.caption or preset.caption)
        return with_traits(with_die(card, DAMAGE, preset.damage) if preset.damage else card, type=type_of(preset))

    choice = Field("type", "Type", "pick", small, entries.labels, presets=presets)
    blank = replace(presets[small], entry="", name=f"New {label.lower()}")
    return Kind(label, about, blank, (choice, *fields, PRICE, *SHAPE, CAPTION, TEXT), read, build)


@cache
def _likenesses() -> Choices[str]:
    """The book's potions that do something which the fields cannot say."""
    special = (card for card in catalog.groups()["potions"] if type_of(card) not in _PLAIN_POTIONS)
    return Choices(("No other", "No other", ""), *((type_of(one).title(), one.name, type_of(one)) for one in special))


def _read_potion(card: Card) -> Row:
    potion = traits_of(card)
    return {
        "heals": potion.heals,
        "clears": own_conditions.names_of(potion.cures),
        "most": str(potion.most or ""),
        "turns": str(potion.turns or ""),
        "like": _likenesses().key_of(potion.type),
    }


def _build_potion(card: Card, row: Row) -> Card:
    like = _likenesses()[row["like"]]
    if type_of(card) in _PLAIN_POTIONS and not card.modifiers:
        card = replace(card, modifiers=catalog.modifiers_by_type().get(type_of(card), ()))
    usual_turns = traits_of(catalog.card(f"potion-{like}")).turns if like else 0
    return with_traits(
        card,
        type=like,
        heals=row["heals"],
        clears=own_conditions.types_named(row["clears"]),
        most=int(row["most"] or 0),
        turns=int(row["turns"] or 0) or usual_turns or (1 if card.modifiers else 0),
    )


def _potion() -> Kind:
    fields = (
        Roll("heals", "A dose heals", "dice", hint="Such as 2d6"),
        conditions.Names("clears", "Clears", "list", hint="Such as Panic"),
        Field("most", "At most", "number", least=1, most=9, hint="All of them"),
        Field("turns", "For turns", "number", least=1, hint="One, with a modifier"),
        Field("like", "Also works as", "pick", _likenesses().first, _likenesses().labels),
    )
    blank = Card(name="New potion", kind="potion", art="potion", caption="Potion")
    return Kind(
        "Potion",
        "Each dot is a dose that heals, clears, or gives its modifiers for a while.",
        blank,
        (*fields, PRICE, CAPTION, *SHAPE, TEXT),
        _read_potion,
        _build_potion,
    )


@cache
def kinds() -> tuple[Kind, ...]:
    special = (
        _typed("Weapon", "It attacks, wears and is repaired as its type does.", _WEAPONS, DAMAGE),
        _typed("Armor", "It defends, wears and is repaired as its type does.", _ARMORS),
        conditions.KIND,
        _potion(),
        grimoires.KIND,
        feats.KIND,
    )
    booked = {card.kind for cards in catalog.groups().values() for card in cards}
    others = sorted(booked - {*_NOT_TILES, *(kind.blank.kind for kind in special)})
    about = "Give it a price, and the Market sells it."
    return Kind("Item", about, Card(name="New item"), (*SHAPE, PRICE, CAPTION, TEXT), also=tuple(others)), *special
