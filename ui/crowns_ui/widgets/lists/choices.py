"""A grid of cards to pick from, each with a name, a hint and perhaps a drawing."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.engine.questions import Option
from crowns_ui import painting
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import ENTER, show_if
from crowns_ui.widgets.flow import grid
from crowns_ui.widgets.lists.growing_list import GrowingList
from crowns_ui.widgets.lists.rows import FOCUSED, HOVERED, RowDelegate, Rows
from crowns_ui.widgets.screen_reader import Pressable

_GAP = 6
_PAD = 9
_ART = 36


def _text_left(option: Option) -> int:
    return _PAD + (_ART + _PAD if option.art else 0)


def _text_height(option: Option, width: int) -> int:
    room = width - _text_left(option) - _PAD
    return prose.height(option.label, room, 14, "bold") + prose.height(option.hint, room, 12)


def _height(option: Option, width: int) -> int:
    return max(_text_height(option, width), _ART if option.art else 0) + 12


class OptionsModel(Rows[Option]):
    def key(self, row: Option) -> object:
        return row.key

    def words(self, row: Option) -> str:
        return ". ".join(filter(None, (row.label, row.hint)))


class OptionDelegate(RowDelegate[Option]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Option, state: QStyle.StateFlag) -> None:
        stroke = "bar" if state & FOCUSED else "ink" if state & HOVERED else "line"
        painting.box(painter, rect, "card", stroke, weight=2 if state & FOCUSED else 1)
        if row.art:
            painting.paint_drawing(painter, row.art, QRect(rect.x() + _PAD, rect.center().y() - _ART // 2, _ART, _ART))
        at = QPoint(rect.x() + _text_left(row), rect.y() + (rect.height() - _text_height(row, rect.width())) // 2)
        room = rect.width() - _text_left(row) - _PAD
        at += QPoint(0, prose.paint(painter, at, room, row.label, 14, "bold"))
        prose.paint(painter, at, room, row.hint, 12, colour="soft")


class Choices(GrowingList[Option]):
    chosen = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(OptionsModel(), name)
        self.setItemDelegate(OptionDelegate(self.rows, self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.picked: str | None = None
        self._most_columns = 1
        self._answering = False
        self._pressed: Option | None = None

    def offer(self, options: Sequence[Option], most_columns: int = 1) -> None:
        self._most_columns = most_columns
        self.rows.reset_rows(options)
        show_if(self, options)

    def start_on(self, option: Option | None) -> None:
        """Ring the card that Enter takes. With None it takes no card until the arrows reach one."""
        self._answering = True
        self.setCurrentIndex(self.rows.index_of(option.key if option else None))
        self.viewport().update()

    def pick(self, key: str) -> None:
        """Keep one card marked, where the choice is a setting and not an answer."""
        self.picked = key
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would put the cursor on the first card."""
        before = self.currentIndex()
        super().focusInEvent(event)
        if self._answering:
            self.setCurrentIndex(before)

    def paint_over(self, painter: QPainter) -> None:
        if self._answering and self.hasFocus() and not self.keyboard_focus and self.currentIndex().isValid():
            painting.box(painter, self.cursor_rect(), None, "bar", weight=2)
        if (index := self.rows.index_of(self.picked)).isValid():
            rect = self.visualRect(index)
            ringed = self.hasFocus() and self.keyboard_focus and index == self.currentIndex()
            inset = 3 if ringed else 0
            painting.box(painter, rect.adjusted(inset, inset, -inset, -inset), None, "blood", 6 - inset, 2.5)
            painting.tick(painter, rect.topRight() + QPoint(-15, 14), "blood")

    def place_rows(self, width: int) -> list[QRect]:
        return grid(self.rows.rows, width, max(1, min(self._most_columns, width // 112)), _GAP, _height)

    def pressables(self, row: Option, rect: QRect) -> Iterator[Pressable]:
        hint = f"Chosen. {row.hint}" if row.key == self.picked else row.hint
        yield Pressable(row.label, rect, partial(self.chosen.emit, row.key), hint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = self.row_at(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        option = self.row_at(event.position().toPoint())
        if option and option is self._pressed and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(option.key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        option = self.current_row()
        if option and event.key() in (*ENTER, Qt.Key.Key_Space):
            self.chosen.emit(option.key)
        elif event.key() in ENTER:
            event.ignore()
        else:
            super().keyPressEvent(event)
