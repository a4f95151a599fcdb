"""The kinds of card that Crowns can play, with the fields of gear, weapons, armor and potions."""

from collections.abc import Mapping
from functools import cache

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
    label_of,
    with_die,
    with_traits,
)
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import own_conditions, own_feats
from crowns_desktop.systems.crowns.homebrew import conditions, grimoires
from crowns_desktop.systems.crowns.homebrew.conditions import SAVES
from crowns_desktop.systems.crowns.terms import type_of

_WEAPONS = {
    "Light": "light-weapon",
    "Heavy": "heavy-weapon",
    "Sling": "sling",
    "Bow": "bow",
    "Crossbow": "crossbow",
    "Improvised": "improvised-weapon",
}
_ARMORS = {"Light armor": "light-armor", "Heavy armor": "heavy-armor", "Shield": "shield"}
_NOT_TILES = ("animal", "lodging", "transport")
_NO_OTHER = "No other"
_PLAIN_POTIONS = {
    "healing": "",
    "reinvigoration": "",
    "dexterity": "COR",
    "focus": "SEN",
    "strength": "VIT",
    "intellect": "WIL",
}
"""The book's potions that the fields can describe in full, with the saves that each helps."""


def _typed(label: str, about: str, entries: Mapping[str, str], *fields: Field) -> Kind:
    """A kind that plays as one of the book's cards. The first two are those for one slot and for more."""
    presets = {name: catalog.card(entry) for name, entry in entries.items()}
    small, large, *_ = presets

    def read(card: Card) -> Row:
        types = {name: type_of(preset) for name, preset in presets.items()}
        words = card.name.casefold().split()
        named = (name for name in list(presets)[2:] if name.casefold() in words or f"long{name.casefold()}" in words)
        return {"type": label_of(types, type_of(card), next(named, small if card.slots == 1 else large))}

    def build(card: Card, row: Row) -> Card:
        preset = presets[row["type"]]
        if not is_typed(card):
            card = replace(card, caption=card.caption or preset.caption)
        return with_traits(with_die(card, DAMAGE, preset.damage) if preset.damage else card, type=type_of(preset))

    choice = Field("type", "Type", "pick", small, {name: name for name in presets}, presets=presets)
    blank = replace(presets[small], entry="", name=f"New {label.lower()}")
    return Kind(label, about, blank, (choice, *fields, PRICE, *SHAPE, CAPTION, TEXT), read, build)


def _read_potion(card: Card) -> Row:
    row = {key: str(card.traits.get(key, "")) for key in ("heals", "most", "turns")}
    row |= {"clears": own_conditions.names_of(card.traits.get("clears")), "like": type_of(card)}
    if attribute := _PLAIN_POTIONS.get(type_of(card)):
        row |= {"bonus": "5", "on": label_of(SAVES, attribute)}
    return row


def _build_potion(card: Card, row: Row) -> Card:
    like = "" if row["like"] == _NO_OTHER else row["like"].casefold()
    bonus = int(row["bonus"] or 0)
    usual_turns = catalog.card(f"potion-{like}").traits.get("turns") if like else 0
    return with_traits(
        card,
        type=like,
        heals=row["heals"],
        clears=own_conditions.types_named(row["clears"]),
        most=int(row["most"] or 0),
        turns=int(row["turns"] or 0) or usual_turns or int(bool(bonus)),
        bonus=bonus,
        on=SAVES[row["on"]],
    )


def _potion() -> Kind:
    special = (card.name for card in catalog.groups()["Potions"] if type_of(card) not in _PLAIN_POTIONS)
    fields = (
        Roll("heals", "A dose heals", "dice", hint="Such as 2d6"),
        conditions.Names("clears", "Clears", "list", hint="Such as Panic"),
        Field("most", "At most", "number", least=1, most=9, hint="All of them"),
        Field("bonus", "Bonus", "number", least=-20, most=20, hint="None"),
        Field("on", "To", "pick", "Every save", {name: name for name in SAVES}),
        Field("turns", "For turns", "number", least=1, hint="One, with a bonus"),
        Field("like", "Also works as", "pick", _NO_OTHER, {name: name for name in (_NO_OTHER, *special)}),
    )
    blank = Card(name="New potion", kind="potion", art="potion", caption="Potion")
    return Kind(
        "Potion",
        "Each dot is a dose that heals, clears or helps saves.",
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
        own_feats.KIND,
    )
    booked = {card.kind for cards in catalog.groups().values() for card in cards}
    others = sorted(booked - {*_NOT_TILES, *(kind.blank.kind for kind in special)})
    about = "Give it a price, and the Market sells it."
    return Kind("Item", about, Card(name="New item"), (*SHAPE, PRICE, CAPTION, TEXT), also=tuple(others)), *special
