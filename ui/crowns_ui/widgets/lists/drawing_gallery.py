"""Choosing a card's picture: one of our drawings, or a file of the user's."""

from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QStyle, QStyleOptionViewItem

from crowns_desktop.engine.content import drawings
from crowns_desktop.engine.content.search import best_first
from crowns_desktop.printing.layout.typeset import wrap
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, label, row, tooltip
from crowns_ui.widgets.dialogs import ask_open_path
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.lists.rows import HOVERED, SELECTED, Index, RowDelegate, Rows

_PICTURES = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff)"
_CELL = QSize(84, 92)


class DrawingsModel(Rows[str]):
    def words(self, row: str) -> str:
        return row.replace("-", " ").capitalize()

    def tip(self, row: str) -> str:
        return tooltip("", self.words(row))


def name_lines(name: str) -> list[str]:
    return list(wrap(name, _CELL.width() - 9, 11, "regular", painting.measure))


class DrawingDelegate(RowDelegate[str]):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _CELL

    def paint_row(self, painter: QPainter, rect: QRect, row: str, state: QStyle.StateFlag) -> None:
        stroke = "blood" if state & SELECTED else "ink" if state & HOVERED else "line"
        painting.box(painter, rect.adjusted(2, 2, -2, -2), "card", stroke, weight=2 if state & SELECTED else 1)
        painting.paint_drawing(painter, row, rect.adjusted(8, 8, -8, -36))
        for at, line in enumerate(lines := name_lines(self.model.words(row))):
            name = QRect(rect.x() + 3, rect.bottom() - 20 - 6 * len(lines) + 13 * at, rect.width() - 6, 14)
            painting.text(painter, name, line, 11, colour="soft", align=painting.CENTRE)


class DrawingGallery(QFrame):
    drawing_chosen = Signal(str)
    picture_chosen = Signal(object)
    """With the picture as a JPEG."""
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._drawings = DrawingsModel(self)
        self._search = SearchField("the drawings", "Search the drawings")
        self._search.textChanged.connect(self._find)
        self._none = label("No drawing has that name.", 14, "italic", "soft")
        self._grid = QListView()
        self._grid.setAccessibleName("Drawings")
        self._grid.setModel(self._drawings)
        self._grid.setItemDelegate(DrawingDelegate(self._drawings, self._grid))
        self._grid.setFlow(QListView.Flow.LeftToRight)
        self._grid.setWrapping(True)
        self._grid.setResizeMode(QListView.ResizeMode.Adjust)
        self._grid.setUniformItemSizes(True)
        self._grid.setMouseTracking(True)
        self._grid.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self._grid.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._grid.clicked.connect(self._choose)
        links = row(
            Button("A picture of your own…", self._ask_for_file, "link"),
            STRETCH,
            Button("Back", self.closed.emit, "link"),
        )
        self.setLayout(column(self._search, links, self._none, self._grid, gap=4))

    def open_at(self, art: str) -> None:
        self._search.clear()
        self._find()
        self._grid.setCurrentIndex(self._drawings.index_of(art))
        self._search.setFocus()

    def _find(self) -> None:
        typed = self._search.text().strip()
        names = sorted(drawings.for_tiles())
        self._drawings.reset_rows(found := best_first(names, typed, drawings.words_for))
        self._grid.setCurrentIndex(self._drawings.index(0 if typed else -1))
        self._none.setVisible(not found)

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.drawing_chosen.emit(self._drawings.rows[index.row()])
            self.closed.emit()

    def _ask_for_file(self) -> None:
        from crowns_desktop.exchange.pictures import read_tile_picture  # Pillow is slow to load

        if path := ask_open_path(self, "Choose a picture", Path.home(), _PICTURES):
            with self._controller.showing_refusals():
                self.picture_chosen.emit(read_tile_picture(path, path.name))
                self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self._grid.currentIndex())
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
