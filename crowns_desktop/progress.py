"""How far long work has come, and stopping it. Work that nobody watches pays next to nothing."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Cancelled(BaseException):
    """It unwinds the work as Ctrl+C would, so scratch files go and transactions roll back."""


@dataclass
class Meter:
    """The work writes its stage here, and whoever watches may set `cancelled` from another thread."""

    doing: str = ""
    share: float = 0.0
    cancelled: bool = False


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def watched(meter: Meter) -> Iterator[None]:
    token = _meter.set(meter)
    try:
        yield
    finally:
        _meter.reset(token)


def report(doing: str, share: float) -> None:
    """Say how much of this stage is done. The work stops here if it has been cancelled."""
    if meter := _meter.get():
        meter.doing, meter.share = doing, share
        if meter.cancelled:
            raise Cancelled


def tracked(things: Collection[T], doing: str) -> Iterable[T]:
    """The same things, with a `report` before each."""
    return _reporting(things, doing) if _meter.get() else things


def _reporting(things: Collection[T], doing: str) -> Iterator[T]:
    for done, thing in enumerate(things):
        report(doing, done / len(things))
        yield thing
