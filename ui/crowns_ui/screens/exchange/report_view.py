"""The things in an import, each as the tile or the portrait that it will be, with a word on what happens to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QStyle

from crowns_ui import painting, theme
from crowns_ui.screens.exchange.preview import PreviewRow
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import STRETCH, Button, column, heading, row, tooltip
from crowns_ui.widgets.flow import flow
from crowns_ui.widgets.lists.growing_list import GrowingList
from crowns_ui.widgets.lists.rows import FOCUSED, RowDelegate, Rows

_SLOT = 96
_NOTE = 12
_AT_A_TIME = 200

Images = Callable[[str], bytes]


def _size(row: PreviewRow) -> QSize:
    return QSize(row.face.width, row.face.height) * _SLOT if row.face else QSize(2 * _SLOT, _SLOT)


class ReportModel(Rows[PreviewRow]):
    def words(self, row: PreviewRow) -> str:
        return f"{row.line.name}, {row.note}"

    def tip(self, row: PreviewRow) -> str:
        return tooltip(row.line.name, row.face.rule if row.face else row.note)


class ReportDelegate(RowDelegate[PreviewRow]):
    def __init__(self, model: Rows[PreviewRow], image: Images, parent: QObject) -> None:
        super().__init__(model, parent)
        self._image = image

    def paint_row(self, painter: QPainter, rect: QRect, row: PreviewRow, state: QStyle.StateFlag) -> None:
        card = QRect(rect.topLeft(), _size(row))
        prose.paint(painter, card.bottomLeft() + QPoint(1, 4), rect.width(), row.note, _NOTE, colour="soft")
        if row.line.result in ("skipped", "removed"):
            painter.setOpacity(0.6)
        image = self._image(row.picture) if row.picture else b""
        if row.face:
            face, ratio = replace(row.face, picture=image) if image else row.face, painter.device().devicePixelRatioF()
            painter.drawPixmap(card.topLeft(), painting.tile_picture(face, False, _SLOT, ratio))
        else:
            self._paint_info_box(painter, card, row, image)
        if state & FOCUSED:
            painting.box(painter, card, None, "bar", 4, 2)

    def _paint_info_box(self, painter: QPainter, card: QRect, row: PreviewRow, portrait: bytes) -> None:
        painting.box(painter, card, "card", "line", 8)
        picture = QRect(card.x() + 10, card.y() + 16, 64, 64)
        if portrait:
            painting.paint_portrait(painter, QPixmap.fromImage(QImage.fromData(portrait)), row.crop, picture)
        else:
            painting.paint_drawing(painter, row.emblem, picture)
        room = card.adjusted(82, 4, -6, -4)
        painter.setFont(theme.font(16, "bold"))
        painter.setPen(theme.colour("ink"))
        painter.drawText(room, painting.LEFT | Qt.TextFlag.TextWordWrap, row.line.name)


class ReportView(GrowingList[PreviewRow]):
    def __init__(self, name: str, image: Images) -> None:
        super().__init__(ReportModel(), name)
        self.setItemDelegate(ReportDelegate(self.rows, image, self))

    def place_rows(self, width: int) -> list[QRect]:
        sizes = (_size(row) + QSize(0, 4 + prose.height(row.note, _size(row).width(), _NOTE)) for row in self.rows.rows)
        return flow(sizes, width, 12, 12)


class ReportSection(QFrame):
    """All to which one thing happens. Laying out thousands would hold the window, so they come a batch at a time."""

    def __init__(self, title: str, tone: str, image: Images) -> None:
        super().__init__()
        self.setObjectName("bare")
        self._title = title
        self._all: Sequence[PreviewRow] = ()
        self._heading, self._view = heading("", tone), ReportView(title, image)
        self._more = Button("", lambda: self._show(len(self._view.rows.rows) + _AT_A_TIME), "link", 15)
        self.setLayout(column(self._heading, self._view, row(self._more, STRETCH), margins=(0, 0, 0, 12)))

    def present(self, rows: Sequence[PreviewRow]) -> None:
        self._all = rows
        self._heading.setText(f"{self._title} · {len(rows):,}".upper())
        self._show(_AT_A_TIME)
        self.setVisible(bool(rows))

    def _show(self, count: int) -> None:
        self._view.rows.reset_rows(self._all[:count])
        left = len(self._all) - count
        self._more.setText(
            f"Show {min(left, _AT_A_TIME):,} more of the other {left:,}" if left > _AT_A_TIME else "Show the rest"
        )
        self._more.setVisible(left > 0)
