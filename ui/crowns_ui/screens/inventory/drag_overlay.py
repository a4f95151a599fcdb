"""The clear layer over the window on which a carried tile and its legal slots are drawn."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from crowns_ui import painting, theme
from crowns_ui.widgets import prose

_REASON_WIDTH = 250


@dataclass(frozen=True)
class DragPicture:
    """All in the overlay's own coordinates."""

    picture: QPixmap
    ghost: QRect
    legal: tuple[QRect, ...]
    aimed: QRect | None
    reason: str | None
    tinted: tuple[QRect, ...]
    ringed: tuple[QRect, ...]
    """The marks of names and heaps. They stand clear of them, so that taking them off repaints none."""
    count: int
    """How many tiles are carried."""

    def marked(self) -> QRegion:
        """All that the marks on legal places cover."""
        region = QRegion()
        for rect in self.ringed:
            region |= QRegion(rect.adjusted(-2, -2, 2, 2)) - QRegion(
                rect.adjusted(2, 2, -2, -2) if rect.width() > 4 else QRect()
            )
        for rect in self.tinted:
            region |= rect.adjusted(-2, -2, 2, 2)
        return region


def _outline(rects: tuple[QRect, ...]) -> QPainterPath:
    """One shape around places that touch or overlap, so that the tint is even and no line crosses a tile."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for rect in rects:
        path.addRect(rect)
    return path.simplified()


class DragOverlay(QWidget):
    """It stays once made, since hiding it would repaint the whole window."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.drag: DragPicture | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @classmethod
    def over(cls, window: QWidget) -> "DragOverlay":
        overlay = window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly) or cls(window)
        overlay.setGeometry(window.rect())
        overlay.raise_()
        overlay.show()
        return overlay

    def show_drag(self, drag: DragPicture | None) -> None:
        old, self.drag = self.drag, drag
        for shown in filter(None, (old, drag)):
            self.update(self._moving_parts(shown))
            if not (old and drag and old.legal == drag.legal):
                self.update(shown.marked())

    def _moving_parts(self, drag: DragPicture) -> QRegion:
        region = QRegion()
        for rect in filter(QRect.isValid, (drag.ghost, drag.aimed or QRect(), self._bubble(drag))):
            region |= QRegion(rect.adjusted(-10, -10, 10, 10))
        return region

    def _bubble(self, drag: DragPicture) -> QRect:
        if not drag.reason:
            return QRect()
        bubble = QRect(0, 0, _REASON_WIDTH + 20, prose.height(drag.reason, _REASON_WIDTH, 14) + 14)
        below = drag.ghost.bottom() + 10
        top = below if below + bubble.height() < self.height() else drag.ghost.top() - 10 - bubble.height()
        return bubble.translated(max(6, min(drag.ghost.left(), self.width() - bubble.width() - 6)), top)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (drag := self.drag) is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(painting.pen("bar", 2))
            painter.drawPath(_outline(drag.ringed))
            painter.setBrush(theme.colour("bar", 36))
            painter.drawPath(_outline(drag.tinted))
            if drag.aimed:
                stroke = "blood" if drag.reason else "bar"
                painting.box(painter, drag.aimed.adjusted(-2, -2, 2, 2), None, stroke, 6, 4, dashed=bool(drag.reason))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("night", 60))
            painter.drawRoundedRect(drag.ghost.translated(3, 5), 6, 6)
            if drag.count > 1:
                for behind in (8, 4):
                    painting.box(painter, drag.ghost.translated(behind, behind), "card", "ink", 4)
            painter.setOpacity(0.85)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(drag.ghost, drag.picture)
            painter.setOpacity(1)
            if drag.count > 1:
                badge = QRect(drag.ghost.topRight() - QPoint(20, 8), QSize(28, 22))
                painting.box(painter, badge, "button", radius=11)
                painting.text(painter, badge, str(drag.count), 13, "bold", "moon", painting.CENTRE)
            if drag.reason:
                bubble = self._bubble(drag)
                painting.box(painter, bubble, "button")
                prose.paint(painter, bubble.topLeft() + QPoint(10, 7), _REASON_WIDTH, drag.reason, 14, colour="moon")
