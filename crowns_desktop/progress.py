"""How far long work has come, and stopping it. Work that nobody watches pays next to nothing."""

import math
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
_TURN_SECONDS, _REST_SECONDS = 0.002, 0.0001


class Cancelled(BaseException):
    """It unwinds the work as Ctrl+C would, so scratch files go and transactions roll back."""


@dataclass
class Meter:
    """The work writes its stage here, and whoever watches may set `cancelled` from another thread."""

    doing: str = ""
    share: float = 0.0
    cancelled: bool = False
    rested: float = 0.0
    """When the work last gave way, by the clock."""
    allowed_until: float = math.inf
    """Past this time, work that gives way waits for the watcher to put it later."""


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


def give_way() -> None:
    """For work in spare time, and for a loop of short calls into Qt. The work stops here if it has been cancelled.

    Each such call drops the GIL and takes it back before a waiting thread has woken, which starts that thread's wait
    afresh, so it never gets to demand its turn.
    """
    if meter := _meter.get():
        while time.perf_counter() > meter.allowed_until and not meter.cancelled:
            time.sleep(_TURN_SECONDS)
        if meter.cancelled:
            raise Cancelled
        if time.perf_counter() - meter.rested > _TURN_SECONDS:
            time.sleep(_REST_SECONDS)
            meter.rested = time.perf_counter()


def tracked(things: Collection[T], doing: str) -> Iterable[T]:
    """The same things, with a `report` before each."""
    return _reporting(things, doing) if _meter.get() else things


def _reporting(things: Collection[T], doing: str) -> Iterator[T]:
    for done, thing in enumerate(things):
        report(doing, done / len(things))
        yield thing
