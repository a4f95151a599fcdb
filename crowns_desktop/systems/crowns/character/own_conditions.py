"""Homebrew conditions, and naming any condition on another card."""

from crowns_desktop.engine.content import library
from crowns_desktop.engine.content.charts import split
from crowns_desktop.engine.content.kinds import TEXT, Field, Kind, is_typed, label_of, with_traits
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.chart import Row
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.terms import ATTRIBUTES, type_of

SAVES = {"Every save": "", **{f"{key} saves": key for key in ATTRIBUTES}}
_RESTS = {"A short rest": "short", "A long rest": "long", "A full rest": "full", "No rest": "never"}
_OWN = "own "


def type_named(name: str) -> str:
    """The type of the book's condition of this name, or else of a homebrew one."""
    return name.casefold() if name.casefold() in catalog.conditions() else f"{_OWN}{name.casefold()}"


def types_named(cell: str) -> list[str]:
    """Every type that a list of names can mean, since a homebrew condition may share its name with the book's."""
    names = split(cell)
    return list(dict.fromkeys([*map(type_named, names), *(f"{_OWN}{name.casefold()}" for name in names)]))


def names_of(types: object) -> str:
    listed = types if isinstance(types, list) else []
    return ", ".join(dict.fromkeys(str(one).removeprefix(_OWN).capitalize() for one in listed))


def card_of_type(campaign: Campaign, kind: str) -> Card | None:
    return next((card for card in library.cards(campaign) if card.kind == CONDITION and type_of(card) == kind), None)


class Names(Field):
    def vet(self, campaign: Campaign, tidied: str) -> None:
        for name in split(tidied):
            if (kind := type_named(name)) not in catalog.conditions() and not card_of_type(campaign, kind):
                raise Refusal(f"No condition is called “{name[:40]}”, in the book or in this library.")


def penalty(card: Card, attribute: str) -> int:
    amount = card.traits.get("penalty")
    return amount if isinstance(amount, int) and card.traits.get("on") in (None, attribute) else 0


def wording(card: Card) -> str:
    """A condition's text, with what its fields add."""
    rest, amount, on = (card.traits.get(key) for key in ("clears", "penalty", "on"))
    lowered = f"−{amount} to {f'{on} ' if on else ''}saves." if amount else ""
    clears = f"Clears: {rest} rest." if rest and f"{rest} rest" not in card.text.casefold() else ""
    if rest == "never":
        clears = "" if "clear" in card.text.casefold() else "No rest clears it."
    return " ".join(filter(None, (card.text.strip(), lowered, clears)))


def _read(card: Card) -> Row:
    words = f"{card.text} {card.caption}".casefold()
    named = (label for label, rest in _RESTS.items() if f"{rest} rest" in words)
    row = {"rest": next(named, "No rest" if "clear" in words else "A long rest")}
    return {**row, "penalty": "2", "on": label_of(SAVES, "WIL")} if type_of(card) == "unhinged" else row


def _build(card: Card, row: Row) -> Card:
    if not is_typed(card) and (booked := catalog.conditions().get(type_of(card))):
        card = replace(card, text="" if type_of(card) == "unhinged" else booked.get("effect", ""))
    return with_traits(
        card,
        type=f"{_OWN}{card.name.casefold()}",
        default=None,
        clears=_RESTS[row["rest"]],
        penalty=int(row["penalty"] or 0),
        on=SAVES[row["on"]],
    )


KIND = Kind(
    "Condition",
    "It takes a pack slot until it clears.",
    Card(name="New condition", kind=CONDITION, art="injured", dots=0),
    (
        Field("rest", "Clears on", "pick", "A long rest", {name: name for name in _RESTS}),
        Field("penalty", "Penalty", "number", most=20, subtracted=True, hint="None"),
        Field("on", "To", "pick", "Every save", {name: name for name in SAVES}),
        TEXT,
    ),
    _read,
    _build,
)
