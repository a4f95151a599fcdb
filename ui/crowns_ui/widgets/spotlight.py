"""A ring that shows for a moment where a thing that was looked for is."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from crowns_ui import painting
from crowns_ui.widgets.scrolling import keep_in_sight

_SHOWN_MS = 2500


class Spotlight(QWidget):
    def __init__(self, around: QWidget, part: QRect | None = None) -> None:
        """It scrolls the widget, or that part of it, into sight."""
        super().__init__(around)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        keep_in_sight(around, part or around.rect())
        self.setGeometry(part or around.rect())
        self.show()
        QTimer.singleShot(_SHOWN_MS, self, self.deleteLater)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painting.box(painter, self.rect(), None, "bar", radius=6, weight=4)
