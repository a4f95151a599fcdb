"""Placing things as words in a paragraph, as a stack, or as a grid."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

T = TypeVar("T")


def flow(sizes: Iterable[QSize], width: int, gap: int, line_gap: int) -> list[QRect]:
    rects: list[QRect] = []
    x = y = tallest = 0
    for size in sizes:
        if x and x + size.width() > width:
            x, y, tallest = 0, y + tallest + line_gap, 0
        rects.append(QRect(QPoint(x, y), size))
        x, tallest = x + size.width() + gap, max(tallest, size.height())
    return rects


def stack(heights: Iterable[int], width: int, gap: int) -> list[QRect]:
    return flow((QSize(max(1, width), height) for height in heights), width, gap, gap)


def grid(cells: Sequence[T], width: int, columns: int, gap: int, height_of: Callable[[T, int], int]) -> list[QRect]:
    """Equal columns, with each line as tall as its tallest cell."""
    across = (width - gap * (columns - 1)) // columns
    rects: list[QRect] = []
    top = 0
    for first in range(0, len(cells), columns):
        line = cells[first : first + columns]
        down = max(height_of(cell, across) for cell in line)
        rects += (QRect(index * (across + gap), top, across, down) for index in range(len(line)))
        top += down + gap
    return rects


def bottom_of(rects: Iterable[QRect]) -> int:
    return max((rect.y() + rect.height() for rect in rects), default=0)


class Flow(QWidget):
    """Wraps its children, and is as tall as that makes it."""

    def __init__(self, gap: int, line_gap: int) -> None:
        super().__init__()
        self._parts: list[QWidget] = []
        self._gaps = gap, line_gap
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def show_only(self, parts: Sequence[QWidget]) -> bool:
        """Any others are hidden, but kept for another time. False if these were the ones shown already."""
        if (parts := list(parts)) == self._parts:
            return False
        for part in set(self._parts).difference(parts):
            part.hide()
        self._parts = parts
        for part in parts:
            if part.parentWidget() is not self:
                part.setParent(self)
            part.show()
        self.arrange()
        return True

    def arrange(self) -> None:
        sizes = (
            part.sizeHint().expandedTo(part.minimumSize()).boundedTo(QSize(self.width(), 1 << 20))
            for part in self._parts
        )
        rects = flow(sizes, self.width(), *self._gaps)
        for part, rect in zip(self._parts, rects, strict=True):
            part.setGeometry(rect)
        self.setFixedHeight(bottom_of(rects))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self.arrange()
        return super().event(event)
