"""What the referee has laid on a character for a while. It takes no slot."""

from typing import Annotated, Literal

from pydantic import Field

from crowns_desktop.model.modifier import Modifiers
from crowns_desktop.model.values import MAX_AMOUNT, Key, Name, Value

MAX_EFFECTS = 50
DAY_MINUTES = 24 * 60


class Duration(Value):
    """It names no date, so it means the same in any campaign, and stands still while time passes its bearer by."""

    until: Literal["removed", "turns", "time", "rest"] = "removed"
    turns: Annotated[int, Field(ge=0, le=MAX_AMOUNT)] = 0
    """For `turns`: how many are left."""
    minute: Annotated[int, Field(ge=0, lt=DAY_MINUTES)] = 0
    """For `time`: the time of day, counted from midnight."""


class Effect(Value):
    id: Key
    name: Name
    modifiers: Modifiers = ()
    lasts: Duration = Duration()


Effects = Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)]
