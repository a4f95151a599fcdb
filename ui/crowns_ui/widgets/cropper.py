"""A picture under a square frame, which is dragged and zoomed to choose a portrait."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.model.character import MAX_ZOOM, Crop
from crowns_ui import painting

_SIDE, _MARGIN = 140, 14
_ZOOM_STEP = 1.15
_NUDGES = {
    Qt.Key.Key_Left: QPointF(-8, 0),
    Qt.Key.Key_Right: QPointF(8, 0),
    Qt.Key.Key_Up: QPointF(0, -8),
    Qt.Key.Key_Down: QPointF(0, 8),
}


def _share(offset: float, room: float, otherwise: float) -> float:
    return round(min(1, max(0, offset / room)), 4) if room > 0 else otherwise


class Cropper(QWidget):
    cropped = Signal()
    """Once a drag, a turn of the wheel or a key has changed `crop`."""

    def __init__(self) -> None:
        super().__init__()
        self.crop = Crop()
        self._picture = QPixmap()
        self._held: QPointF | None = None
        self.setFixedHeight(_SIDE + 2 * _MARGIN)
        self.setAccessibleName("Crop")
        self.setAccessibleDescription("The arrow keys move the picture.")
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_picture(self, picture: QPixmap, crop: Crop) -> None:
        self._picture, self.crop = picture, crop
        self.update()

    def zoom_to(self, zoom: float) -> None:
        self._reframe(QPointF(), zoom)

    def _square(self) -> tuple[float, float, float]:
        return self.crop.square(self._picture.width(), self._picture.height())

    def _reframe(self, moved: QPointF, zoom: float) -> None:
        """Move the picture by so many pixels, and zoom about the frame's middle."""
        width, height = self._picture.width(), self._picture.height()
        left, top, side = self._square()
        zoom = round(min(MAX_ZOOM, max(1, zoom)), 2)
        new_side = min(width, height) / zoom
        corner = QPointF(left, top) - moved * side / _SIDE + QPointF(1, 1) * (side - new_side) / 2
        x, y = _share(corner.x(), width - new_side, self.crop.x), _share(corner.y(), height - new_side, self.crop.y)
        self.crop = Crop(x=x, y=y, zoom=zoom)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QRect((self.width() - _SIDE) // 2, _MARGIN, _SIDE, _SIDE)
        left, top, side = self._square()
        scale = _SIDE / side
        whole = QRectF(frame.topLeft().toPointF() - QPointF(left, top) * scale, self._picture.size().toSizeF() * scale)
        with QPainter(self) as painter:
            painting.box(painter, self.rect(), "slot", radius=0)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.3)
            painter.drawPixmap(whole, self._picture, QRectF(self._picture.rect()))
            painter.setOpacity(1)
            painting.paint_portrait(painter, self._picture, self.crop, frame)
            painting.box(painter, frame, None, "bar" if self.hasFocus() else "ink", 8, 1 + self.hasFocus())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position() if event.button() == Qt.MouseButton.LeftButton else self._held

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._reframe(event.position() - self._held, self.crop.zoom)
            self._held = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.cropped.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_to(self.crop.zoom * _ZOOM_STEP ** (event.angleDelta().y() / 120))
        self.cropped.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (nudge := _NUDGES.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
        else:
            self._reframe(nudge, self.crop.zoom)
            self.cropped.emit()
