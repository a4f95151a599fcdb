"""Laying out painted words and real controls together, with no widget or QLayout for anything that is only read.

An element is a function from the width that there is room for to the block that it makes there.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from crowns_desktop.printing.layout.shapes import Style
from crowns_ui import painting
from crowns_ui.widgets import prose
from crowns_ui.widgets.flow import bottom_of, flow


class Mark(NamedTuple):
    """Something painted in a rectangle."""

    paint: Callable[[QPainter, QRect], object]
    words: str = ""
    """What a screen reader says for it."""
    hint: str = ""


class Block(NamedTuple):
    width: int
    height: int
    contents: Sequence[tuple[QRect, Mark | QWidget]] = ()
    """In reading order."""

    def at(self, left: int, top: int) -> list[tuple[QRect, Mark | QWidget]]:
        return [(rect.translated(left, top), thing) for rect, thing in self.contents]


Element = Callable[[int], Block]


def _single(width: int, height: int, thing: Mark | QWidget) -> Block:
    return Block(width, height, [(QRect(0, 0, width, height), thing)])


def space(width: int = 0, height: int = 0) -> Element:
    return lambda room: Block(width, height)


def painted(width: int, height: int, mark: Mark) -> Element:
    return lambda room: _single(min(width, room), height, mark)


def text(words: str, size: int, style: Style = "regular", colour: str = "ink") -> Element:
    """One line, cut short if it does not fit."""

    def paint(painter: QPainter, rect: QRect) -> None:
        painting.text(painter, rect.adjusted(0, 0, 2, 0), words, size, style, colour)

    return painted(painting.text_width(words, size, style) - 2, painting.line_height(size), Mark(paint, words))


def paragraph(words: str, size: int, style: Style = "regular", colour: str = "ink") -> Element:
    def paint(painter: QPainter, rect: QRect) -> None:
        prose.paint(painter, rect.topLeft(), rect.width(), words, size, style, colour)

    if not words:
        return space()
    return lambda room: _single(room, prose.height(words, room, size, style), Mark(paint, words))


def control(widget: QWidget) -> Element:
    """At the size that it asks for."""

    def lay_out(room: int) -> Block:
        size = widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize())
        return _single(min(size.width(), room), size.height(), widget)

    return lay_out


def growing(widget: QWidget) -> Element:
    """A control that takes the whole width, and sets its own height to suit."""

    def lay_out(room: int) -> Block:
        widget.resize(room, widget.height())
        widget.show()
        return _single(room, widget.height(), widget)

    return lay_out


def _padded(element: Element, left: int, top: int, right: int, bottom: int, room: int) -> Block:
    block = element(room - left - right)
    return Block(block.width + left + right, block.height + top + bottom, block.at(left, top))


def padded(element: Element, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Element:
    return partial(_padded, element, left, top, right, bottom)


def widened(element: Element, width: int) -> Element:
    return lambda room: element(width)._replace(width=width)


def backed(element: Element, mark: Mark) -> Element:
    """With a mark of the same size behind it."""

    def lay_out(room: int) -> Block:
        width, height, contents = element(room)
        return Block(width, height, [(QRect(0, 0, width, height), mark), *contents])

    return lay_out


def stacked(elements: Iterable[Element], gap: int = 0) -> Element:
    """One under another. Those of no height leave no gap."""
    elements = list(elements)

    def lay_out(room: int) -> Block:
        contents, width, top = [], 0, 0
        for element in elements:
            if (block := element(room)).height:
                contents += block.at(0, top)
                width, top = max(width, block.width), top + block.height + gap
        return Block(width, max(0, top - gap), contents)

    return lay_out


def beside(elements: Sequence[Element], gap: int = 0, fill: int | None = None, at_top: Sequence[int] = ()) -> Element:
    """Side by side, and centred in height but for those `at_top`. The one at `fill` has the room that others leave."""

    def lay_out(room: int) -> Block:
        blocks = [Block(0, 0) if at == fill else element(room) for at, element in enumerate(elements)]
        if fill is not None:
            rest = max(1, room - sum(block.width + gap for block in blocks) + gap)
            blocks[fill] = elements[fill](rest)._replace(width=rest)
        contents, left, height = [], 0, max(block.height for block in blocks)
        for at, block in enumerate(blocks):
            contents += block.at(left, 0 if at in at_top else (height - block.height) // 2)
            left += block.width + gap
        return Block(left - gap, height, contents)

    return lay_out


def columns(elements: Sequence[Element], gap: int) -> Element:
    """Side by side at equal widths, from the top."""

    def lay_out(room: int) -> Block:
        across = (room + gap) // len(elements) - gap
        return beside([widened(one, across) for one in elements], gap, at_top=range(len(elements)))(room)

    return lay_out


def wrapped(elements: Iterable[Element], gap: int, line_gap: int) -> Element:
    """As words in a paragraph."""
    elements = list(elements)

    def lay_out(room: int) -> Block:
        blocks = [element(room) for element in elements]
        rects = flow((QSize(block.width, block.height) for block in blocks), room, gap, line_gap)
        contents = [one for block, rect in zip(blocks, rects, strict=True) for one in block.at(rect.x(), rect.y())]
        return Block(max((rect.x() + rect.width() for rect in rects), default=0), bottom_of(rects), contents)

    return lay_out
