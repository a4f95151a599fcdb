"""The map as anyone may look at it: it follows the controller, and is panned and zoomed."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from crowns_desktop.engine.maps.atlas import atlas_of, name_of, whereabouts
from crowns_desktop.model.maps import UNCHARTED
from crowns_desktop.printing.maps.layout import Layout, lay_out, marker
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.world.camera import MapCamera
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, row, set_tip, show_if

Key = Qt.Key
ARROWS: dict[int, complex] = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: -1j, Key.Key_Down: 1j}
_CLOSER = 1.3
_ZOOMS: dict[int, float] = {Key.Key_Plus: _CLOSER, Key.Key_Equal: _CLOSER, Key.Key_Minus: 1 / _CLOSER, Key.Key_0: 0}
_BUTTONS = (("+", "Zoom in", "+", _CLOSER), ("−", "Zoom out", "−", 1 / _CLOSER), ("Fit", "Show the whole map", "0", 0))


class MapView(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller
        self.camera = MapCamera()
        self.laid: Layout | None = None
        self.party: complex | None = None
        """Where the marker stands, or is walking to."""
        self._grip: QPointF | None = None
        self._walk = QVariantAnimation(self)
        self._walk.setDuration(450)
        self._walk.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._walk.valueChanged.connect(self._stepped)
        self.setAccessibleName("Map")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 180)
        self.buttons = frame(row(*(self._zoom_button(*button) for button in _BUTTONS), gap=3))
        """They lie over a corner of the map, unless a screen takes them for its toolbar."""
        self.setLayout(column(row(STRETCH, self.buttons), STRETCH))
        controller.changed.connect(self.refresh)

    def _zoom_button(self, text: str, name: str, key: str, by: float) -> Button:
        button = Button(text, partial(self._magnify, by), size=12 if text[1:] else 15)
        button.setAccessibleName(name)
        set_tip(button, f"{name} ({key})")
        button.setStyleSheet("QPushButton { padding: 0; }")
        button.setFixedSize(30, 26)
        return button

    def _stepped(self) -> None:
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.laid:
            self.camera.frame(self.laid.bounds, self.size())

    def refresh(self) -> None:
        if not self.isVisible():
            return
        campaign = self.controller.campaign
        atlas, party = atlas_of(campaign), whereabouts(campaign)
        before, stood = self.laid, self.party
        self.laid = lay_out(atlas, painting.measure) if atlas else None
        self.party = self.laid.party_at(party) if self.laid and party else None
        show_if(self.buttons, self.laid)
        if self.laid:
            self.camera.frame(self.laid.bounds, self.size())
        if self.party != stood:
            self._walk.stop()
            if self.party is not None and stood is not None and before is self.laid:
                self.camera.bring_into_view(self.party)
                self._walk.setStartValue(QPointF(stood.real, stood.imag))
                self._walk.setEndValue(QPointF(self.party.real, self.party.imag))
                self._walk.start()
        named = party and not party.route and party.site.id != UNCHARTED
        self.setAccessibleDescription(f"The party is at {name_of(campaign, party.site)}." if party and named else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.laid is None:
                painting.text(painter, self.rect(), "There is no map yet.", 18, "italic", "soft", painting.CENTRE)
                return
            self.camera.paint(painter, self.laid, self.devicePixelRatioF())
            if not self.camera.fitted:
                painting.box(painter, self.rect(), None, "line", radius=0)
            if self.hasFocus() and focus.by_keys(self):
                painting.box(painter, self.rect(), None, "bar", weight=2)
            painter.setTransform(self.camera.transform())
            self.paint_over(painter, self.laid)
            if self.party is not None:
                step = self._walk.currentValue() if self._walk.state() == QVariantAnimation.State.Running else None
                painting.paint_shapes(painter, marker(self.party if step is None else complex(step.x(), step.y())))

    def paint_over(self, painter: QPainter, laid: Layout) -> None:
        """Whatever lies between the map and the party's marker, in the map's own points."""

    def _magnify(self, by: float, about: QPointF | None = None) -> None:
        self.camera.magnify(by, None if about is None else self.camera.to_map(about))
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._magnify(1.2 ** (event.angleDelta().y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._magnify(1 + event.value(), event.position())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = None if event.button() == Qt.MouseButton.RightButton else event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            moved, self._grip = event.position() - self._grip, event.position()
            self.camera.pan(complex(moved.x(), moved.y()))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.camera.pan(-60 * ARROWS[event.key()])
            self.update()
        elif event.key() in _ZOOMS:
            self._magnify(_ZOOMS[event.key()])
        else:
            super().keyPressEvent(event)
