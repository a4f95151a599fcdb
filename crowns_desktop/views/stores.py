"""What a rule system shows on a screen of things to buy, sell or learn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from crowns_desktop.engine.actions import Action


@dataclass(frozen=True)
class Ware:
    """One card on a store's screen. A click runs its first action."""

    key: str
    name: str
    text: str
    art: str
    price: str
    actions: tuple[Action, ...]
    faded: bool = False
    """It is not to be had here, and its text says why."""


@dataclass(frozen=True)
class Stall:
    title: str
    note: str
    stock: Callable[[], Sequence[Ware]]
    """Called only for the stall that is looked at."""

    @cached_property
    def wares(self) -> Sequence[Ware]:
        return self.stock()


@dataclass(frozen=True)
class Store:
    """A screen of things to buy, sell or learn, as one character sees it."""

    means: str
    """What the character has to spend."""
    stalls: tuple[Stall, ...]
