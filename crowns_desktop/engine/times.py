"""Carrying what is timed from one campaign's clock to another's. Clocks are read in `engine/clock.py`'s minutes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from crowns_desktop.engine.clock import PassTime
from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card
from crowns_desktop.model.values import Record

R = TypeVar("R", bound=Record)


class Rebase(Protocol):
    def __call__(self, record: R, then: int, now: int, /) -> R:
        """A valid record from a clock that read `then`, with the same time left on one that reads `now`."""


def _unchanged(record: R, then: int, now: int) -> R:
    return record


@dataclass(frozen=True, kw_only=True)
class Times:
    """The defaults suit a game whose records hold only time left, and never a moment."""

    set_minutes: Callable[[Play, int], None]
    skip: PassTime
    """Let time pass whose meals, lights and dice were already played on paper. Only what is timed runs out."""
    rebased: Rebase = _unchanged
    guess_minutes: Callable[[Sequence[Character], Sequence[Card], int], int] = lambda characters, cards, now: now
    """The clock of a file that names none, from its characters, tiles and cards: ours, if that fits them."""
