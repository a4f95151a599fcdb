"""Our SVG drawings, read into plain outlines that either painter can trace."""

import io
from dataclasses import dataclass
from functools import cache
from typing import Literal

import svgelements as svg

import crowns_resources
from crowns_desktop.printing.shapes import Art, Colour, Picture

WEIGHT = 0.95
"""The stroke of a drawing at its usual size, in points."""
_PLACEHOLDER = "bundle"

Segment = tuple[Literal["move", "line", "curve", "close"], tuple[float, ...]]


@dataclass(frozen=True)
class Outline:
    segments: tuple[Segment, ...]
    fill: Literal["none", "card", "ink"]


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    outlines: tuple[Outline, ...]


@cache
def drawing(name: str) -> Drawing:
    """A drawing in its own units. A name that this version lacks gives a plain bundle."""
    source = crowns_resources.art(name if name in crowns_resources.art_names() else _PLACEHOLDER)
    document = svg.SVG.parse(io.StringIO(source))
    outlines = tuple(_outline(element) for element in document.elements() if isinstance(element, svg.Shape))
    return Drawing(document.width, document.height, outlines)


def _outline(element: svg.Shape) -> Outline:
    path = svg.Path(element)
    path.reify()
    segments: list[Segment] = []
    for part in path:
        if isinstance(part, svg.Move | svg.Line):
            segments.append(("move" if isinstance(part, svg.Move) else "line", (part.end.x, part.end.y)))
        elif isinstance(part, svg.Close):
            segments.append(("close", ()))
        elif isinstance(part, svg.QuadraticBezier):
            handles = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            segments.append(_curve(*handles, part.end))
        else:
            cubics = part.as_cubic_curves(6) if isinstance(part, svg.Arc) else (part,)
            segments.extend(_curve(cubic.control1, cubic.control2, cubic.end) for cubic in cubics)
    if element.fill.value is None:
        return Outline(tuple(segments), "none")
    return Outline(tuple(segments), "card" if element.fill.red > 127 else "ink")


def _curve(*points: svg.Point) -> Segment:
    return "curve", tuple(value for point in points for value in (point.x, point.y))


def stroke_units(scale: float) -> float:
    """The stroke in a drawing's own units: the same weight on every tile, finer only for small emblems."""
    return min(WEIGHT / scale, 1.7)


def fit_art(
    name: str, x: float, y: float, width: float, height: float, colour: Colour = "ink", fill: Colour = "card"
) -> Art:
    """A drawing as large as fits a box. Long art stands up in a tall box."""
    tall = height > 1.4 * width
    if tall and f"{name}-tall" in crowns_resources.art_names():
        name = f"{name}-tall"
    art = drawing(name)
    upright = tall and art.width > art.height
    across, down = (art.height, art.width) if upright else (art.width, art.height)
    return Art(name, x + width / 2, y + height / 2, min(width / across, height / down), upright, colour, fill)


def fit_picture(image: bytes, x: float, y: float, width: float, height: float) -> Picture:
    """A picture as large as fits a box, in its own proportions."""
    from PIL import Image

    across, down = Image.open(io.BytesIO(image)).size
    scale = min(width / across, height / down)
    return Picture(
        x + (width - across * scale) / 2, y + (height - down * scale) / 2, across * scale, down * scale, image
    )
