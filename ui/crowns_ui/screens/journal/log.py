"""The whole log, with its dates, narrowed to the words searched for."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from crowns_desktop.model.log import LogLine
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets import prose
from crowns_ui.widgets.lists.paged_log import LogView, PagedLog
from crowns_ui.widgets.lists.rows import FOCUSED, Index, RowDelegate

_PAGE = 60
_DATES = 210


class LogSearchModel(PagedLog):
    def words(self, row: LogLine) -> str:
        return f"{row.date}. {row.title}. {row.text}".strip(". ")

    def search(self, text: str) -> None:
        self._wanted = text.split()[:12]
        self._start_with(self._read(0))


class LogSearchDelegate(RowDelegate[LogLine]):
    def __init__(self, view: "LogSearchView") -> None:
        super().__init__(view.lines, view)
        self._view = view

    def _room(self) -> int:
        return self._view.width() - _DATES - 24

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line, room = self.model.rows[index.row()], self._room()
        return QSize(room, prose.height(line.title, room, 15, "bold") + prose.height(line.account, room, 14) + 12)

    def paint_row(self, painter: QPainter, rect: QRect, row: LogLine, state: QStyle.StateFlag) -> None:
        if state & FOCUSED:
            painting.box(painter, rect, None, "bar", weight=2)
        painting.text(painter, QRect(rect.x() + 2, rect.y() + 5, _DATES - 10, 20), row.date, 13, colour="soft")
        at = rect.topLeft() + QPoint(_DATES, 5)
        at += QPoint(0, prose.paint(painter, at, self._room(), row.title, 15, "bold"))
        prose.paint(painter, at, self._room(), row.account, 14, colour="soft")
        painting.box(painter, QRect(rect.x(), rect.bottom(), self._view.width() - 24, 1), "line", radius=0)


class LogSearchView(LogView):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(lines := LogSearchModel(controller, _PAGE), "The whole log")
        self.lines = lines
        self.setItemDelegate(LogSearchDelegate(self))
