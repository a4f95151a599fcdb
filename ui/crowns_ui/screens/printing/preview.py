"""The pages of a real PDF, each drawn when it scrolls into view."""

import pypdfium2
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QStyle

from crowns_ui import painting
from crowns_ui.widgets.flow import flow
from crowns_ui.widgets.growing_list import GrowingList
from crowns_ui.widgets.rows import FOCUSED, RowDelegate, Rows

_GAP = 16
_WIDEST = 900
_KEPT_PAGES = 8


class PagesModel(Rows[int]):
    def __init__(self) -> None:
        super().__init__()
        self._pdf = b""
        self._pictures: dict[tuple[int, int], QImage] = {}
        self.tallness = 1.0

    def words(self, row: int) -> str:
        return f"Page {row + 1}"

    def show_pdf(self, pdf: bytes | None) -> None:
        self._pdf, pages = pdf or b"", 0
        self._pictures.clear()
        if pdf:
            with pypdfium2.PdfDocument(pdf) as document:
                width, height = document.get_page_size(0)
                self.tallness, pages = height / width, len(document)
        self.reset_rows(range(pages))

    def picture(self, number: int, width: int) -> QImage:
        if (number, width) not in self._pictures:
            if len(self._pictures) >= _KEPT_PAGES:
                del self._pictures[next(iter(self._pictures))]
            with pypdfium2.PdfDocument(self._pdf) as document:
                page = document[number]
                drawn = page.render(scale=width / page.get_width()).to_pil().convert("RGB")
            image = QImage(drawn.tobytes(), drawn.width, drawn.height, 3 * drawn.width, QImage.Format.Format_RGB888)
            self._pictures[number, width] = image.copy()
        return self._pictures[number, width]


class PageDelegate(RowDelegate[int]):
    model: PagesModel

    def paint_row(self, painter: QPainter, rect: QRect, row: int, state: QStyle.StateFlag) -> None:
        painter.drawImage(rect, self.model.picture(row, round(rect.width() * painter.device().devicePixelRatioF())))
        painting.box(painter, rect, None, "bar" if state & FOCUSED else "line", 0, 3 if state & FOCUSED else 1)


class Preview(GrowingList[int]):
    def __init__(self) -> None:
        self.pages = PagesModel()
        super().__init__(self.pages, "Preview")
        self.setItemDelegate(PageDelegate(self.pages, self))

    def place_rows(self, width: int) -> list[QRect]:
        across = max(100, min(width, _WIDEST))
        return flow((QSize(across, round(across * self.pages.tallness)) for _ in self.rows.rows), width, _GAP, _GAP)
