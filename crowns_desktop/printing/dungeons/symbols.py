"""The map's symbols. Each is placed and sized in squares, and comes out as shapes in points."""

from collections.abc import Iterable

from crowns_desktop.printing.dungeons.outlines import Line, Ring
from crowns_desktop.printing.dungeons.plan import Barrier
from crowns_desktop.printing.layout.art import drawing
from crowns_desktop.printing.layout.shapes import Area, Art, Box, Colour, Dot, Label, Shape, Strokes

SQUARE = 24.0
"""Points to a square."""
WALL = 3.0
_FINE = 1.2


def area(rings: Iterable[Ring], fill: Colour | None, stroke: Colour | None = None, weight: float = _FINE) -> Area:
    return Area(tuple(tuple(point * SQUARE for point in ring) for ring in rings), fill, stroke, weight)


def strokes(lines: Iterable[Line], colour: Colour, weight: float) -> Strokes:
    return Strokes(tuple((start * SQUARE, end * SQUARE) for start, end in lines), colour, weight)


def bar(at: complex, heading: complex, length: float, width: float) -> Ring:
    """A rectangle about a point, whose length lies along `heading`."""
    return tuple(at + heading * complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def disc(at: complex, radius: float, fill: Colour, stroke: Colour | None = "ink", weight: float = _FINE) -> Box:
    corner, side = (at - complex(radius, radius)) * SQUARE, 2 * radius * SQUARE
    return Box(corner.real, corner.imag, side, side, stroke, fill, side / 2, weight)


def letters(at: complex, text: str, height: float, colour: Colour = "ink") -> Label:
    size = height * SQUARE
    return Label(at.real * SQUARE, at.imag * SQUARE + size * 0.33, text, size, "bold", colour, "centre")


def emblem(at: complex, name: str, side: float, colour: Colour = "ink", fill: Colour = "card") -> Art:
    source = drawing(name)
    scale = side * SQUARE / max(source.width, source.height)
    return Art(name, at.real * SQUARE, at.imag * SQUARE, scale, colour=colour, fill=fill)


def column(at: complex) -> Box:
    return disc(at, 0.22, "card", weight=1.4)


def stairs(at: complex, downhill: complex, side: float = 1) -> Strokes:
    """The treads shorten as they go down."""
    treads = ((-0.38 + 0.19 * tread, 0.46 - 0.07 * tread) for tread in range(5))
    lines = ((at + downhill * side * complex(x, -y), at + downhill * side * complex(x, y)) for x, y in treads)
    return strokes(lines, "ink", _FINE)


def jambs(at: complex, heading: complex, gap: float) -> Area:
    depth = (1 - gap) / 2
    return area((bar(at + heading * side * (gap + depth) / 2, heading, 0.14, depth) for side in (1j, -1j)), "ink")


def way_in(at: complex, inward: complex) -> Area:
    return area([tuple(at + inward * corner for corner in (0.22, -0.2 + 0.24j, -0.08, -0.2 - 0.24j))], "ink")


def _door(barrier: Barrier, at: complex, heading: complex) -> list[Shape]:
    """An open one is swung back, and one that is locked or stuck has a keyhole."""
    fill: Colour = "ink" if barrier.symbol == "steel" else "card"
    leaves = [(1j, 0.36), (-1j, 0.36)] if barrier.symbol == "double" else [(1j, 0.72)]
    shapes: list[Shape] = [jambs(at, heading, 0.72)]
    for side, width in leaves:
        hinge, shut = at + heading * side * 0.36, -heading * side
        lying = (shut * 0.42 + heading * 0.9075) if barrier.cleared else shut
        length, thickness = (min(width, 0.52), 0.13) if barrier.cleared else (width, 0.3)
        shapes.append(area([bar(hinge + lying * length / 2, lying, length, thickness)], fill, "ink"))
    if barrier.fastened and not barrier.cleared:
        shapes.append(disc(at, 0.075, "card" if fill == "ink" else "ink", None))
    return shapes


def obstacle(barrier: Barrier, at: complex, heading: complex, side: float = 1) -> list[Shape]:
    """What the players have yet to find is in the colour of blood."""
    colour: Colour = "blood" if barrier.secret else "soft" if barrier.cleared else "ink"
    match barrier.symbol:
        case "trap":
            return [emblem(at, "trap", 0.86 * side, colour, "blush" if barrier.secret else "card")]
        case "concealed":
            wall = (at + heading * 0.5j * way for way in (1, -1))
            stubs = strokes(((end, end + (at - end) * 0.42) for end in wall), colour, WALL * 0.7)
            return [stubs, letters(at, "S", 0.68, colour)]
        case "portcullis":
            bars = ((at + heading * 1j * offset) * SQUARE for offset in (-0.27, 0, 0.27))
            return [Dot(one.real, one.imag, 1.7, not barrier.cleared, colour) for one in bars]
        case "opening":
            stones = ((-0.1 - 0.26j, 0.15), (0.1 + 0.27j, 0.14), (-0.2 + 0.12j, 0.1), (0.2 - 0.14j, 0.11), (0, 0.15))
            left = stones[:2] if barrier.cleared else stones
            return [disc(at + heading * offset, radius, "card", colour, 0.9) for offset, radius in left]
        case _:
            return _door(barrier, at, heading)


def partition(start: complex, end: complex) -> Area:
    """A square's length of wall, whose ends fill the corners that it makes."""
    return area([bar((start + end) / 2, end - start, 1 + WALL / SQUARE, WALL / SQUARE)], "ink")
