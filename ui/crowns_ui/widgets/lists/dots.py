"""Rows that carry usage dots outside the tiles: supplies and grimoires."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from crowns_ui import painting
from crowns_ui.widgets.lists.action_list import ActionList
from crowns_ui.widgets.screen_reader import Pressable, dot_steps

T = TypeVar("T")
PITCH = 18


def dot_rects(corner: QPoint, count: int, pitch: int = PITCH) -> list[QRect]:
    return [QRect(corner.x() + index * pitch, corner.y(), pitch, pitch) for index in range(count)]


def paint_dots(painter: QPainter, rects: list[QRect], marked: int, colour: str = "ink") -> None:
    for index, rect in enumerate(rects):
        painting.dot(painter, QRectF(rect).center(), rect.width() * 0.41, index < marked, colour)


class DottedList(ActionList[T]):
    """A click on a dot, or its number on the keyboard, marks or clears it."""

    def dots_of(self, row: T) -> list[QRect]:
        raise NotImplementedError

    def click_dot(self, row: T, dot: int) -> None:
        raise NotImplementedError

    def marked(self, row: T) -> int:
        raise NotImplementedError

    def pressables(self, row: T, rect: QRect) -> Iterator[Pressable]:
        yield from super().pressables(row, rect)
        if dots := self.dots_of(row):
            click = partial(self.click_dot, row)
            yield from dot_steps(self.rows.title(row), dots[0].united(dots[-1]), len(dots), self.marked(row), click)

    def is_live(self, row: T, point: QPoint) -> bool:
        return any(rect.contains(point) for rect in self.dots_of(row))

    def click_row(self, row: T, point: QPoint) -> None:
        for dot, rect in enumerate(self.dots_of(row)):
            if rect.contains(point):
                self.click_dot(row, dot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, dot = self.current_row(), event.key() - Qt.Key.Key_1
        if row is not None and 0 <= dot < len(self.dots_of(row)):
            self.click_dot(row, dot)
        else:
            super().keyPressEvent(event)
