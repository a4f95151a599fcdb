"""The pages of a real PDF, each drawn by a task when it scrolls into view."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle

from crowns_desktop.printing.job import PAPERS, Paper, Printed
from crowns_ui import painting
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets.flow import flow
from crowns_ui.widgets.lists.growing_list import GrowingList
from crowns_ui.widgets.lists.rows import FOCUSED, RowDelegate, Rows

_GAP = 16
_WIDEST = 900
_KEPT_PAGES = 8
"""Beside those in sight."""


def _draw(pdf: bytes, numbers: list[int], width: int) -> dict[int, QImage]:
    from crowns_ui.screens.printing import page_images

    return page_images.whole_pages(pdf, numbers, width)


class PagesModel(Rows[int]):
    def __init__(self) -> None:
        super().__init__()
        self.images: dict[int, QImage] = {}
        """A page keeps its last image until a newer one is drawn, so that it does not blink at each choice."""

    def words(self, row: int) -> str:
        return f"Page {row + 1}"


class PageDelegate(RowDelegate[int]):
    model: PagesModel

    def paint_row(self, painter: QPainter, rect: QRect, row: int, state: QStyle.StateFlag) -> None:
        if row in self.model.images:
            painter.drawImage(rect, self.model.images[row])
        else:
            painter.fillRect(rect, Qt.GlobalColor.white)
        painting.box(painter, rect, None, "bar" if state & FOCUSED else "line", 0, 3 if state & FOCUSED else 1)


class Preview(GrowingList[int]):
    def __init__(self) -> None:
        self.pages = PagesModel()
        self._pdf = b""
        self._tallness = 1.0
        self._widths: dict[int, int] = {}
        """In pixels, of the pages that have been asked for since this PDF came."""
        self._task: Task | None = None
        super().__init__(self.pages, "Preview")
        self.setItemDelegate(PageDelegate(self.pages, self))

    def show_pages(self, printed: Printed, paper: Paper) -> None:
        width, height = PAPERS[paper]
        self._tallness = height / width
        self._replace(printed.pdf, printed.pages)

    def show_nothing(self) -> None:
        self._replace(b"", 0)

    def _replace(self, pdf: bytes, pages: int) -> None:
        if self._task:
            self._task.abandon()
        self._pdf, self._task = pdf, None
        self._widths.clear()
        self.pages.images = {
            number: self.pages.images[number]
            for number in self._in_sight()
            if number < pages and number in self.pages.images
        }
        self.pages.reset_rows(range(pages))

    def place_rows(self, width: int) -> list[QRect]:
        across = max(100, min(width, _WIDEST))
        return flow((QSize(across, round(across * self._tallness)) for _ in self.rows.rows), width, _GAP, _GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.rects and not self._task:
            self._draw_missing()

    def _in_sight(self) -> list[int]:
        sight = self.viewport().visibleRegion().boundingRect()
        return [number for number, rect in enumerate(self.rects) if sight.intersects(rect)]

    def _draw_missing(self) -> None:
        width = round(self.rects[0].width() * self.devicePixelRatioF())
        if missing := [number for number in self._in_sight() if self._widths.get(number) != width]:
            self._widths |= dict.fromkeys(missing, width)
            self._task = Task(partial(_draw, self._pdf, missing, width), self)
            self._task.ended.connect(self._ended)
            self._task.done.connect(self._drawn)
            self._task.start()

    def _ended(self) -> None:
        self._task = None

    def _drawn(self, drawn: dict[int, QImage]) -> None:
        images, in_sight = self.pages.images, self._in_sight()
        images.update(drawn)
        for number in [number for number in images if number not in in_sight][:-_KEPT_PAGES]:
            del images[number]
            self._widths.pop(number, None)
        self.viewport().update()
