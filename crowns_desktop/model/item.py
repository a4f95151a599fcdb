"""Tiles: what is printed on one, and where it lies."""

from typing import Annotated, Self

from pydantic import Field, JsonValue, model_validator

from crowns_desktop.model.modifier import Modifiers
from crowns_desktop.model.values import Amount, Key, Line, Name, Record, Text, Value

MAX_DOTS = 9
MAX_SIDE = 5

GROUND = "ground"
CONTENTS = "contents"
CONDITION = "condition"
COINS = "coins"
FEAT = "feat"

LEFT = "left:"
"""Begins the zone of what lies at a place where the party is not. The place follows."""

Dots = Annotated[int, Field(ge=0, le=MAX_DOTS)]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


def left_at(place: str) -> str:
    return LEFT + place


class Place(Value):
    """A tile's top left slot. In a zone without a grid, such as the ground, `x` is its turn in the row."""

    owner: str | None = None
    """A character; or, in the `contents` zone, a cache; or None, for what nobody carries."""
    zone: str = GROUND
    x: int = 0
    y: int = 0
    turned: bool = False

    @property
    def is_left(self) -> bool:
        return self.owner is None and self.zone.startswith(LEFT)


class Card(Value):
    """What a tile is, apart from any campaign: a catalog entry, or the front of an item."""

    entry: Key = ""
    name: Name
    kind: Key = "gear"
    art: Key = "bundle"
    picture: str | None = None
    """The hash of the user's own picture, shown in place of the drawing."""
    width: Side = 1
    height: Side = 1
    dots: Dots = 3
    damage: Line = ""
    price: Amount | None = None
    caption: Line = ""
    text: Text = ""
    modifiers: Modifiers = ()
    traits: dict[str, JsonValue] = {}
    """What only the rule system understands, such as a weapon's range."""

    @property
    def slots(self) -> int:
        return self.width * self.height

    def front(self) -> dict[str, object]:
        """The fields that any copy of this card shares."""
        return {field: getattr(self, field) for field in Card.model_fields}

    def size(self, turned: bool) -> tuple[int, int]:
        return (self.height, self.width) if turned else (self.width, self.height)


class Homebrew(Card, Record):
    """A card in the campaign's library. Its entry is its id. A feat's price is in xp."""

    TABLE = "homebrew"


class Item(Card, Record):
    """A copy of a card that lies somewhere in a campaign. It remembers its catalog entry."""

    TABLE = "item"

    marked: Dots = 0
    coins: Amount = 0
    place: Place = Place()
    printed: Key = ""
    """A fingerprint of its face when it was last printed as a card."""

    @model_validator(mode="after")
    def _marks_fit(self) -> Self:
        if self.marked > self.dots:
            raise ValueError("has more marks than dots")
        return self

    @property
    def clear(self) -> int:
        return self.dots - self.marked

    @property
    def spent(self) -> bool:
        """Every dot is marked: it gives no benefit, but keeps its slot."""
        return self.dots > 0 and self.clear == 0

    def cells(self, place: Place | None = None) -> frozenset[tuple[int, int]]:
        """The slots that the tile covers, or would cover at `place`."""
        at = place or self.place
        width, height = self.size(at.turned)
        return frozenset((at.x + x, at.y + y) for x in range(width) for y in range(height))
