"""A handout, as large as the window allows."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.model.journal import Handout
from crowns_ui import painting
from crowns_ui.widgets import prose

_PADDING, _GAP = 32, 12
_SMALLEST = 18
_LONGEST_LINE = 30
"""In ems."""


class HandoutView(QWidget):
    """Its words shrink to fit. Those too long even at the smallest size make it taller, so that it scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self.handout = Handout()
        self._picture = b""
        self._size = _SMALLEST
        self._room = 0

    def present(self, handout: Handout, picture: bytes, room: int) -> None:
        """`room` is the height that is in sight."""
        self.handout, self._picture, self._room = handout, picture, room
        self.setAccessibleName(f"Handout: {handout.label}")
        self.setAccessibleDescription(handout.text)
        self._fit()

    def _across(self, size: int) -> int:
        lines = (painting.text_width(line, size) for line in self.handout.text.splitlines())
        widest = max((painting.text_width(self.handout.name, size * 4 // 3, "bold"), *lines)) + size
        return min(self.width() - 2 * _PADDING, size * _LONGEST_LINE, widest)

    def _words_height(self, size: int) -> int:
        across, name, text = self._across(size), self.handout.name.strip(), self.handout.text.strip()
        between = _GAP if name and text else 0
        return prose.height(name, across, size * 4 // 3, "bold") + between + prose.height(text, across, size)

    def _fit(self) -> None:
        room = self._room // 4 if self._picture else self._room - 2 * _PADDING
        sizes = range(self._room // (28 if self._picture else 17), _SMALLEST, -2)
        self._size = next((size for size in sizes if self._words_height(size) <= room), _SMALLEST)
        besides = self._room // 2 if self._picture else 2 * _PADDING
        self.setFixedHeight(max(self._room, self._words_height(self._size) + besides))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, name, is_caption = self._size, self.handout.name.strip(), bool(self._picture)
        across, down = self._across(size), self._words_height(size)
        at = QPoint((self.width() - across) // 2, self.height() - down if is_caption else (self.height() - down) // 2)
        with QPainter(self) as painter:
            if is_caption:
                painting.paint_whole(painter, self._picture, QRect(0, 0, self.width(), at.y() - (_GAP if down else 0)))
            else:
                paper = QRect(at.x(), at.y(), across, down).adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)
                painting.box(painter, paper, "card", "line", 8)
            if name:
                at += QPoint(
                    0, prose.paint(painter, at, across, name, size * 4 // 3, "bold", centred=is_caption) + _GAP
                )
            prose.paint(painter, at, across, self.handout.text.strip(), size, centred=is_caption)
