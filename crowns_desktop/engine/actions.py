"""Rules as values that a screen can show and run, without knowing what they do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from crowns_desktop.engine.questions import Asking

if TYPE_CHECKING:
    from crowns_desktop.engine.play import Play

P = ParamSpec("P")
Rule = Callable[["Play"], Asking[object] | None]


@dataclass(frozen=True)
class _Intent:
    rule: Callable[..., Asking[object] | None]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def __call__(self, play: "Play") -> Asking[object] | None:
        return self.rule(play, *self.args, **self.kwargs)


def intent(rule: "Callable[Concatenate[Play, P], Asking[object] | None]", *args: P.args, **kwargs: P.kwargs) -> Rule:
    """A rule with everything but the campaign filled in. Two made alike are equal."""
    return _Intent(rule, args, kwargs)


@dataclass(frozen=True)
class Setter:
    """A rule that lacks only its last argument: the value typed or clicked."""

    rule: Callable[..., Asking[object] | None]
    args: tuple[Any, ...]

    def to(self, value: object) -> Rule:
        return _Intent(self.rule, (*self.args, value), {})


def setter(rule: Callable[..., Asking[object] | None], *args: object) -> Setter:
    return Setter(rule, args)


@dataclass(frozen=True)
class Action:
    """Something that the player can do. Actions with one `group` share a menu."""

    label: str
    rule: Rule
    hint: str = ""
    group: str = ""
    urgent: bool = False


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
