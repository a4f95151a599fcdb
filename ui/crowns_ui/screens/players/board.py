"""Notices in large type, on cards in columns."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from crowns_desktop.printing.layout.shapes import Style
from crowns_desktop.views.for_players import Notice
from crowns_ui import painting
from crowns_ui.widgets import prose
from crowns_ui.widgets.lists.scale import ACTUAL, Scale

_GAP, _PADDING, _ART, _NARROWEST = 10, 14, 48, 340


class Board(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notices: Sequence[Notice] = ()
        self._px = ACTUAL
        self._cards: list[QRect] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(self, name: str, notices: Sequence[Notice], px: Scale) -> None:
        self.notices, self._px = notices, px
        self.setAccessibleName(name)
        self.setAccessibleDescription(" ".join(words for one in notices for words, *_ in self._texts(one)))
        self._arrange()

    def _texts(self, notice: Notice) -> Iterator[tuple[str, int, Style, str]]:
        yield notice.title, self._px(21), "bold", "ink"
        yield notice.text, self._px(18), "regular", "ink"
        yield notice.aside, self._px(13), "italic", "soft"

    def _inside(self, notice: Notice, card: QRect) -> QRect:
        padding = self._px(_PADDING)
        return card.adjusted(padding + (self._px(_ART + _GAP) if notice.art else 0), padding, -padding, -padding)

    def _arrange(self) -> None:
        """Each card goes under the shortest column."""
        gap = self._px(_GAP)
        tops = [0] * max(1, min(len(self.notices), self.width() // self._px(_NARROWEST)))
        width = (self.width() + gap) // len(tops) - gap
        self._cards = []
        for notice in self.notices:
            at = tops.index(min(tops))
            room = self._inside(notice, QRect(0, 0, width, 0)).width()
            words = sum(prose.height(text, room, size, style) for text, size, style, _ in self._texts(notice))
            height = max(words, self._px(_ART) if notice.art else 0) + 2 * self._px(_PADDING)
            self._cards.append(QRect(at * (width + gap), tops[at], width, height))
            tops[at] += height + gap
        self.setFixedHeight(max(tops))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for notice, card in zip(self.notices, self._cards, strict=True):
                if card.intersects(event.rect()):
                    self._paint(painter, notice, card)

    def _paint(self, painter: QPainter, notice: Notice, card: QRect) -> None:
        painting.box(painter, card, "card", "line", 8)
        inside = self._inside(notice, card)
        if notice.art:
            side = self._px(_ART)
            painting.paint_drawing(painter, notice.art, QRect(card.x() + self._px(_PADDING), inside.y(), side, side))
        at = inside.topLeft()
        for text, size, style, colour in self._texts(notice):
            at += QPoint(0, prose.paint(painter, at, inside.width(), text, size, style, colour))
