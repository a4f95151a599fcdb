"""An atlas as shapes, from the land's top left corner, with where each thing on it lies."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from crowns_desktop.engine.maps.atlas import Atlas, Link, Mark, Whereabouts
from crowns_desktop.engine.maps.geometry import along, distance_to
from crowns_desktop.printing.layout.art import drawing
from crowns_desktop.printing.layout.shapes import Art, Box, Measure, Shape
from crowns_desktop.printing.maps import furniture, lettering
from crowns_desktop.printing.maps.collisions import Collisions, Rect
from crowns_desktop.printing.maps.furniture import BORDER, MILE
from crowns_desktop.printing.maps.lines import inked, wander
from crowns_desktop.printing.maps.scenery import scenery

MARKER = 26.0
_LANDMARK, _SETTLEMENT = 38.0, 46.0
_LEAST_SHARE = 0.55
"""How far drawings shrink with the mile."""
_BOWS = (0.06, -0.06, 0.12, -0.12, 0.2, -0.2, 0.3, -0.3)


@dataclass(frozen=True, eq=False)
class Layout:
    bounds: Rect
    shapes: tuple[Shape, ...]
    drawings: Mapping[str, Rect]
    words: Mapping[str, Rect]
    """The names of sites, and the captions."""
    lines: Mapping[str, tuple[complex, ...]]
    """Each route as it is drawn, from its start to its end."""
    camps: Mapping[str, complex]
    """Where the party's marker stands at each site."""
    mile: float

    def shapes_in(self, part: Rect) -> tuple[Shape, ...]:
        """They are few enough to paint them all."""
        return self.shapes

    def hit(self, point: complex, reach: float) -> str:
        """The id of what is at a point, or "". A line counts from `reach` away."""
        for key, rect in (*self.drawings.items(), *self.words.items()):
            if rect.holds(point):
                return key
        near = ((min(distance_to(point, part) for part in pairwise(line)), key) for key, line in self.lines.items())
        return min((pair for pair in near if pair[0] <= reach), default=(0, ""))[1]

    def party_at(self, party: Whereabouts) -> complex:
        """The party is shown even where its site or route is hidden: it knows where it stands."""
        route = party.route
        if route and route.id in self.lines:
            share = party.covered / route.miles
            return along(self.lines[route.id], share if party.site.id == route.start else 1 - share)
        return party.at * self.mile if route else self.camps.get(party.site.id, party.at * self.mile)


def marker(at: complex) -> list[Shape]:
    x, y = at.real, at.imag
    disc = Box(x - MARKER / 2, y - MARKER / 2, MARKER, MARKER, "card", "blood", MARKER / 2, 1.2)
    return [disc, Art("map-party", x, y, MARKER / 48 * 0.68, colour="card")]


@lru_cache(maxsize=64)
def _inked_part(name: str) -> Rect:
    """Of a drawing, in its own units and from its centre. A lake fills far less of its square than a tower."""
    source = drawing(name)
    ends = [points[-2:] for outline in source.outlines for _, points in outline.segments if points]
    across, down = [x - source.width / 2 for x, _ in ends], [y - source.height / 2 for _, y in ends]
    return Rect(min(across), min(down), max(across), max(down))


def _scale(mark: Mark, mile: float) -> float:
    return (_SETTLEMENT if mark.settled else _LANDMARK) * max(_LEAST_SHARE, mile / MILE) / drawing(mark.art).width


def _drawing(mark: Mark, mile: float) -> Rect:
    ink, scale = _inked_part(mark.art), _scale(mark, mile)
    return Rect.around(mark.at * mile, ink.width * scale + 5, ink.height * scale + 5)


def _site(mark: Mark, rect: Rect, mile: float) -> list[Shape]:
    at = rect.centre - _inked_part(mark.art).centre * _scale(mark, mile)
    art = Art(mark.art, at.real, at.imag, _scale(mark, mile), colour="blood" if mark.hidden else "ink")
    ring = Box(rect.left, rect.top, rect.width, rect.height, "blood", None, 6, 0.7, dashed=True)
    return [ring, art] if mark.hidden else [art]


def _between(points: tuple[complex, ...], *ends: Rect) -> tuple[complex, ...]:
    """The part of a line that is clear of the drawings at its ends; all of it, if they stand too close for that."""
    clear = tuple(point for point in points if not any(end.holds(point) for end in ends))
    return clear if len(clear) > 1 else points


def _line(route: Link, start: Rect, end: Rect, seed: int, occupied: Collisions) -> tuple[complex, ...]:
    """An off-road route may lead anywhere, so it bows to whichever side has least in its way."""
    # Seeded by where it starts and ends, since ids differ between two drops of one seed.
    key = f"{seed} {start.centre:.0f} {end.centre:.0f}"
    bows = _BOWS if route.way == "off-road" else (0,)
    lines = [_between(wander(start.centre, end.centre, bow, key), start, end) for bow in bows]

    def cost(line: tuple[complex, ...]) -> float:
        detour = sum(abs(b - a) for a, b in pairwise(line))
        return detour + sum(occupied.cost(Rect.around(point, 8, 8)) for point in line[4:-4:3])

    return min(lines, key=cost) if lines[1:] else lines[0]


@lru_cache(maxsize=8)
def lay_out(atlas: Atlas, measure: Measure, mile: float = MILE) -> Layout:
    width, height = atlas.width * mile, atlas.height * mile
    occupied = Collisions(Rect(2, 2, width - 2, height - 2))
    drawings = {site.id: _drawing(site, mile) for site in atlas.sites}
    for rect in drawings.values():
        occupied.take(rect)
    lines: dict[str, tuple[complex, ...]] = {}
    for route in sorted(atlas.routes, key=lambda route: route.way == "off-road"):
        lines[route.id] = _line(route, drawings[route.start], drawings[route.end], atlas.seed, occupied)
        occupied.take_line(lines[route.id][::2])

    top = furniture.title(atlas.name, occupied, measure)
    words: dict[str, Rect] = {}
    for caption in atlas.captions:
        words[caption.id], written = lettering.write_caption(caption, caption.at * mile, occupied, measure)
        top += written
    top.append(furniture.compass(occupied))
    for site in sorted(atlas.sites, key=lambda site: not site.settled):
        words[site.id], written = lettering.name_site(site, drawings[site.id], occupied, measure)
        top += written
    for route in atlas.routes:
        if route.miles:
            top += lettering.write_miles(route.miles, route.hidden, lines[route.id], occupied, measure)
    camps = {
        key: occupied.best(lettering.around(rect, MARKER - 6, MARKER - 6)).centre for key, rect in drawings.items()
    }

    legend, band = furniture.legend(atlas.routes, width, height, mile, measure)
    shapes = (
        *furniture.border(width, height, band, mile),
        *scenery(atlas.seed, occupied),
        *(path for route in atlas.routes for path in inked(lines[route.id], route.way, route.hidden)),
        *(shape for site in atlas.sites for shape in _site(site, drawings[site.id], mile)),
        *top,
        *furniture.scale_bar(height, mile),
        *legend,
    )
    bounds = Rect(-BORDER, -BORDER, width + BORDER, height + band + BORDER)
    return Layout(bounds, shapes, drawings, words, lines, camps, mile)
