"""Fitting cards of mixed sizes onto pages of slots, and the lines along which to cut them apart."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

Size = tuple[int, int]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Spot:
    """Where the card at `index` lies, in slots."""

    index: int
    x: int
    y: int
    width: int
    height: int

    def cells(self) -> set[Cell]:
        return set(product(range(self.x, self.x + self.width), range(self.y, self.y + self.height)))


def pack(sizes: Sequence[Size], columns: int, rows: int, first_rows: int | None = None) -> list[list[Spot]]:
    """Give each free slot, in reading order, the largest card left that fits. No card is turned.

    With `first_rows`, the first page is partly used already, and may take none of them.
    Cards wait in one queue for each size, so a slot costs the same however many cards there are.
    """
    if any(width > columns or height > rows for width, height in sizes):
        raise ValueError("a card is larger than the page")
    queues: defaultdict[Size, deque[int]] = defaultdict(deque)
    for index, size in enumerate(sizes):
        queues[size].append(index)
    largest_first = sorted(queues, key=lambda size: (size[0] * size[1], size[1]), reverse=True)
    pages: list[list[Spot]] = []
    while any(queues.values()):
        down = rows if pages or first_rows is None else first_rows
        free = set(product(range(columns), range(down)))
        page: list[Spot] = []
        for y, x in product(range(down), range(columns)):
            for size in largest_first:
                if (x, y) not in free:
                    break
                if queues[size] and (cells := (spot := Spot(queues[size][0], x, y, *size)).cells()) <= free:
                    free -= cells
                    queues[size].popleft()
                    page.append(spot)
        pages.append(page)
    return pages


def free_cells(spots: Iterable[Spot], columns: int, rows: int) -> list[Cell]:
    """In reading order."""
    taken = {cell for spot in spots for cell in spot.cells()}
    return [(x, y) for y, x in product(range(rows), range(columns)) if (x, y) not in taken]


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
