"""The whole log, with its dates, narrowed to the words searched for."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyleOptionViewItem

from crowns_desktop.model.log import LogLine
from crowns_ui import painting
from crowns_ui.desk import Desk
from crowns_ui.widgets import prose
from crowns_ui.widgets.rows import FOCUSED, ROOT, Index, RowDelegate, Rows

_PAGE = 60
_DATES = 210


class FoundModel(Rows[LogLine]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._words: list[str] = []
        self._more = False

    def words(self, row: LogLine) -> str:
        return f"{row.date}. {row.title}. {row.text}".strip(". ")

    def _read(self, skip: int) -> list[LogLine]:
        found: list[LogLine] = []
        with self._desk.telling():
            found = self._desk.session.file.log(skip, _PAGE, self._words)
        self._more = len(found) == _PAGE
        return found

    def search(self, text: str) -> None:
        self._words = text.split()[:12]
        self.reset_rows(self._read(0))

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if older := self._read(len(self.rows)):
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(older) - 1)
            self.rows += older
            self.endInsertRows()


class FoundDelegate(RowDelegate[LogLine]):
    def __init__(self, view: "FoundView") -> None:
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


class FoundView(QListView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.lines = FoundModel(desk)
        self.setAccessibleName("The whole log")
        self.setModel(self.lines)
        self.setItemDelegate(FoundDelegate(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
