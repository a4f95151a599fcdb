"""The latest open rolls, as many as fit."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.model.log import LogLine
from crowns_ui import painting
from crowns_ui.screens.panel.log import line_height, paint_line, words_of
from crowns_ui.widgets import prose
from crowns_ui.widgets.lists.scale import ACTUAL, Scale

MOST = 20
_WIDTH = 220


class RollsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[LogLine] = ()
        self._px = ACTUAL
        self.setAccessibleName("Open rolls")

    def present(self, lines: Sequence[LogLine], px: Scale) -> None:
        self.lines, self._px = lines, px
        self.setFixedWidth(px(_WIDTH))
        self.setAccessibleDescription(" ".join(map(words_of, lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, left = self._px, self._px(14)
        top, width = px(20), self.width() - left
        with QPainter(self) as painter:
            painting.box(painter, QRect(0, 0, 1, self.height()), "line", radius=0)
            painting.text(painter, QRect(left, 0, width, top), "ROLLS", px(11), "bold", "soft")
            if not self.lines:
                prose.paint(painter, QPoint(left, top + 7), width, "No dice have fallen yet.", px(14), "italic", "soft")
            for at, line in enumerate(self.lines):
                if top + (height := line_height(line, width, px)) > self.height() and at:
                    break
                paint_line(painter, QRect(left, top, width, height), line, px=px)
                top += height
