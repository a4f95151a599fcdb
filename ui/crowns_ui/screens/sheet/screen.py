"""The screen on which the sheet scrolls and is zoomed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame

from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.sheet.body import SheetBody
from crowns_ui.screens.sheet.zoom import Zoom
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import column, empty, row, scrolling

_MARGIN = 24
_NOTCH = 120


class _Backing(QFrame):
    """What the paper lies on. The wheel comes here before the scroll area takes it."""

    def __init__(self, zoom: Zoom) -> None:
        super().__init__()
        self.setObjectName("bare")
        self._zoom = zoom
        self._turned = 0

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A touchpad sends a notch in many small parts."""
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
            return
        self._turned += event.angleDelta().y()
        if notches := int(self._turned / _NOTCH):
            self._turned = 0
            self._zoom.step(notches)


class SheetPage(QFrame):
    def __init__(self, controller: CampaignController, zoom: Zoom) -> None:
        super().__init__()
        self._controller, self._zoom = controller, zoom
        self._body = SheetBody(controller, zoom.scale)
        backing = _Backing(zoom)
        self._holder = row(self._body, margins=(0, 12, 0, 12))
        backing.setLayout(self._holder)
        self._area = scrolling(backing)
        self.setLayout(column(self._area))
        controller.changed.connect(self._refresh)
        controller.selected.connect(self._selected)
        zoom.changed.connect(self._zoomed)

    def _zoomed(self) -> None:
        """A new paper is made, so that no refresh has to ask whether the scale changed."""
        if self._body.px == self._zoom.scale:
            return
        self._controller.finish_typing()
        if focus.is_in(self):
            focus.step_out(self, focus.bookmark(self))
        empty(self._holder)
        self._body = SheetBody(self._controller, self._zoom.scale)
        self._holder.addWidget(self._body)
        self._fit()
        self._body.show()

    def point_at(self, key: str) -> None:
        self._body.point_at(key)

    def _fit(self) -> None:
        self._body.fit(self.width() - 2 * _MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._body.refresh()

    def _selected(self) -> None:
        self._refresh()
        self._area.verticalScrollBar().setValue(0)

    def _refresh(self) -> None:
        if self.isVisible():
            self._body.refresh()
