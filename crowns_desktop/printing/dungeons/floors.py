"""Where a plan has floor, how its passages meet its rooms, and where floors touch without a way through."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from crowns_desktop.printing.dungeons.outlines import Block, Line
from crowns_desktop.printing.dungeons.plan import Plan, Way

SIDES = (1, 1j, -1, -1j)


def square_at(middle: complex) -> Block:
    return Block(middle.real - 0.5, middle.imag - 0.5, 1, 1)


def _in_box(block: Block, point: complex) -> bool:
    return block.x < point.real < block.x + block.width and block.y < point.imag < block.y + block.height


@lru_cache(maxsize=4096)
def _rim(block: Block) -> tuple[tuple[complex, complex], ...]:
    """The middle of each square along a box's sides, with the direction out of it."""
    first, last = complex(block.x + 0.5, block.y + 0.5), complex(block.width - 1, block.height - 1)
    across = ((first + x + y, out) for x in range(int(block.width)) for y, out in ((0, -1j), (1j * last.imag, 1j)))
    down = ((first + x + 1j * y, out) for y in range(int(block.height)) for x, out in ((0, -1), (last.real, 1)))
    return (*across, *down)


@dataclass(frozen=True)
class Course:
    """A passage as it lies on the grid."""

    way: Way
    steps: tuple[complex, ...]
    """The middles of its squares, with a square of each room that it reaches."""
    blocks: tuple[Block, ...]
    mouth: complex | None
    """The direction in which it leaves the map, if it does."""

    def heading(self, at: complex) -> complex:
        """Of a walk from its start, at the step nearest to a point."""
        if len(self.steps) < 2:
            return 1
        before, after = min(pairwise(self.steps), key=lambda pair: abs((pair[0] + pair[1]) / 2 - at))
        return (after - before) / abs(after - before) if after != before else 1


def _entry(room: Block | None, squares: tuple[complex, ...]) -> list[complex]:
    """The square of a room that the first of `squares` opens into: straight on, if there is a choice."""
    straight = squares[0] - squares[1] if squares[1:] else 0
    beside = (squares[0] + side for side in sorted(SIDES, key=lambda side: side != straight))
    return [square for square in beside if room and _in_box(room, square)][:1]


def _throat(room: Block, inside: complex, outside: complex) -> Block:
    """The floor that carries a passage from a round room's box to its curve."""
    across = inside.imag == outside.imag
    far = complex(room.centre.real, inside.imag) if across else complex(inside.real, room.centre.imag)
    edge = (inside + outside) / 2
    if across:
        return Block(min(edge.real, far.real), inside.imag - 0.5, abs(far - edge), 1)
    return Block(inside.real - 0.5, min(edge.imag, far.imag), 1, abs(far - edge))


@lru_cache(maxsize=4096)
def course_of(way: Way, start: Block | None, end: Block | None) -> Course:
    if way.squares:
        first, last = _entry(start, way.squares), _entry(end, way.squares[::-1])
        steps = (*first, *way.squares, *last)
    else:
        steps = way.doorway
        first, last = list(steps[:1]), list(steps[1:])
    blocks = [square_at(square) for square in way.squares]
    if start and start.round and first:
        blocks.append(_throat(start, steps[0], steps[1]))
    if end and end.round and last:
        blocks.append(_throat(end, steps[-1], steps[-2]))
    return Course(way, steps, tuple(blocks), steps[-1] - steps[-2] if way.goes_on and len(steps) > 1 else None)


def partitions(plan: Plan, courses: list[Course]) -> Iterator[Line]:
    """The walls that have floor on both sides, which no outline would show."""
    boxes = [one.block for one in plan.chambers if one.block and not one.block.round]
    edges = {square + out / 2: out for block in boxes for square, out in _rim(block) if out in (1, 1j)}
    facing = {square + out / 2 for block in boxes for square, out in _rim(block) if out in (-1, -1j)}
    for square in (square for way in plan.ways for square in way.squares):
        edges |= {square + 0.5: 1, square + 0.5j: 1j}
        facing |= {square - 0.5, square - 0.5j}
    facing -= {(before + after) / 2 for course in courses for before, after in pairwise(course.steps)}
    return ((edge - out * 0.5j, edge + out * 0.5j) for edge, out in edges.items() if edge in facing)


def grid_lines(block: Block) -> Iterator[Line]:
    def reach(off: float, half: float, other_half: float) -> float:
        return other_half * math.sqrt(max(0, 1 - (off / half) ** 2)) if block.round else other_half

    centre, across, down = block.centre, block.width / 2, block.height / 2
    for x in range(math.ceil(block.x), math.floor(block.x + block.width) + 1):
        half = reach(x - centre.real, across, down)
        yield complex(x, centre.imag - half), complex(x, centre.imag + half)
    for y in range(math.ceil(block.y), math.floor(block.y + block.height) + 1):
        half = reach(y - centre.imag, down, across)
        yield complex(centre.real - half, y), complex(centre.real + half, y)
