"""The tufts of short strokes outside the walls, measured in squares.

One fixed pattern covers the whole plane, and a tuft of it is drawn if some floor is near. So the hatching beside a
wall depends on that wall alone, and stays put when the map changes elsewhere.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from crowns_desktop.printing.dungeons.outlines import Block, Line

REACH = 1.0
"""No stroke is further than this from a floor."""
_PITCH = 0.5
_PERIOD = 19
"""The pattern repeats after so many tufts."""
_GAP = 0.125
_PATCH = 16
"""Tufts along each side of a patch, which is painted or skipped as a whole."""
_NEAREST, _FURTHEST = 0.42, 0.66

Place = tuple[int, int]


class _Tuft(NamedTuple):
    """Measured from its place in the lattice."""

    centre: complex
    reach: float
    lines: tuple[Line, ...]


def _stroke(through: complex, way: complex, neighbours: list[complex], chance: Random) -> Line | None:
    """As much of a line as is nearer to its tuft's centre, at 0, than to any neighbour's, give or take a slip."""
    back, forth = -_PITCH * 0.6, _PITCH * 0.6
    for other in neighbours:
        slope, room = (way / other).real, 0.5 - (through / other).real
        if slope > 0:
            forth = min(forth, room / slope)
        elif slope < 0:
            back = max(back, room / slope)
    if forth - back < _GAP:
        return None
    return through + way * (back + chance.uniform(-0.01, 0.03)), through + way * (forth - chance.uniform(-0.01, 0.03))


@cache
def _pattern() -> dict[Place, _Tuft]:
    chance, places = Random(7), list(product(range(_PERIOD), repeat=2))
    centres = {place: complex(chance.uniform(-0.3, 0.3), chance.uniform(-0.3, 0.3)) * _PITCH for place in places}
    tufts = {}
    for (x, y), centre in centres.items():
        neighbours = [
            centres[(x + across) % _PERIOD, (y + down) % _PERIOD] + complex(across, down) * _PITCH - centre
            for across, down in product((-1, 0, 1), repeat=2)
            if across or down
        ]
        # Neighbours lean different ways, or their strokes would run together.
        way = cmath.rect(1, math.pi * ((7 * x + 11 * y) / _PERIOD + chance.uniform(-0.13, 0.13)))
        strokes = (_stroke(way * 1j * _GAP * rank, way, neighbours, chance) for rank in (-1.5, -0.5, 0.5, 1.5))
        lines = tuple((centre + start, centre + end) for start, end in filter(None, strokes))
        tufts[x, y] = _Tuft(centre, chance.uniform(_NEAREST, _FURTHEST), lines)
    return tufts


@lru_cache(maxsize=8192)
def _beside(block: Block) -> tuple[Place, ...]:
    pattern, around = _pattern(), block.grown(_FURTHEST + _PITCH * 0.3)
    columns = range(math.ceil(around.x / _PITCH), math.floor((around.x + around.width) / _PITCH) + 1)
    rows = range(math.ceil(around.y / _PITCH), math.floor((around.y + around.height) / _PITCH) + 1)
    places = []
    for x, y in product(columns, rows):
        tuft = pattern[x % _PERIOD, y % _PERIOD]
        if -_PITCH * 0.3 < block.distance_to(complex(x, y) * _PITCH + tuft.centre) < tuft.reach:
            places.append((x, y))
    return tuple(places)


def patches(floors: Iterable[Block]) -> list[tuple[Block, frozenset[Place]]]:
    """The tufts to draw, by the part of the plane that they cover. The floors must be painted over them."""
    found: defaultdict[Place, set[Place]] = defaultdict(set)
    for block in floors:
        for place in _beside(block):
            found[place[0] // _PATCH, place[1] // _PATCH].add(place)
    side = _PATCH * _PITCH
    return [(Block(x * side, y * side, side, side).grown(REACH), frozenset(found[x, y])) for x, y in sorted(found)]


def strokes(places: Iterable[Place]) -> list[Line]:
    pattern = _pattern()
    return [
        (at + start, at + end)
        for x, y in sorted(places)
        for at in (complex(x, y) * _PITCH,)
        for start, end in pattern[x % _PERIOD, y % _PERIOD].lines
    ]
