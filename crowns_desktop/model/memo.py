"""Remembering what was worked out from a frozen value, for as long as that value lives."""

import weakref
from collections.abc import Callable
from typing import TypeVar

V = TypeVar("V")
T = TypeVar("T")


def per_value(work: Callable[[V], T]) -> Callable[[V], T]:
    """Values hold dictionaries, so they are known by identity. The result must not refer to its value."""
    known: dict[int, tuple[weakref.ref[V], T]] = {}

    def remembering(value: V) -> T:
        if (found := known.get(key := id(value))) is None:
            found = known[key] = weakref.ref(value, lambda _: known.pop(key, None)), work(value)
        return found[1]

    return remembering
