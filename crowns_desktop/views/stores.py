"""What a rule system shows on a screen of things to buy, sell or learn."""

from dataclasses import dataclass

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
    wares: tuple[Ware, ...]


@dataclass(frozen=True)
class Store:
    """A screen of things to buy, sell or learn, as one character sees it."""

    means: str
    """What the character has to spend."""
    stalls: tuple[Stall, ...]
