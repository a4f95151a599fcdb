"""Supply counters."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.rules import characters
from crowns_desktop.rules.offers import intent
from crowns_desktop.rules.sheet import Counter, Counters
from crowns_ui import painting
from crowns_ui.desk import Desk
from crowns_ui.sheet.dots import PITCH, DottedBoard, dot_rects, paint_dots
from crowns_ui.widgets.flow import flow
from crowns_ui.widgets.rows import FOCUSED, RowDelegate, Rows


def _dots(rect: QRect, counter: Counter) -> list[QRect]:
    return dot_rects(rect.topLeft() + QPoint(0, 22), counter.dots)


class CountersModel(Rows[Counter]):
    def key(self, row: Counter) -> object:
        return row.key

    def words(self, row: Counter) -> str:
        return f"{row.label}, {row.marked} of {row.dots} used"

    def tip(self, row: Counter) -> str:
        return self.words(row)


class CounterDelegate(RowDelegate[Counter]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Counter, state: QStyle.StateFlag) -> None:
        if state & FOCUSED:
            painting.box(painter, rect, None, "bar", weight=2)
        painting.text(painter, QRect(rect.x() + 1, rect.y(), rect.width(), 21), row.label, 15)
        paint_dots(painter, _dots(rect, row), row.marked)


class CountersView(DottedBoard[Counter]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, CountersModel(), "Supplies")
        self.setItemDelegate(CounterDelegate(self.rows, self))
        self._who = ""

    def show_section(self, who: str, section: Counters) -> None:
        self._who = who
        self.rows.show_rows(section.counters)

    def place_rows(self, width: int) -> list[QRect]:
        return flow((QSize(max(width // 3, row.dots * PITCH + 8), 43) for row in self.rows.rows), width, 0, 4)

    def dots_of(self, row: Counter) -> list[QRect]:
        return _dots(self.rect_of(row), row)

    def click_dot(self, row: Counter, dot: int) -> None:
        self.desk.act(intent(characters.click_counter, self._who, row.key, dot))
