"""What moves a score or a roll, whether a feat, a potion, a condition, a tile or an effect carries it."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field, field_serializer

from crowns_desktop.model.values import MAX_SCORE, Line, Value

SCORE, SAVE, ATTACK, DAMAGE, DEFEND = "score", "save", "attack", "damage", "defend"
"""The tags that every game knows. A game may have finer ones, such as `melee` or `wound`."""
MAX_MODIFIERS = 12

Shift = Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
Kept = Literal["carried", "held", "worn"]


class Target(Value):
    """The rolls that have one of these tags; or with `score`, an attribute itself and so every roll on it."""

    on: frozenset[Line]
    attribute: Line = ""
    """Only this score, or only rolls on it. Empty for any."""

    @field_serializer("on")
    def _in_order(self, on: frozenset[str]) -> list[str]:
        return sorted(on)

    @property
    def target(self) -> "Target":
        return Target(on=self.on, attribute=self.attribute)

    def covers(self, tags: Collection[str], attribute: str) -> bool:
        return self.attribute in ("", attribute) and not self.on.isdisjoint(tags)


class Modifier(Target):
    amount: Shift
    when: Line = ""
    """The situation that it waits for, which becomes a toggle on the roll."""
    kept: Kept = "carried"
    """Where a tile must be for it to count."""


Modifiers = Annotated[tuple[Modifier, ...], Field(max_length=MAX_MODIFIERS)]
