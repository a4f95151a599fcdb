"""Floors as polygons, joined and cut by Clipper. Everything here is measured in squares."""

import cmath
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pyclipper

Ring = tuple[complex, ...]
Line = tuple[complex, complex]

_UNITS = 1000
"""Clipper counts in whole numbers: so many to a square."""
_SIDES_OF_A_ROUND = 72


class Block(NamedTuple):
    """A rectangle of floor, or the ellipse within it."""

    x: float
    y: float
    width: float
    height: float
    round: bool = False

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def grown(self, by: float) -> "Block":
        return Block(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by, self.round)

    def distance_to(self, point: complex) -> float:
        """From its edge, and negative inside. For an ellipse it is measured along the radius."""
        off = point - self.centre
        if self.round:
            share = math.hypot(2 * off.real / self.width, 2 * off.imag / self.height)
            return abs(off) * (1 - 1 / share) if share else -min(self.width, self.height) / 2
        across, down = abs(off.real) - self.width / 2, abs(off.imag) - self.height / 2
        return math.hypot(across, down) if across > 0 and down > 0 else max(across, down)


@lru_cache(maxsize=8192)
def ring_of(block: Block) -> Ring:
    if block.round:
        turns = (cmath.rect(0.5, math.tau * side / _SIDES_OF_A_ROUND) for side in range(_SIDES_OF_A_ROUND))
        return tuple(block.centre + complex(turn.real * block.width, turn.imag * block.height) for turn in turns)
    corner = complex(block.x, block.y)
    return corner, corner + block.width, corner + complex(block.width, block.height), corner + 1j * block.height


def _whole(rings: Iterable[Ring]) -> list[list[tuple[int, int]]]:
    return [[(round(point.real * _UNITS), round(point.imag * _UNITS)) for point in ring] for ring in rings]


def _rings(paths: Iterable[Iterable[tuple[int, int]]]) -> tuple[Ring, ...]:
    return tuple(tuple(complex(x, y) / _UNITS for x, y in path) for path in paths)


def _clipped(operation: int, subject: Iterable[Ring], clip: Iterable[Ring]) -> tuple[Ring, ...]:
    clipper, subjects, clips = pyclipper.Pyclipper(), _whole(subject), _whole(clip)
    if not subjects:
        return ()
    clipper.AddPaths(subjects, pyclipper.PT_SUBJECT)
    if clips:
        clipper.AddPaths(clips, pyclipper.PT_CLIP)
    return _rings(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def union(rings: Iterable[Ring]) -> tuple[Ring, ...]:
    """Clipper can leave a seam between polygons that only touch, so they are made to overlap first."""
    hair = 2 / _UNITS
    return _offset(_offset(rings, hair, pyclipper.JT_MITER), -hair, pyclipper.JT_MITER)


def within(rings: Iterable[Ring], limits: Iterable[Ring]) -> tuple[Ring, ...]:
    return _clipped(pyclipper.CT_INTERSECTION, rings, limits)


def without(rings: Iterable[Ring], holes: Iterable[Ring]) -> tuple[Ring, ...]:
    return _clipped(pyclipper.CT_DIFFERENCE, rings, holes)


def _offset(rings: Iterable[Ring], by: float, join: int) -> tuple[Ring, ...]:
    offset = pyclipper.PyclipperOffset(arc_tolerance=4)
    offset.AddPaths(_whole(rings), join, pyclipper.ET_CLOSEDPOLYGON)
    return _rings(offset.Execute(by * _UNITS))


def grown(rings: Iterable[Ring], by: float) -> tuple[Ring, ...]:
    """With rounded corners. By less than nothing, it shrinks."""
    return _offset(rings, by, pyclipper.JT_ROUND)
