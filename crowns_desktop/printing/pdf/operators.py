"""Shapes as PDF operators. reportlab's own calls spend most of their time formatting numbers.

The origin is at the top left, so a shape's y needs only its sign changed. Each shape sets the pen and the fill that it
uses and leaves nothing else changed, so its operators can be repeated anywhere.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from crowns_desktop.printing.layout.art import Segment, drawing, stroke_units
from crowns_desktop.printing.layout.shapes import Art, Box, Colour, Dot, Inset, Path, Stroke

_VERBS = {"move": "%.3f %.3f m", "line": "%.3f %.3f l", "curve": "%.3f %.3f %.3f %.3f %.3f %.3f c", "close": "h"}
_PAINT = {(True, True): "B", (True, False): "S", (False, True): "f", (False, False): "n"}
"""By whether a shape is stroked and whether it is filled."""
_ROUND_ENDS = "1 J 1 j"
_SQUARE_ENDS = "0 J 2 j"
_CIRCLE_HANDLE = 0.55228
"""The length of the handles of a quarter circle, in radii."""
_GLYPH_UNITS = 1000
"""Outlined text is written this many times too large, so that three decimals are enough."""


@dataclass(frozen=True, eq=False)
class Inks:
    """Each colour's red, green and blue, as operands."""

    rgb: dict[Colour, str]

    @classmethod
    def of(cls, codes: dict[Colour, str]) -> "Inks":
        return cls(
            {name: " ".join(f"{part / 255:.6g}" for part in bytes.fromhex(code)) for name, code in codes.items()}
        )

    def pen(self, colour: Colour, weight: float) -> str:
        return f"{self.rgb[colour]} RG {weight:.4f} w"

    def fill(self, colour: Colour) -> str:
        return f"{self.rgb[colour]} rg"


# Tiles differ in their words and drawings, but share their boxes, rules and dots.
@lru_cache(maxsize=1024)
def plain(shape: Box | Stroke | Dot, inks: Inks) -> str:
    match shape:
        case Box():
            return _box(shape, inks)
        case Stroke():
            ends = f"{shape.x1:.3f} {-shape.y1:.3f} m {shape.x2:.3f} {-shape.y2:.3f} l"
            return f"{inks.pen(shape.colour, shape.weight)} {ends} S"
        case Dot():
            side = 2 * shape.radius
            circle = _rounded(shape.x - shape.radius, -shape.y - shape.radius, side, side, shape.radius)
            return f"{inks.pen(shape.colour, 0.7)} {inks.fill(shape.colour if shape.marked else 'card')} {circle} B"


def _box(box: Box, inks: Inks) -> str:
    bottom = -box.y - box.height
    if box.radius:
        edge = _rounded(box.x, bottom, box.width, box.height, box.radius)
    else:
        edge = f"{box.x:.3f} {bottom:.3f} {box.width:.3f} {box.height:.3f} re"
    pen = inks.pen(box.stroke, box.weight) if box.stroke else ""
    fill = inks.fill(box.fill) if box.fill else ""
    painted = f"{pen} {fill} {edge} {_PAINT[bool(pen), bool(fill)]}"
    return f"[2.5 2] 0 d {painted} [] 0 d" if box.dashed else painted


def _rounded(left: float, bottom: float, width: float, height: float, radius: float) -> str:
    right, top, near = left + width, bottom + height, radius * (1 - _CIRCLE_HANDLE)
    segments: list[Segment] = [
        ("move", (left + radius, bottom)),
        ("line", (right - radius, bottom)),
        ("curve", (right - near, bottom, right, bottom + near, right, bottom + radius)),
        ("line", (right, top - radius)),
        ("curve", (right, top - near, right - near, top, right - radius, top)),
        ("line", (left + radius, top)),
        ("curve", (left + near, top, left, top - near, left, top - radius)),
        ("line", (left, bottom + radius)),
        ("curve", (left, bottom + near, left + near, bottom, left + radius, bottom)),
        ("close", ()),
    ]
    # A circle has no straight sides.
    return _traced(part for part in segments if part[0] != "line" or not width == height == 2 * radius)


def _traced(segments: Iterable[Segment]) -> str:
    return " ".join([_VERBS[verb] % points for verb, points in segments])


def path(shape: Path, inks: Inks) -> str:
    ends = _SQUARE_ENDS if shape.square_ends else _ROUND_ENDS
    dashes = " ".join(f"{length:.4f}" for length in shape.dashes or ())
    line = _traced(("line" if n else "move", (at.real, at.imag)) for n, at in enumerate(shape.points))
    pen = inks.pen(shape.colour, shape.weight)
    return f"q 1 0 0 -1 {shape.x:.3f} {-shape.y:.3f} cm {pen} {ends} [{dashes}] 0 d {line} S Q"


def glyphs(segments: Iterable[Segment], x: float, y: float, size: float) -> str:
    """Text as outlines, in the fill that is already set."""
    scale = size / _GLYPH_UNITS
    outline = _traced((verb, tuple(value * _GLYPH_UNITS for value in points)) for verb, points in segments)
    return f"q {scale:.8f} 0 0 {-scale:.8f} {x:.3f} {-y:.3f} cm {outline} f Q"


def enter_inset(inset: Inset) -> str:
    """The caller ends this with `Q`."""
    scale = "1" if inset.scale == 1 else f"{inset.scale:.6f}"
    turn = f"0 {scale} -{scale} 0" if inset.upright else f"{scale} 0 0 {scale}"
    return f"q {turn} {inset.x:.4f} {-inset.y:.4f} cm"


def enter_art(art: Art, inks: Inks) -> str:
    """Into a drawing's own units, with the pen that its form inherits. The caller ends this with `Q`."""
    source, scale = drawing(art.name), art.scale
    across, down = scale * source.width / 2, scale * source.height / 2
    if art.upright:
        matrix = f"0 {scale:.6f} {scale:.6f} 0 {art.x - down:.3f} {-art.y - across:.3f}"
    else:
        matrix = f"{scale:.6f} 0 0 {-scale:.6f} {art.x - across:.3f} {down - art.y:.3f}"
    return f"q {matrix} cm {inks.pen(art.colour, stroke_units(scale))}"


def form(name: str, ink: str, ground: str) -> str:
    """A drawing in its own units, given its two fills. It sets no pen, so that one copy serves every size."""
    fills = {"none": "", "ink": ink, "card": ground}
    outlines = (
        f"{fills[outline.fill]} {_traced(outline.segments)} {_PAINT[True, outline.fill != 'none']}"
        for outline in drawing(name).outlines
    )
    return "\n".join((_ROUND_ENDS, *outlines))
