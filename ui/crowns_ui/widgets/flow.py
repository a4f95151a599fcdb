"""A layout that wraps like words in a paragraph."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem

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


class Flow(QLayout):
    def __init__(self, gap: int, line_gap: int) -> None:
        super().__init__()
        self._parts: list[QLayoutItem] = []
        self._gaps = gap, line_gap
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, part: QLayoutItem) -> None:
        self._parts.append(part)
        self.invalidate()

    def count(self) -> int:
        return len(self._parts)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._parts[index] if 0 <= index < len(self._parts) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._parts.pop(index) if 0 <= index < len(self._parts) else None

    def _shown(self) -> list[QLayoutItem]:
        return [part for part in self._parts if not part.isEmpty()]

    def _rects(self, width: int) -> list[QRect]:
        sizes = (part.sizeHint().boundedTo(QSize(width, 1 << 20)) for part in self._shown())
        return flow(sizes, width, *self._gaps)

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return bottom_of(self._rects(width))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(40, max((part.sizeHint().height() for part in self._shown()), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for part, placed in zip(self._shown(), self._rects(rect.width()), strict=True):
            part.setGeometry(placed.translated(rect.topLeft()))
