"""What a homebrew condition does, and the types by which other cards name conditions."""

from collections.abc import Iterable

from crowns_desktop.engine.content import library
from crowns_desktop.engine.content.charts import split
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.words import sentences
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.terms import type_of
from crowns_desktop.systems.crowns.traits import traits_of

_OWN = "own "


def own_type(name: str) -> str:
    return f"{_OWN}{name.casefold()}"


def type_named(name: str) -> str:
    """The type of the book's condition of this name, or else of a homebrew one."""
    booked = (key for key, row in catalog.conditions().items() if row["name"].casefold() == name.casefold())
    return next(booked, own_type(name))


def name_of(kind: str) -> str:
    return catalog.card(kind).name if kind in catalog.conditions() else kind.removeprefix(_OWN).capitalize()


def types_named(cell: str) -> tuple[str, ...]:
    """Every type that a list of names can mean, since a homebrew condition may share its name with the book's."""
    names = split(cell)
    return tuple(dict.fromkeys([*map(type_named, names), *map(own_type, names)]))


def names_of(types: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(map(name_of, types)))


def card_of_type(campaign: Campaign, kind: str) -> Card | None:
    return next((card for card in library.cards(campaign) if card.kind == CONDITION and type_of(card) == kind), None)


def wording(card: Card) -> str:
    """A condition's text, with what its fields add."""
    rest = traits_of(card).rest
    clears = f"Clears: {rest} rest." if rest and f"{rest} rest" not in card.text.casefold() else ""
    if rest == "never":
        clears = "" if "clear" in card.text.casefold() else "No rest clears it."
    return sentences(card.text, clears)
