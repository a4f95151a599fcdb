"""Woods, hills and marsh, in whatever room is left. They mean nothing to the rules."""

from cmath import rect as polar
from math import tau
from random import Random

from crowns_desktop.printing.layout.shapes import Art
from crowns_desktop.printing.maps.collisions import Collisions, Rect

_AREA_PER_PATCH = 15_000
_PATCHES = (
    # The drawing, its scale, how close two may stand, and how many are tried.
    ("map-pine", 0.4, 10, 26),
    ("map-hill", 0.58, 19, 11),
    ("map-pine", 0.4, 10, 20),
    ("map-marsh", 0.42, 19, 7),
    ("map-hill", 0.58, 19, 8),
)


def scenery(seed: int, occupied: Collisions) -> list[Art]:
    """The same seed tries the same spots whatever is in the way, so an edit changes only the trees near it."""
    chance, sheet = Random(seed), occupied.sheet
    count = round(sheet.width * sheet.height / _AREA_PER_PATCH)
    centres: list[complex] = []
    grown: list[Art] = []
    for patch in range(count):
        spots = [complex(chance.uniform(0, sheet.right), chance.uniform(0, sheet.bottom)) for _ in range(6)]
        centres.append(max(spots, key=lambda spot: min((abs(spot - other) for other in centres), default=0)))
        name, scale, apart, tries = _PATCHES[patch % len(_PATCHES)]
        tried: list[complex] = []
        for _ in range(tries):
            away = polar(32 * chance.random() ** 0.6, chance.uniform(0, tau))
            at, size = centres[-1] + complex(away.real * 1.5, away.imag), scale * chance.uniform(0.85, 1.15)
            if all(abs(at - other) >= apart for other in tried):
                tried.append(at)
                if not occupied.cost(Rect.around(at, 48 * size + 4, 40 * size + 4)):
                    grown.append(Art(name, at.real, at.imag, size, colour="soft"))
    return sorted(grown, key=lambda art: art.y)
