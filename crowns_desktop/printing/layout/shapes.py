"""The few shapes that tiles and pages are made of: in points, from the top left, y downwards.

Colours are named, not given, so that the screen can follow its theme while paper stays black on white.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

INCH = 72.0

Colour = Literal[
    "ink", "soft", "line", "card", "slot", "blood", "blush", "arcane", "gold", "glow", "flame", "water", "unseen"
]
Style = Literal["regular", "bold", "italic"]
Measure = Callable[[str, Style], float]
"""The width of a text set at one point. Each painter supplies its own."""


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    stroke: Colour | None = "ink"
    fill: Colour | None = None
    radius: float = 0
    weight: float = 1
    dashed: bool = False

    DASHES: ClassVar = (2.5, 2.0)


@dataclass(frozen=True)
class Stroke:
    x1: float
    y1: float
    x2: float
    y2: float
    colour: Colour = "ink"
    weight: float = 0.5


@dataclass(frozen=True)
class Dot:
    """A usage dot, by its centre."""

    x: float
    y: float
    radius: float
    marked: bool
    colour: Colour = "ink"

    WEIGHT: ClassVar = 0.7


@dataclass(frozen=True)
class Label:
    """One line of text, by the point on its baseline that `align` names."""

    x: float
    y: float
    text: str
    size: float
    style: Style = "regular"
    colour: Colour = "ink"
    align: Literal["left", "centre", "right"] = "left"

    def left(self, width: float) -> float:
        """Where it begins, given its width at one point."""
        return self.x - {"left": 0.0, "centre": 0.5, "right": 1.0}[self.align] * width * self.size


@dataclass(frozen=True)
class Art:
    """A drawing by its centre, `scale` points to each of its units; `upright` turns it a quarter anticlockwise."""

    name: str
    x: float
    y: float
    scale: float
    upright: bool = False
    colour: Colour = "ink"
    fill: Colour = "card"


@dataclass(frozen=True)
class Picture:
    """A JPEG that fills its box."""

    x: float
    y: float
    width: float
    height: float
    image: bytes


@dataclass(frozen=True)
class Path:
    """A line through many points, each a complex number measured from `x` and `y`."""

    points: tuple[complex, ...]
    colour: Colour = "ink"
    weight: float = 1
    dashes: tuple[float, float] | None = None
    """The lengths drawn and left out. With nothing drawn, the line is a row of round dots."""
    x: float = 0
    y: float = 0

    @property
    def square_ends(self) -> bool:
        return bool(self.dashes and self.dashes[0])


@dataclass(frozen=True, eq=False)
class Area:
    """Polygons with sharp corners. A ring inside another is a hole. Painters remember it by its identity."""

    rings: tuple[tuple[complex, ...], ...]
    fill: Colour | None
    stroke: Colour | None = None
    weight: float = 1


@dataclass(frozen=True, eq=False)
class Strokes:
    """Many straight lines with flat ends, drawn at once. Painters remember it by its identity."""

    lines: tuple[tuple[complex, complex], ...]
    colour: Colour = "ink"
    weight: float = 0.5


@dataclass(frozen=True)
class Inset:
    """Shapes with an origin and a scale of their own; `upright` turns them a quarter anticlockwise about it."""

    x: float
    y: float
    scale: float
    shapes: tuple["Shape", ...]
    upright: bool = False
    clip: tuple[float, float, float, float] | None = None
    """On a page, the left, top, right and bottom of all that shows, in its own measure."""


@dataclass(frozen=True)
class FormField:
    """A place to type or tick, which only a PDF has. A ticked `dot` or `cross` has some value."""

    x: float
    y: float
    width: float
    height: float
    name: str = ""
    label: str = ""
    """For a tooltip or a screen reader."""
    kind: Literal["line", "lines", "dot", "cross", "hidden"] = "line"
    value: str = ""
    size: float = 10
    style: Style = "regular"
    colour: Colour = "ink"
    align: Literal["left", "centre"] = "left"

    @property
    def is_box(self) -> bool:
        return self.kind in ("dot", "cross")


Shape = Box | Stroke | Dot | Label | Art | Picture | Path | Area | Strokes | Inset | FormField
