"""Pieces of a page that are laid out alone, from their own top left corner, and then put together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from crowns_desktop.printing.layout.shapes import Area, Colour, Inset, Label, Measure, Shape, Stroke, Strokes, Style
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, TIGHT, Fitted, fit, wrap

LEADING = 1.25
GUTTER = 12.0
HEADING = 14.0


@dataclass(frozen=True)
class Block:
    """Shapes that stay together on one page."""

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()

    def at(self, x: float, y: float) -> Iterator[Shape]:
        return moved(self.shapes, x, y)


def moved(shapes: Iterable[Shape], x: float, y: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Stroke):
            yield replace(shape, x1=shape.x1 + x, y1=shape.y1 + y, x2=shape.x2 + x, y2=shape.y2 + y)
        elif isinstance(shape, Area | Strokes):
            yield Inset(x, y, 1, (shape,))
        else:
            yield replace(shape, x=shape.x + x, y=shape.y + y)


def space(height: float) -> Block:
    return Block(0, height)


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def stack(blocks: Sequence[Block]) -> Block:
    shapes: list[Shape] = []
    y = 0.0
    for block in blocks:
        shapes += block.at(0, y)
        y += block.height
    return Block(max((block.width for block in blocks), default=0), y, tuple(shapes))


def beside(blocks: Sequence[Block], gap: float = GUTTER) -> Block:
    shapes: list[Shape] = []
    x = 0.0
    for block in blocks:
        shapes += block.at(x, 0)
        x += block.width + gap
    return Block(x - gap, max(block.height for block in blocks), tuple(shapes))


def stacks(blocks: Iterable[Block], tallest: float) -> list[Block]:
    """The blocks in as few stacks as keep under a height, so that a long text can break between pages."""
    groups: list[list[Block]] = []
    for block in blocks:
        if not groups or height_of(groups[-1]) + block.height > tallest:
            groups.append([])
        groups[-1].append(block)
    return [stack(group) for group in groups]


def shelves(blocks: Iterable[Block], width: float) -> list[Block]:
    """The blocks side by side, in as many rows as it takes."""
    rows: list[list[Block]] = []
    for block in blocks:
        # Columns that share the width exactly can add up to a hair more.
        if not rows or sum(other.width + GUTTER for other in rows[-1]) + block.width > width + 0.01:
            rows.append([])
        rows[-1].append(block)
    return [beside(row) for row in rows]


def column_width(width: float, columns: int, gap: float = GUTTER) -> float:
    return (width - gap * (columns - 1)) / columns


def paragraph(
    text: str, width: float, size: float, measure: Measure, style: Style = "regular", colour: Colour = "ink"
) -> list[Block]:
    """A block for each line of the text."""
    return [_line(line, width, size, style, colour) for line in wrap(text, width, size, style, measure)]


def run_in(
    label: str, text: str, width: float, size: float, measure: Measure, style: Style = "regular", colour: Colour = "ink"
) -> list[Block]:
    """A paragraph that begins with a few words in bold."""
    *above, last = wrap(label, width, size, "bold", measure) or [""]
    indent = (measure(last, "bold") + 0.45) * size
    first, *rest = wrap(text, width, size, style, measure, (width - indent,)) or [""]
    shared = Label(0, size * 0.92, last, size, "bold"), Label(indent, size * 0.92, first, size, style, colour)
    return [
        *(_line(line, width, size, "bold", "ink") for line in above),
        Block(width, size * LEADING, shared),
        *(_line(line, width, size, style, colour) for line in rest),
    ]


def _line(text: str, width: float, size: float, style: Style, colour: Colour) -> Block:
    return Block(width, size * LEADING, (Label(0, size * 0.92, text, size, style, colour),))


def set_tight(text: Fitted, width: float, style: Style = "regular", colour: Colour = "ink") -> Block:
    pitch = text.size * TIGHT
    labels = (
        Label(0, text.size * 0.85 + at * pitch, line, text.size, style, colour) for at, line in enumerate(text.lines)
    )
    return Block(width, len(text.lines) * pitch, tuple(labels))


def size_for(text: str, width: float, largest: float, smallest: float, style: Style, measure: Measure) -> float:
    """The largest size at which the text takes one line, or else the smallest."""
    return fit(text, width, 1, largest, smallest, style, measure).size


def heading(title: str, width: float, measure: Measure, ruled: bool = True) -> Block:
    """A section's title in capitals, with a hairline across the rest of its width."""
    text = title.upper()
    size = size_for(text, width, 8, SMALLEST_TYPE, "bold", measure)
    shapes: list[Shape] = [Label(0, 9, text, size, "bold", "soft")]
    end = measure(text, "bold") * size + 6
    if ruled and end < width:
        shapes.append(Stroke(end, 6.4, width, 6.4, "soft", 0.4))
    return Block(width, HEADING, tuple(shapes))
