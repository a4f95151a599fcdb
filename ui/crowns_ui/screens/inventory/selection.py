"""Several tiles selected at once. Each zone's view keeps its own; together those in sight are one selection."""

from typing import Self

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QRubberBand, QWidget

from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.model.item import CONDITION, Item
from crowns_ui.screens.inventory.model import TileRow
from crowns_ui.widgets.lists.growing_list import GrowingList

SELECTING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class SelectableTiles(GrowingList[TileRow]):
    zone: Zone

    @classmethod
    def in_sight(cls, widget: QWidget) -> list[Self]:
        """All in the widget's window."""
        return [view for view in widget.window().findChildren(cls) if view.isVisible()]

    def movable(self) -> list[TileRow]:
        return [] if self.zone.locked else [row for row in self.rows.rows if row.item.kind != CONDITION]

    def selected_rows(self) -> list[TileRow]:
        return [self.rows.rows[at] for at in sorted(one.row() for one in self.selectionModel().selectedIndexes())]

    def select_only(self, item_ids: set[str]) -> None:
        wanted, selection = [row for row in self.movable() if row.item.id in item_ids], QItemSelection()
        if wanted != self.selected_rows():
            for index in (self.rows.index_of(row.item.id) for row in wanted):
                selection.select(index, index)
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.viewport().update()

    def select_none(self) -> None:
        if self.selectionModel().hasSelection():
            self.select_only(set())

    def in_window(self, rect: QRect) -> QRect:
        return rect.translated(self.viewport().mapTo(self.window(), QPoint()))


def selected(widget: QWidget) -> list[Item]:
    return [row.item for view in SelectableTiles.in_sight(widget) for row in view.selected_rows()]


def selected_ids(widget: QWidget) -> set[str]:
    return {item.id for item in selected(widget)}


def select(widget: QWidget, item_ids: set[str]) -> None:
    for view in SelectableTiles.in_sight(widget):
        view.select_only(item_ids)


def _touched_by(widget: QWidget, area: QRect) -> set[str]:
    views = SelectableTiles.in_sight(widget)
    return {
        row.item.id
        for view in views
        for row, rect in zip(view.rows.rows, view.rects, strict=False)
        if area.intersects(view.in_window(rect))
    }


def extend_to(view: SelectableTiles, row: TileRow) -> None:
    """Select a tile, and all between it and those already selected."""
    area = view.in_window(view.rect_of(row))
    for other in SelectableTiles.in_sight(view):
        for chosen in other.selected_rows():
            area |= other.in_window(other.rect_of(chosen))
    select(view, _touched_by(view, area))


class RubberBand:
    """Selects the tiles under a box drawn with the pointer. Its widget passes on its mouse events."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._start: QPoint | None = None
        self._kept: set[str] = set()
        self._band: QRubberBand | None = None

    def press(self, event: QMouseEvent) -> None:
        """With Ctrl or Shift, the band adds to the selection."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._start = event.position().toPoint()
            self._kept = selected_ids(self._widget) if event.modifiers() & SELECTING else set()
            select(self._widget, self._kept)

    def move(self, event: QMouseEvent) -> bool:
        """Whether a band is being drawn."""
        point, window = event.position().toPoint(), self._widget.window()
        if self._start is None:
            return False
        if self._band is None and (point - self._start).manhattanLength() >= QApplication.startDragDistance():
            self._band = QRubberBand(QRubberBand.Shape.Rectangle, window)
            self._widget.destroyed.connect(self._band.deleteLater)
        if self._band:
            self._band.setGeometry(
                QRect.span(self._widget.mapTo(window, self._start), self._widget.mapTo(window, point))
            )
            self._band.show()
            select(self._widget, self._kept | _touched_by(self._widget, self._band.geometry()))
        return self._band is not None

    def release(self) -> bool:
        """Whether a band was drawn, so that this was no click."""
        band, self._band, self._start = self._band, None, None
        if band:
            band.hide()
            band.deleteLater()
            # So that the next key acts on the selection.
            if holder := next((one for one in SelectableTiles.in_sight(self._widget) if one.selected_rows()), None):
                holder.setFocus()
        return band is not None
