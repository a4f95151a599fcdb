"""An item view that lays its rows out freely and never scrolls: it grows, and the page scrolls."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QListView, QSizePolicy, QStyle

from crowns_ui.widgets import focus
from crowns_ui.widgets.flow import bottom_of
from crowns_ui.widgets.lists.rows import FOCUSED, HOVERED, ROOT, Index, RowDelegate, Rows
from crowns_ui.widgets.screen_reader import Pressable, StandIns
from crowns_ui.widgets.scrolling import Sight, bring_into_view

T = TypeVar("T")
_ENABLED = QStyle.StateFlag.State_Enabled
_AT_A_TIME = 16


class GrowingList(QListView, Generic[T]):
    """It uses none of a list view's layout, but Qt shows a screen reader the rows of no other kind of view."""

    def __init__(self, model: Rows[T], name: str) -> None:
        super().__init__()
        self.rows = model
        self.keyboard_focus = False
        """Focus is drawn only while the keyboard is steering."""
        self.rects: list[QRect] = []
        self._hovered = -1
        self._stand_ins = StandIns(self, self._pressables)
        model.setParent(self)
        self.setModel(model)
        self.setObjectName("growing")
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        model.settled.connect(self._settled)
        self._all_rows: Sequence[T] = ()
        self._sight: Sight | None = None

    def show_as_needed(self, rows: Sequence[T]) -> None:
        """For a long list: the model is given rows only as they come into sight."""
        if self._sight is None:
            self._sight = Sight(self)
            self._sight.moved.connect(self._take_rows_in_sight)
        self._sight.follow()
        self._all_rows = rows
        batches = (self.currentIndex().row() + 1) // _AT_A_TIME + 1
        self.rows.show_rows(rows[: batches * _AT_A_TIME])
        if self.height() != self._whole_height():
            self.lay_out()
        self._take_rows_in_sight()

    @property
    def rows_to_come(self) -> int:
        return max(0, len(self._all_rows) - len(self.rows.rows))

    def _take_rows_in_sight(self) -> None:
        """The last row is kept out of sight, so that the arrow keys always have one to go on to."""
        while self._sight and self.isVisible() and self.rows_to_come and self.rects[-1].top() < self._sight.depth:
            likely = len(self.rects) * self._sight.depth // bottom_of(self.rects)
            self.rows.show_rows(self._all_rows[: max(likely, len(self.rects)) + _AT_A_TIME])

    def _whole_height(self) -> int:
        """Rows to come are taken to be like those that have."""
        height = self.height_for(self.rects)
        if self.rows_to_come and self.rects:
            height += (height - self.rects[0].top()) * self.rows_to_come // len(self.rects)
        return height

    def _settled(self, rearranged: bool) -> None:
        """A row that changed in its place has been marked for repainting already."""
        self._stand_ins.refresh()
        if rearranged or self.place_rows(self.width()) != self.rects:
            self.lay_out()
        if rearranged and self.hasFocus() and self.keyboard_focus and not self.currentIndex().isValid():
            self.setCurrentIndex(self.rows.index(0))

    def place_rows(self, width: int) -> list[QRect]:
        raise NotImplementedError

    def height_for(self, rects: list[QRect]) -> int:
        return bottom_of(rects)

    def pressables(self, row: T, rect: QRect) -> Iterable[Pressable]:
        """What can be clicked on a row, for a screen reader."""
        return ()

    def _pressables(self) -> Iterator[Pressable]:
        for row, rect in zip(self.rows.rows, self.rects, strict=False):
            yield from self.pressables(row, rect)

    def paint_ground(self, painter: QPainter) -> None:
        """Whatever lies under the rows."""

    def paint_over(self, painter: QPainter) -> None:
        """Whatever lies over the rows."""

    def lay_out(self) -> None:
        self.rects = self.place_rows(self.width())
        self.setFixedHeight(self._whole_height())
        # A scroll area ignores a change of height made while it is being resized.
        self.viewport().resize(self.size())
        self.updateEditorGeometries()
        self.viewport().update()

    def row_at(self, point: QPoint) -> T | None:
        index = self.indexAt(point)
        return self.rows.rows[index.row()] if index.isValid() else None

    def current_row(self) -> T | None:
        return self.rows.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def rect_of(self, row: T) -> QRect:
        return self.visualRect(self.rows.index_of(self.rows.key(row)))

    def paintEvent(self, event: QPaintEvent) -> None:
        delegate, exposed = cast("RowDelegate[T]", self.itemDelegate()), event.region()
        focused = self.currentIndex().row() if self.keyboard_focus and self.hasFocus() else -1
        with QPainter(self.viewport()) as painter:
            self.paint_ground(painter)
            for at, (rect, row) in enumerate(zip(self.rects, self.rows.rows, strict=False)):
                if exposed.intersects(rect):
                    state = _ENABLED | HOVERED if at == self._hovered else _ENABLED
                    delegate.draw(painter, rect, row, state | FOCUSED if at == focused else state)
            self.paint_over(painter)
        self._stand_ins.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out()
        self._take_rows_in_sight()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._stand_ins.refresh()
        self._take_rows_in_sight()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in focus.TABS:
            self.keyboard_focus = True
        super().focusInEvent(event)
        if event.reason() in focus.TABS:
            bring_into_view(self, self.cursor_rect())

    def cursor_rect(self) -> QRect:
        return self.visualRect(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keyboard_focus = False
        self.setCurrentIndex(self.indexAt(event.position().toPoint()))
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.indexAt(event.position().toPoint()).row())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(-1)
        return super().viewportEvent(event)

    def _hover(self, at: int) -> None:
        if at != self._hovered:
            self._hovered = at
            self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def visualRect(self, index: Index) -> QRect:
        return self.rects[index.row()] if 0 <= index.row() < len(self.rects) else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        return next((self.rows.index(at) for at, rect in enumerate(self.rects) if rect.contains(point)), ROOT)

    def moveCursor(self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        moves = QAbstractItemView.CursorAction
        at = self.currentIndex().row()
        self.keyboard_focus = self.keyboard_focus or action != moves.MoveNext
        self.viewport().update()
        at += -1 if action in (moves.MoveLeft, moves.MoveUp, moves.MovePrevious) else 1
        at = {moves.MoveHome: 0, moves.MoveEnd: self.rows.rowCount()}.get(action, at)
        index = self.rows.index(max(0, min(at, self.rows.rowCount() - 1)))
        if action != moves.MoveNext:
            bring_into_view(self, self.visualRect(index))
        return index

    def scrollTo(
        self, index: Index, hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible
    ) -> None:
        """The list does not scroll, but the page around it may."""

    def horizontalOffset(self) -> int:
        return 0

    def verticalOffset(self) -> int:
        return 0

    def isIndexHidden(self, index: Index) -> bool:
        return False

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        """It has a current row, but no selection."""

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion()
