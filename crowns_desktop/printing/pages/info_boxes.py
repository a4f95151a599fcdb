"""A box on paper: a boxed card, which goes on in another box if it is too long for a page."""

from collections.abc import Iterator

from crowns_desktop.printing.layout import art
from crowns_desktop.printing.layout.blocks import Block, paragraph, shelves, size_for, space, stack, stacks
from crowns_desktop.printing.layout.shapes import Box, Dot, Label, Measure, Shape, Stroke, Style
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE
from crowns_desktop.views.pages import (
    Chips,
    Figure,
    Figures,
    Heading,
    InfoBox,
    Line,
    Member,
    Paragraph,
    Part,
    PartyTable,
)

_PAD = 6.0
_ART = 28.0
_DOT = 9.0
_DOTS_ACROSS = 10


def boxes(box: InfoBox, width: float, tallest: float, measure: Measure) -> list[Block]:
    """The insides of its boxes, padded. `boxed` draws the outline once a row's height is known."""
    room = width - 2 * _PAD
    blocks = [*_head(box, room, measure)]
    for part in box.parts:
        if lines := list(_part(part, room, measure)):
            blocks += (*lines, space(2.5))
    first, *rest = stacks(blocks, tallest - 2 * _PAD - 14) or [space(0)]
    again = paragraph(f"{box.title}, continued", room, 8, measure, "italic", "soft")[:1] if box.title else []
    insides = (first, *(stack([*again, more]) for more in rest))
    return [Block(width, inside.height + 2 * _PAD - 2.5, tuple(inside.at(_PAD, _PAD))) for inside in insides]


def boxed(inside: Block, height: float) -> Block:
    return Block(inside.width, height, (Box(0, 0, inside.width, height, radius=4, weight=0.7), *inside.shapes))


def _head(box: InfoBox, width: float, measure: Measure) -> Iterator[Block]:
    if not (box.title or box.subtitle):
        return
    left = _ART + 5 if box.art else 0
    under = " · ".join(filter(None, (box.subtitle, box.badge)))
    words = stack(
        [
            *paragraph(box.title, width - left, 11.5, measure, "bold"),
            *paragraph(under, width - left, 8, measure, "italic", "soft"),
        ]
    )
    drawing = (art.fit_art(box.art, 0, 0, _ART, _ART),) if box.art else ()
    yield Block(width, max(words.height, _ART if box.art else 0) + 3, (*drawing, *words.at(left, 0)))


def _part(part: Part, width: float, measure: Measure) -> Iterator[Block]:
    if isinstance(part, Figures):
        yield from shelves((_figure(figure, width, measure) for figure in part.figures), width)
    elif isinstance(part, Chips):
        if words := ", ".join(chip.label for chip in part.chips if chip.on):
            yield from paragraph(f"{part.label}: {words}" if part.label else words, width, 8.5, measure)
    elif isinstance(part, Paragraph):
        yield from paragraph(part.text, width, 8.5, measure, "italic" if part.soft else "regular")
    elif isinstance(part, Heading):
        yield from paragraph(part.text.upper(), width, 6.5, measure, "bold", "soft")
    elif isinstance(part, Line):
        yield from _line(part, width, measure)
    elif isinstance(part, PartyTable):
        yield from _party_table(part, width, measure)


def _figure(figure: Figure, width: float, measure: Measure) -> Block:
    label, size = (
        figure.label.upper(),
        size_for(figure.shown, width, 12 if len(figure.shown) < 9 else 9, SMALLEST_TYPE, "bold", measure),
    )
    across = max(measure(label, "bold") * 6, measure(figure.shown, "bold") * size)
    return Block(across, 22, (Label(0, 6, label, 6, "bold", "soft"), Label(0, 18, figure.shown, size, "bold")))


def _line(line: Line, width: float, measure: Measure) -> Iterator[Block]:
    total, marked = (line.dots.total, line.dots.marked) if line.dots else (0, 0)
    room = width - min(total, _DOTS_ACROSS) * _DOT - 3 if total else width
    dots = [
        Dot(room + 3 + (at % _DOTS_ACROSS + 0.5) * _DOT, 5.5 + at // _DOTS_ACROSS * _DOT, 3.4, at < marked)
        for at in range(total)
    ]
    name = stack(paragraph(line.name, room, 8.5, measure, "bold"))
    yield Block(width, max(name.height, -(-total // _DOTS_ACROSS) * _DOT), (*name.shapes, *dots))
    yield from paragraph(line.note, width, 8, measure, colour="soft")


def _party_table(table: PartyTable, width: float, measure: Measure) -> Iterator[Block]:
    across = min(62.0, width * 0.68 / max(1, len(table.columns)))
    names = width - across * len(table.columns)
    centres = {column: names + (at + 0.5) * across for at, column in enumerate(table.columns)}
    heads = (Label(centres[key], 6, label.upper(), 6, "bold", "soft", "centre") for key, label in table.columns.items())
    yield Block(width, 10, tuple(heads))
    for member in table.members:
        yield _member(member, width, names, centres, measure)


def _member(member: Member, width: float, names: float, centres: dict[str, float], measure: Measure) -> Block:
    left = 10 if member.follower else 0
    room = names - left - 4
    style: Style = "regular" if member.follower else "bold"
    name = paragraph(member.name, room, size_for(member.name, room, 9.5, 7.5, style, measure), measure, style)
    note = paragraph(" · ".join(filter(None, (member.note, member.troubles))), room, 7.5, measure, colour="soft")
    words = stack([space(1.5), *name, *note, space(2.5)])
    shapes: list[Shape] = [] if member.follower else [Stroke(0, 0, width, 0, "soft", 0.4)]
    shapes += words.at(left, 0)
    base = 14 if note else 10.5
    shapes += (Label(centres[one.column], base, one.shown, 9, align="centre") for one in member.figures if one.shown)
    return Block(width, words.height, tuple(shapes))
