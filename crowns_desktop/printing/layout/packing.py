"""Fitting cards of mixed sizes onto pages of slots, and the lines along which to cut them apart."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

Size = tuple[int, int]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Spot:
    """Where the card at `index` lies, in slots. Its width and height are as it lies."""

    index: int
    x: int
    y: int
    width: int
    height: int
    turned: bool

    def cells(self) -> set[Cell]:
        return set(product(range(self.x, self.x + self.width), range(self.y, self.y + self.height)))


def pack(sizes: Sequence[Size], columns: int, rows: int) -> list[list[Spot]]:
    """Give each free slot, in reading order, the largest card left that fits. A card is turned only to fill a gap.

    Cards wait in one queue for each size, so a slot costs the same however many cards there are.
    """
    queues: defaultdict[Size, deque[int]] = defaultdict(deque)
    for index, size in enumerate(sizes):
        queues[size].append(index)
    largest_first = sorted(queues, key=lambda size: (size[0] * size[1], size[1]), reverse=True)
    pages: list[list[Spot]] = []
    while any(queues.values()):
        free = set(product(range(columns), range(rows)))
        page: list[Spot] = []
        choices = [(turned, size) for turned in (False, True) for size in largest_first if queues[size]]
        for y, x in product(range(rows), range(columns)):
            for turned, size in choices:
                if (x, y) not in free:
                    break
                width, height = reversed(size) if turned else size
                if queues[size] and x + width <= columns and y + height <= rows:
                    spot = Spot(queues[size][0], x, y, width, height, turned)
                    if (cells := spot.cells()) <= free:
                        free -= cells
                        queues[size].popleft()
                        page.append(spot)
        if not page:
            raise ValueError("a card is larger than the page")
        pages.append(page)
    return pages


def cut_lines(spots: Iterable[Spot]) -> list[tuple[Cell, Cell]]:
    """The ends of every cut. Neighbours share an edge, and edges in line make one cut."""
    across: set[Cell] = set()
    down: set[Cell] = set()
    for spot in spots:
        across.update(product((spot.y, spot.y + spot.height), range(spot.x, spot.x + spot.width)))
        down.update(product((spot.x, spot.x + spot.width), range(spot.y, spot.y + spot.height)))
    return [
        *(((start, y), (end, y)) for y, start, end in _runs(across)),
        *(((x, start), (x, end)) for x, start, end in _runs(down)),
    ]


def _runs(edges: set[Cell]) -> Iterator[tuple[int, int, int]]:
    for line, start in sorted(edges):
        if (line, start - 1) not in edges:
            end = start + 1
            while (line, end) in edges:
                end += 1
            yield line, start, end
