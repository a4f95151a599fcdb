"""A list whose entries are described only when they are asked for, so that a screen pays for what is in sight."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar, overload

S = TypeVar("S")
T = TypeVar("T")


class OnDemand(Sequence[T], Generic[S, T]):
    def __init__(self, describe: Callable[[S], T], subjects: Iterable[S]) -> None:
        self._describe, self._subjects = describe, tuple(subjects)
        self._described: dict[int, T] = {}

    def __len__(self) -> int:
        return len(self._subjects)

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[T, ...]: ...
    def __getitem__(self, at: int | slice) -> T | tuple[T, ...]:
        if isinstance(at, slice):
            return tuple(self[one] for one in range(len(self))[at])
        if at not in self._described:
            self._described[at] = self._describe(self._subjects[at])
        return self._described[at]

    def __iter__(self) -> Iterator[T]:
        """The inherited one would take an IndexError in a description for the end of the list."""
        return (self[at] for at in range(len(self)))
