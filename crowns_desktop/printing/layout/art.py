"""Our SVG drawings, read into plain outlines that either painter can trace.

They hold only paths, of the absolute commands M, L, C, Q and Z, each with its own letter.
"""

import io
import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

import crowns_resources
from crowns_desktop.printing.layout.shapes import Art, Colour, Picture

WEIGHT = 0.95
"""The stroke of a drawing at its usual size, in points."""
_PLACEHOLDER = "bundle"

Verb = Literal["move", "line", "curve", "close"]
Fill = Literal["none", "card", "ink"]
Segment = tuple[Verb, tuple[float, ...]]

_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_VERBS: dict[str, Verb] = {"M": "move", "L": "line", "C": "curve", "Q": "curve", "Z": "close"}
_FILLS: dict[str, Fill] = {"none": "none", "#fff": "card", "#000": "ink"}


@dataclass(frozen=True)
class Outline:
    segments: tuple[Segment, ...]
    fill: Fill


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    outlines: tuple[Outline, ...]


def is_drawn(name: str) -> bool:
    """There is a drawing of the thing itself, and not only the plain bundle."""
    return name != _PLACEHOLDER and name in crowns_resources.art_names()


@cache
def drawing(name: str) -> Drawing:
    """A drawing in its own units. A name that this version lacks gives a plain bundle."""
    source = crowns_resources.art(name if name in crowns_resources.art_names() else _PLACEHOLDER)
    head, *paths = source.split("<path")
    width, height = map(float, dict(_ATTRIBUTE.findall(head))["viewBox"].split()[2:])
    return Drawing(width, height, tuple(_outline(dict(_ATTRIBUTE.findall(path))) for path in paths))


def _outline(attributes: dict[str, str]) -> Outline:
    segments: list[Segment] = []
    for command, numbers in _COMMAND.findall(attributes["d"]):
        points = tuple(map(float, numbers.split()))
        if command == "Q":
            points = _as_cubic(*segments[-1][1][-2:], *points)
        segments.append((_VERBS[command], points))
    return Outline(tuple(segments), _FILLS[attributes.get("fill", "#fff")])


def _as_cubic(x0: float, y0: float, x1: float, y1: float, x2: float, y2: float) -> tuple[float, ...]:
    """The handles and the end of the cubic curve that equals a quadratic one."""
    return (x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3, x2, y2


def stroke_units(scale: float) -> float:
    """The stroke in a drawing's own units: the same weight on every tile, finer only for small emblems."""
    return min(WEIGHT / scale, 1.7)


def fit_art(
    name: str, x: float, y: float, width: float, height: float, colour: Colour = "ink", fill: Colour = "card"
) -> Art:
    """A drawing as large as fits a box. A long box takes its `-tall` or `-wide` variant, and long art can stand up."""
    tall, wide = height > 1.4 * width, width > 2.2 * height
    variants = (f"{name}-tall", f"{name}-wide") if tall else (f"{name}-wide",) if wide else ()
    name = next((variant for variant in variants if variant in crowns_resources.art_names()), name)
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
