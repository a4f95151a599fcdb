"""The whole log, with its dates, narrowed to the words searched for."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from crowns_desktop.model.log import LogLine
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets import prose
from crowns_ui.widgets.lists.paged_log import LogView, PagedLog
from crowns_ui.widgets.lists.rows import FOCUSED, Index, RowDelegate

_PAGE = 60
_DATES = 305
_AT_ONCE_SECONDS = 0.015


class LogSearchModel(PagedLog):
    """A search may have to read every line, so it is done on a thread. Until it ends, the earlier lines stay."""

    searched = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, _PAGE)
        self._asked: list[str] = []
        self._searching = False

    def words(self, row: LogLine) -> str:
        return f"{row.date}. {row.title}. {row.text}".strip(". ")

    def search(self, text: str) -> None:
        self._asked = text.split()[:12]
        if not self._asked:
            self._show(self._asked)
        elif not self._searching:
            self._begin()

    def _begin(self) -> None:
        """One at a time, since saving waits for whoever is reading the file."""
        words = self._asked
        task = Task(partial(self._controller.session.file.search_log, _PAGE, words), self)
        task.ended.connect(partial(self._ended, words))
        task.done.connect(partial(self._show, words))
        task.refused.connect(lambda _: self._show(words))
        self._searching = True
        task.start()
        task.wait(_AT_ONCE_SECONDS)

    def _ended(self, words: list[str]) -> None:
        self._searching = False
        if self._asked and self._asked is not words:
            self._begin()

    def _show(self, words: list[str], found: list[LogLine] | None = None) -> None:
        """Unless another search has been asked for since. What no thread has `found` is read here."""
        if words is self._asked:
            self._wanted = words
            self._start_with(self._read(0) if found is None else found)
            self.searched.emit()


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
        super().__init__(lines := LogSearchModel(controller), "The whole log")
        self.lines = lines
        self.setItemDelegate(LogSearchDelegate(self))
