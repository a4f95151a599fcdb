"""Rules as values that a screen can show and run, without knowing what they do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Literal, ParamSpec, TypeVarTuple

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking

P = ParamSpec("P")
Args = TypeVarTuple("Args")
Rule = Callable[[Play], Asking[object] | None]
ActionKey = Literal["damage", "attack", "rest"]


@dataclass(frozen=True)
class _Intent:
    rule: Callable[..., Asking[object] | None]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def __call__(self, play: Play) -> Asking[object] | None:
        return self.rule(play, *self.args, **self.kwargs)


def intent(rule: Callable[Concatenate[Play, P], Asking[object] | None], *args: P.args, **kwargs: P.kwargs) -> Rule:
    """A rule with everything but the campaign filled in. Two made alike are equal."""
    return _Intent(rule, args, kwargs)


@dataclass(frozen=True)
class Setter:
    """A rule that lacks only its last argument: the value typed or clicked."""

    rule: Callable[..., Asking[object] | None]
    args: tuple[Any, ...]

    def to(self, value: object) -> Rule:
        return _Intent(self.rule, (*self.args, value), {})


def setter(rule: Callable[[Play, *Args, Any], Asking[object] | None], *args: *Args) -> Setter:
    return Setter(rule, args)


@dataclass(frozen=True)
class Action:
    """Something that the player can do. Actions with one `group` share a menu."""

    label: str
    rule: Rule
    hint: str = ""
    group: str = ""
    urgent: bool = False
    key: ActionKey | None = None
    """For one that a menu command or a shortcut runs."""
