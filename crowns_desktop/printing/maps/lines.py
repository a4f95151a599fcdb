"""Routes as wandering lines, with a hand for each way of going."""

from collections.abc import Sequence
from math import pi, sin, tau
from random import Random

from crowns_desktop.engine.maps.geometry import heading
from crowns_desktop.model.maps import Way
from crowns_desktop.printing.layout.shapes import Colour, Path

STEP = 2.0
_WIDEST_SWAY = 11.0
_HIDDEN = (5.0, 3.5)


def wander(start: complex, end: complex, bow: float, key: str) -> tuple[complex, ...]:
    """Points about `STEP` apart, bowed aside by a share of the length.

    The sway is small enough that routes which the dice keep apart stay apart.
    """
    chance, length = Random(key), abs(end - start)
    sway = min(0.065 * length, _WIDEST_SWAY)
    waves, first, second = chance.uniform(0.8, 1.2) * max(1, length / 110), chance.random(), chance.random()
    aside, steps = heading(start, end) * 1j, max(2, round(length / STEP))

    def point(share: float) -> complex:
        swing = 0.75 * sin(tau * (waves * share + first)) + 0.25 * sin(tau * (2.3 * waves * share + second))
        return start + (end - start) * share + aside * sin(pi * share) * (sway * swing + bow * length)

    return tuple(point(step / steps) for step in range(steps + 1))


def _beside(points: Sequence[complex], by: float, ripple: float = 0) -> tuple[complex, ...]:
    last = len(points) - 1
    return tuple(
        point + heading(points[max(0, n - 1)], points[min(last, n + 1)]) * 1j * (by + ripple * sin(n * tau / 6))
        for n, point in enumerate(points)
    )


def inked(points: tuple[complex, ...], way: Way, hidden: bool) -> list[Path]:
    if len(points) < 2:
        return []
    colour: Colour = "blood" if hidden else "arcane" if way == "water" else "ink"
    dashes = _HIDDEN if hidden else None
    match way:
        case "road":
            return [Path(_beside(points, side), colour, 0.8, dashes) for side in (-1.5, 1.5)]
        case "water":
            return [Path(_beside(points, side, 0.9), colour, 0.75, dashes) for side in (-1.4, 1.4)]
        case "tunnel":
            return [Path(points, colour, 0.7, dashes), Path(points, colour, 5, (0.8, 7.7 if hidden else 3.45))]
        case "trail":
            return [Path(points, colour, 1.1, dashes)]
        case "off-road":
            return [Path(points, colour, 1.9, (0, 4.5))]
