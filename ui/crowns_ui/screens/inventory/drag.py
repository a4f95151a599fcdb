"""Carrying a tile, by pointer or by keyboard.

This is a grab of the window's own events, not a QDrag: during a QDrag no key arrives, so R could not turn the tile.
"""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from crowns_desktop.model.item import Item
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.inventory.drag_overlay import DragOverlay, DragPicture
from crowns_ui.screens.inventory.model import TileRow
from crowns_ui.screens.inventory.targets import ARROWS, DropSite, Target, nearest_towards
from crowns_ui.widgets.basics import ENTER
from crowns_ui.widgets.scrolling import bring_into_view, scroll_area_of

_DROP_KEYS = (Qt.Key.Key_Space, *ENTER)
_EDGE = 22


def _ring(target: Target, rect: QRect) -> QRect:
    """Round a heap, or for a name a bar in the margin beside it."""
    if scroll_area_of(target.view):
        return rect.adjusted(-3, -3, 3, 3)
    return QRect(rect.x() - 4, rect.y() + 6, 2, rect.height() - 12)


class TileDrag(QObject):
    """A tile in the air, alone or with others behind it. It deletes itself when they land or are put back."""

    ended = Signal()
    landed = Signal(object)

    def __init__(
        self,
        controller: CampaignController,
        view: QAbstractItemView,
        row: TileRow,
        items: Sequence[Item],
        rect: QRect,
        grip: QPoint | None,
    ) -> None:
        """`row` is the one of `items` that is held, at `rect` in the viewport. The keyboard has no `grip`."""
        super().__init__(view.window())
        self._controller, self._row, self._window = controller, row, view.window()
        self._items = items
        self._slot = rect.width() // row.size[0]
        self._turned = row.item.place.turned
        self._grip = grip
        self._area = scroll_area_of(view)
        self._overlay = DragOverlay.over(self._window)
        self._pointer = view.viewport().mapTo(self._window, rect.topLeft() + (grip or QPoint()))
        self._refusals: dict[Target, str | None] = {}
        self._aimed: Target | None = None
        self._scroller = QTimer(self, interval=16)
        self._scroller.timeout.connect(self._scroll_at_edge)
        self._survey()
        self._aim_near(self._pointer - (grip or QPoint()), view)
        self._draw()
        controller.changed.connect(self.end)
        controller.selected.connect(self.end)
        if app := QApplication.instance():
            app.installEventFilter(self)

    def _survey(self) -> None:
        """Try the real rule at every place in sight."""
        views = [view for view in self._window.findChildren(QAbstractItemView) if view.isVisible()]
        sites = [view for view in views if isinstance(view, DropSite)]
        targets = [target for site in sites for target in site.targets(self._items, self._turned)]
        self._refusals = {target: self._controller.session.refusal_of(target.rule) for target in targets}

    def _in_sight(self, target: Target) -> QRect:
        viewport = target.view.viewport()
        seen = target.rect & viewport.visibleRegion().boundingRect()
        return QRect(viewport.mapTo(self._window, seen.topLeft()), seen.size())

    def _aim_near(self, corner: QPoint, view: QAbstractItemView | None = None, under: QPoint | None = None) -> None:
        """Aim at the target whose corner is nearest: among those of one view, or those under the pointer."""
        near = [
            t for t in self._refusals if (self._in_sight(t).contains(under) if under is not None else t.view is view)
        ]
        self._aimed = min(
            near, key=lambda t: (t.rect_in(self._window).topLeft() - corner).manhattanLength(), default=None
        )

    def _draw(self) -> None:
        aimed = self._aimed
        turned = aimed.turned if aimed and aimed.turned is not None else self._turned
        size = QSize(*self._row.item.size(turned)) * self._slot
        if self._grip is not None:
            grip = self._grip if turned == self._row.item.place.turned else self._grip.transposed()
            ghost = QRect(self._pointer - grip, size)
        else:
            ghost = QRect((aimed.rect_in(self._window).topLeft() if aimed else self._pointer) + QPoint(10, -10), size)
        if aimed and not scroll_area_of(aimed.view):
            # Over a name the tile shrinks and steps aside, so that the name can be read.
            row = aimed.rect_in(self._window)
            ghost = QRect(QPoint(row.right() - 16, row.center().y() - size.height() // 4), size / 2)
        seen = {target: self._in_sight(target) for target, refusal in self._refusals.items() if refusal is None}
        tinted = tuple(rect for target, rect in seen.items() if target.turned is not None)
        ringed = tuple(_ring(one, rect) for one, rect in seen.items() if one.turned is None and rect.isValid())
        picture = painting.tile_picture(self._row.face, turned, self._slot, self._window.devicePixelRatioF())
        reason = self._refusals[aimed] if aimed else None
        at = self._in_sight(aimed) if aimed else None
        self._overlay.show_drag(
            DragPicture(picture, ghost, tuple(seen.values()), at, reason, tinted, ringed, len(self._items))
        )

    def _follow_pointer(self) -> None:
        if self._grip is not None:
            grip = self._grip if self._turned == self._row.item.place.turned else self._grip.transposed()
            self._aim_near(self._pointer - grip, under=self._pointer)
        self._draw()

    def _turn(self) -> None:
        if self._items[1:] or self._row.item.width == self._row.item.height:
            return
        aimed, self._turned = self._aimed, not self._turned
        self._survey()
        if aimed:
            self._aim_near(aimed.rect_in(self._window).topLeft(), aimed.view)
        self._follow_pointer()

    def _step(self, way: QPoint) -> None:
        if self._aimed is None:
            return
        start = self._aimed.rect_in(self._window)
        if found := nearest_towards(start, way, self._refusals, lambda target: target.rect_in(self._window)):
            self._aimed = found
            bring_into_view(found.view, found.rect)
            self._draw()

    def _scroll(self, pixels: int) -> None:
        if self._area:
            bar = self._area.verticalScrollBar()
            bar.setValue(bar.value() + pixels)
            self._follow_pointer()

    def _scroll_at_edge(self) -> None:
        if self._area:
            at = self._area.mapFrom(self._window, self._pointer)
            if 0 <= at.x() < self._area.width() and not _EDGE < at.y() < self._area.height() - _EDGE:
                self._scroll(-10 if at.y() <= _EDGE else 10)

    def _drop(self) -> None:
        aimed = self._aimed
        if aimed and self._grip is None and (refusal := self._refusals[aimed]):
            self._controller.message.emit(refusal)
            return
        self.end()
        if aimed and self._controller.act(aimed.rule):
            self.landed.emit(aimed)

    def end(self) -> None:
        if app := QApplication.instance():
            app.removeEventFilter(self)
        self._controller.changed.disconnect(self.end)
        self._controller.selected.disconnect(self.end)
        self._scroller.stop()
        self._overlay.show_drag(None)
        self.ended.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QWidget):
            return False
        kind = event.type()
        if kind == QEvent.Type.ShortcutOverride:
            event.accept()
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            self._key(event.key())
        elif isinstance(event, QMouseEvent):
            return self._mouse(event)
        elif isinstance(event, QWheelEvent):
            self._scroll(-event.angleDelta().y() // 2)
        elif watched is self._window and kind in (QEvent.Type.WindowDeactivate, QEvent.Type.Close):
            self.end()
            return False
        else:
            return kind in (QEvent.Type.ContextMenu, QEvent.Type.ToolTip)
        return True

    def _key(self, key: int) -> None:
        if key == Qt.Key.Key_Escape:
            self.end()
        elif key == Qt.Key.Key_R:
            self._turn()
        elif self._grip is None and key in ARROWS:
            self._step(ARROWS[key])
        elif self._grip is None and key in _DROP_KEYS:
            self._drop()

    def _mouse(self, event: QMouseEvent) -> bool:
        pressed = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if self._grip is None:
            if pressed:
                self.end()
            return False
        before, self._pointer = self._pointer, self._window.mapFromGlobal(event.globalPosition().toPoint())
        self._scroller.start()
        if self._pointer != before:
            self._follow_pointer()
        if pressed and event.button() == Qt.MouseButton.RightButton:
            self._turn()
        elif event.type() == QEvent.Type.MouseButtonRelease and event.button() == Qt.MouseButton.LeftButton:
            self._drop()
        return True
