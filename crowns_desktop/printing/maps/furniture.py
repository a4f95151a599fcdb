"""What surrounds the land: the border, the title, the compass, the scale bar and the legend."""

from collections.abc import Iterable
from math import ceil
from typing import get_args

from crowns_desktop.engine.maps.atlas import Link
from crowns_desktop.model.maps import Way
from crowns_desktop.printing.layout.shapes import Art, Box, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.typeset import fit
from crowns_desktop.printing.maps.collisions import Collisions, Rect
from crowns_desktop.printing.maps.lettering import SMALLEST_LETTERING
from crowns_desktop.printing.maps.lines import STEP, inked

MILE = 14.0
"""Points to the mile, unless a large map must fit a page."""
BORDER = 7.0
BAND = 26.0
"""The strip under the land that holds the scale bar and the legend."""
_LEGEND_ROW = 14.0
DEEPEST_BAND = BAND + _LEGEND_ROW * (len(get_args(Way)) + 1)
_WATCH = 6
_COMPASS = 58


def border(width: float, height: float, band: float, mile: float) -> list[Shape]:
    """A double rule, chequered every three miles."""
    outer = Box(-BORDER, -BORDER, width + 2 * BORDER, height + band + 2 * BORDER, fill="card", weight=1.5)
    shapes: list[Shape] = [outer, Box(-3, -3, width + 6, height + 6, weight=0.6), Box(0, 0, width, height, weight=0.6)]
    pace = mile * _WATCH / 2
    for x in (2 * pace * n for n in range(ceil(width / pace / 2))):
        shapes += (Box(x, y, min(pace, width - x), 3, None, "soft") for y in (-3, height))
    for y in (2 * pace * n for n in range(ceil(height / pace / 2))):
        shapes += (Box(x, y, 3, min(pace, height - y), None, "soft") for x in (-3, width))
    return shapes


def title(name: str, occupied: Collisions, measure: Measure) -> list[Shape]:
    """A cartouche that hangs from the top border."""
    sheet = occupied.sheet
    fitted = fit(name, sheet.width * 0.6, 1, 15, SMALLEST_LETTERING, "bold", measure)
    half, middle = measure(fitted.lines[0], "bold") * fitted.size / 2 + 18, sheet.centre.real
    occupied.take(Rect(middle - half - 2, -BORDER, middle + half + 2, 21))
    return [
        Box(middle - half, -BORDER, 2 * half, 26, fill="card", weight=1.2),
        Box(middle - half + 3, 3 - BORDER, 2 * half - 6, 20, weight=0.5),
        Label(middle, 6 + fitted.size / 3, fitted.lines[0], fitted.size, "bold", align="centre"),
    ]


def compass(occupied: Collisions) -> Art:
    """In a free corner, or else the freest stretch of the edge."""
    sheet, room = occupied.sheet, _COMPASS + 14
    span = complex(sheet.width - room, sheet.height - room)
    shares = [n / 12 for n in range(13)]
    edge = {spot for share in shares for end in (0, 1) for spot in ((share, end), (end, share))}
    rect = occupied.best(
        (
            min(x, 1 - x) + min(y, 1 - y) - x / 50 - y / 100,
            Rect.around(
                complex(sheet.left + room / 2 + span.real * x, sheet.top + room / 2 + span.imag * y), room - 2, room - 2
            ),
        )
        for x, y in edge
    )
    occupied.take(Rect.around(rect.centre, _COMPASS, _COMPASS))
    return Art("map-compass", rect.centre.real, rect.centre.imag, _COMPASS / 48)


def scale_bar(height: float, mile: float) -> list[Shape]:
    y, end = height + 15, 8 + _WATCH * mile
    shapes: list[Shape] = [
        Box(8 + n * mile, y, mile, 4, fill="card" if n % 2 else "ink", weight=0.6) for n in range(_WATCH)
    ]
    shapes += (Stroke(x, y - 3, x, y + 7, weight=0.7) for x in (8, end))
    return [*shapes, Label(end + 6, y + 5.5, f"{_WATCH} miles", 10, "italic")]


def legend(
    routes: Iterable[Link], width: float, height: float, mile: float, measure: Measure
) -> tuple[list[Shape], float]:
    """A sample of each kind of line that is on this map, from the right edge, and the depth of the band.

    On a narrow map it takes further rows, under the scale bar.
    """
    shown = list(routes)
    samples: list[tuple[str, Way, bool]] = [
        (way, way, False) for way in get_args(Way) if any(route.way == way for route in shown)
    ]
    if any(route.hidden for route in shown):
        samples.append(("hidden", "trail", True))
    shapes: list[Shape] = []
    x, band, left = width - 6, BAND, _WATCH * mile + 56
    for word, way, hidden in reversed(samples):
        lettered = measure(word, "italic") * 10 + 5
        if x - lettered - 11 * STEP < left:
            x, band, left = width - 6, band + _LEGEND_ROW, 6
        y = height + band - 9
        shapes.append(Label(x, y + 3.5, word, 10, "italic", align="right"))
        shapes += inked(tuple(complex(x - lettered - n * STEP, y) for n in range(12)), way, hidden)
        x -= lettered + 11 * STEP + 12
    return shapes, band
