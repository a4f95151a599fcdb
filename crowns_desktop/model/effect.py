"""What the referee has laid on a character for a while. It takes no slot."""

from typing import Annotated, Literal

from pydantic import Field

from crowns_desktop.model.modifier import Modifiers
from crowns_desktop.model.values import MAX_AMOUNT, Key, Name, Value

MAX_EFFECTS = 50
DAY_MINUTES = 24 * 60

LeastRest = Literal["short", "long", "full"]


class Duration(Value):
    """It names no date, so it means the same in any campaign, and stands still while time passes its bearer by."""

    until: Literal["removed", "turns", "time", "rest"] = "removed"
    minutes: Annotated[int, Field(ge=0, le=2 * MAX_AMOUNT)] = 0
    """For `turns`: the time that is left."""
    at: Annotated[int, Field(ge=0, lt=DAY_MINUTES)] = 0
    """For `time`: the time of day, in minutes since midnight."""
    rest: LeastRest = "short"
    """For `rest`: the shortest that ends it."""


class Effect(Value):
    id: Key = ""
    """One written by hand may have none."""
    name: Name
    modifiers: Modifiers = ()
    lasts: Duration = Duration()


Effects = Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)]
