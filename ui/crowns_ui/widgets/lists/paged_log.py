"""The log as a list that reads the file a page at a time, as it is scrolled."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QListView

from crowns_desktop.model.log import LogLine
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.lists.rows import ROOT, Index, Rows


class PagedLog(Rows[LogLine]):
    def __init__(self, controller: CampaignController, page: int) -> None:
        super().__init__(controller)
        self._controller, self._page = controller, page
        self._wanted: Sequence[str] = ()
        """The words that a line must have."""
        self._stored = 0
        self._more = False

    def _read(self, skip: int) -> list[LogLine]:
        with self._controller.showing_refusals():
            return self._controller.session.file.log(skip, self._page, self._wanted)
        return []

    def _start_with(self, stored: Sequence[LogLine], above: Sequence[LogLine] = ()) -> None:
        self._stored, self._more = len(stored), len(stored) == self._page
        self.reset_rows([*above, *stored])

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        older = self._read(self._stored)
        self._stored, self._more = self._stored + len(older), len(older) == self._page
        if older:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(older) - 1)
            self.rows += older
            self.endInsertRows()


class LogView(QListView):
    def __init__(self, lines: PagedLog, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setModel(lines)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
