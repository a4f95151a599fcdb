"""What is already on the sheet, so that the next thing can find room."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

_CELL = 32
SOLID = 200.0
"""What it costs to cover a drawing or a word, against 1 for each few points of a line."""


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> Self:
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def meets(self, other: "Rect") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom


def _cells(rect: Rect) -> Iterator[tuple[int, int]]:
    for x in range(int(rect.left // _CELL), int(rect.right // _CELL) + 1):
        for y in range(int(rect.top // _CELL), int(rect.bottom // _CELL) + 1):
            yield x, y


class Collisions:
    def __init__(self, sheet: Rect) -> None:
        self.sheet = sheet
        self._taken: dict[tuple[int, int], list[tuple[Rect, float]]] = defaultdict(list)

    def take(self, rect: Rect, weight: float = SOLID) -> None:
        for cell in _cells(rect):
            self._taken[cell].append((rect, weight))

    def take_line(self, points: Iterable[complex]) -> None:
        for point in points:
            self.take(Rect.around(point, 5, 5), 1)

    def cost(self, rect: Rect) -> float:
        """Nothing for a place that is free, and on the sheet."""
        inside = self.sheet.holds(complex(rect.left, rect.top)) and self.sheet.holds(complex(rect.right, rect.bottom))
        met = {pair for cell in _cells(rect) for pair in self._taken.get(cell, ()) if rect.meets(pair[0])}
        return sum(weight for _, weight in met) + (0 if inside else 2 * SOLID)

    def best(self, places: Iterable[tuple[float, Rect]]) -> Rect:
        """The cheapest of the places, each of which comes with a price of its own."""
        cheapest, found = float("inf"), self.sheet
        for price, rect in sorted(places):
            if price >= cheapest:
                break
            if (cost := price + self.cost(rect)) < cheapest:
                cheapest, found = cost, rect
        return found
