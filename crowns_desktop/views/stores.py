"""What a rule system shows on a screen of things to buy, sell or learn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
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
    categories: tuple[str, ...] = ()
    """The keys of those of its stall's that it is in."""
    mark: str = ""
    """A word or two, if the character has it already."""
    longest: tuple[str, str] | None = None
    """If taking it changes its name and text, the longest that they become. Its card keeps room for them and a mark."""


@dataclass(frozen=True)
class Stall:
    title: str
    note: str
    stock: Callable[[], Sequence[Ware]]
    """Called only for the stall that is looked at."""
    categories: Mapping[str, str] = field(default_factory=dict)
    """Their labels, by key."""

    @cached_property
    def wares(self) -> Sequence[Ware]:
        return self.stock()


@dataclass(frozen=True)
class Store:
    """A screen of things to buy, sell or learn, as one character sees it."""

    means: str
    """What the character has to spend."""
    stalls: tuple[Stall, ...]
    shows_slots: bool = False
    """The character's slots stand beside the wares."""
