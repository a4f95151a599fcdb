"""Rows that carry usage dots outside the tiles: supplies and grimoires."""

from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from crowns_ui import painting
from crowns_ui.widgets.board import Board

T = TypeVar("T")
PITCH = 18


def dot_rects(corner: QPoint, count: int) -> list[QRect]:
    return [QRect(corner.x() + index * PITCH, corner.y(), PITCH, PITCH) for index in range(count)]


def paint_dots(painter: QPainter, rects: list[QRect], marked: int, colour: str = "ink") -> None:
    for index, rect in enumerate(rects):
        painting.dot(painter, QPointF(rect.x() + PITCH / 2, rect.y() + PITCH / 2), 7.4, index < marked, colour)


class DottedBoard(Board[T]):
    """A click on a dot, or its number on the keyboard, marks or clears it."""

    def dots_of(self, row: T) -> list[QRect]:
        raise NotImplementedError

    def click_dot(self, row: T, dot: int) -> None:
        raise NotImplementedError

    def _dot_at(self, point: QPoint) -> tuple[T, int] | None:
        if (row := self.row_at(point)) is None:
            return None
        return next(((row, dot) for dot, rect in enumerate(self.dots_of(row)) if rect.contains(point)), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_dot = self._dot_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if on_dot else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (hit := self._dot_at(event.position().toPoint())):
            self.click_dot(*hit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, dot = self.current_row(), event.key() - Qt.Key.Key_1
        if row is not None and 0 <= dot < len(self.dots_of(row)):
            self.click_dot(row, dot)
        else:
            super().keyPressEvent(event)
