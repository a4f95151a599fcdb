"""A list that reads the campaign's past a page at a time, as it is scrolled."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractItemView, QListView

from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.lists.rows import ROOT, Index, Rows

T = TypeVar("T")
_AT_A_TIME = 120


class PagedLog(Rows[T]):
    """Its source gives None for what it passes over. A long search goes on between the window's own events."""

    progressed = Signal()

    def __init__(self, controller: CampaignController, page: int) -> None:
        super().__init__(controller)
        self._controller, self._page = controller, page
        self._source: Iterator[T | None] | None = None
        self._lacking = 0
        self._going_on = QTimer(self, singleShot=True, interval=0)
        self._going_on.timeout.connect(self._append)

    @property
    def searching(self) -> bool:
        return self._going_on.isActive()

    def read(self, source: Iterator[T | None], above: Sequence[T] = (), least: int = 0) -> None:
        self._source, self._lacking = source, max(least, self._page)
        if (rows := [*above, *self._take()]) != self.rows:
            self.reset_rows(rows)
        self.progressed.emit()

    def stop(self) -> None:
        self._source = None
        self._going_on.stop()

    def _take(self) -> list[T]:
        source, found, seen = self._source or iter(()), list[T](), 0
        self.stop()
        with self._controller.showing_refusals():
            for row in islice(source, _AT_A_TIME):
                seen += 1
                if row is not None:
                    found.append(row)
                if len(found) == self._lacking:
                    break
            self._lacking -= len(found)
            if seen == _AT_A_TIME or not self._lacking:
                self._source = source
                if self._lacking:
                    self._going_on.start()
        return found

    def _append(self) -> None:
        if older := self._take():
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(older) - 1)
            self.rows += older
            self.endInsertRows()
        self.progressed.emit()

    def canFetchMore(self, parent: Index) -> bool:
        return self._source is not None and not self.searching and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        self._lacking = self._page
        self._append()


class LogView(QListView):
    def __init__(self, lines: PagedLog[Any], name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setModel(lines)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
