"""Tiles and supplies on the Catch up page. A digit says how many of their dots are marked."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.engine.inventory.tiles import marks_after_click
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.model.item import COINS, Item
from crowns_desktop.printing.layout.shapes import INCH
from crowns_desktop.views.catching_up import STRUCK, Blank, Outlook
from crowns_desktop.views.sheet import Counter, Face
from crowns_ui import painting
from crowns_ui.screens.catch_up.draft import PaperDraft
from crowns_ui.widgets.lists.dots import PITCH, dot_rects, paint_dots
from crowns_ui.widgets.screen_reader import announce

SLOT = 84
_NAME_HEIGHT = 20
_STRIKING = (Qt.Key.Key_X, Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class Dotted(QWidget):
    def __init__(self, draft: PaperDraft, blank: Blank, whose: str, title: str, dots: int, marked: int) -> None:
        super().__init__()
        self.blank, self.title = blank, title
        self._draft, self._dots, self._was = draft, dots, marked
        self._text = self._problem = ""
        self.setAccessibleName(f"{whose}: {title}")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def stop(self) -> QWidget:
        return self

    @property
    def marked(self) -> int:
        return int(self._text) if self._text.isdecimal() and not self._problem else self._was

    @property
    def note(self) -> str:
        return "struck out" if self._text == STRUCK else f"was {self._was}" if self.marked != self._was else ""

    def show_outlook(self, outlook: Outlook, problem: str) -> None:
        self._text, self._problem = self._draft.entered.get(self.blank, ""), problem
        words = ", ".join(filter(None, (f"{self.marked} of {self._dots} marked", self.note, problem)))
        if words != self.accessibleDescription():
            self.setAccessibleDescription(words)
            if self.hasFocus():
                announce(self, words)
            self.update()

    def _mark(self, count: int) -> None:
        self._draft.enter(self.blank, "" if count == self._was else str(count))

    def _ring(self) -> str | None:
        return "blood" if self._problem else "bar" if self.hasFocus() else None

    def dot_rects(self) -> list[QRect]:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for dot, rect in enumerate(self.dot_rects()):
            if rect.contains(event.position().toPoint()):
                self._mark(marks_after_click(self.marked, dot))
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal():
            self._mark(int(event.text()))
        elif step := {"+": 1, "-": -1}.get(event.text()):
            self._mark(max(0, min(self._dots, self.marked + step)))
        else:
            super().keyPressEvent(event)


class Supply(Dotted):
    def __init__(self, draft: PaperDraft, blank: Blank, whose: str, counter: Counter) -> None:
        super().__init__(draft, blank, whose, counter.label, counter.dots, counter.marked)
        self.setFixedSize(max(painting.text_width(counter.label, 15), counter.dots * PITCH + 44) + 12, 52)

    def dot_rects(self) -> list[QRect]:
        return dot_rects(QPoint(5, 27), self._dots)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painting.box(painter, self.rect(), "glow" if self.note else None, self._ring(), weight=2)
            painting.text(painter, QRect(6, 3, self.width() - 8, 22), self.title, 15)
            paint_dots(painter, self.dot_rects(), self.marked)
            painting.text(painter, QRect(self._dots * PITCH + 10, 27, 44, PITCH), self.note, 13, "bold", "gold")


class PaperTile(Dotted):
    """X strikes it out, as does a click on its name."""

    def __init__(self, draft: PaperDraft, blank: Blank, whose: str, item: Item, face: Face) -> None:
        super().__init__(draft, blank, whose, face.title, face.dots, face.marked)
        self.item, self._face, self._turned = item, face, item.place.turned
        self.setFixedSize(QSize(*item.size(self._turned)) * SLOT)
        self.setEnabled(item.kind != COINS)  # it follows from the purse

    def dot_rects(self) -> list[QRect]:
        centres = (QPointF(dot.x, dot.y) * SLOT / INCH for dot in painting.laid_out(self._face, self._turned).dots)
        return [QRect(centre.toPoint() - QPoint(6, 6), QSize(13, 13)) for centre in centres]

    def _strike(self) -> None:
        self._draft.enter(self.blank, "" if self._text == STRUCK else STRUCK)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().y() < _NAME_HEIGHT:
            self._strike()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STRIKING:
            self._strike()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        struck, face, whole = self._text == STRUCK, replace(self._face, marked=self.marked), self.rect()
        with QPainter(self) as painter:
            painter.setOpacity(0.45 if struck else 1)
            painter.drawPixmap(0, 0, painting.tile_picture(face, self._turned, SLOT, self.devicePixelRatioF()))
            painter.setOpacity(1)
            if struck:
                cross = whole.adjusted(9, 9, -9, -9)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(painting.pen("blood", 2.5))
                painter.drawLine(cross.topLeft(), cross.bottomRight())
                painter.drawLine(cross.topRight(), cross.bottomLeft())
            elif self.note:
                tag = QRect(2, whole.height() - 20, whole.width() - 4, 18)
                painting.box(painter, tag, "glow", radius=3)
                painting.text(painter, tag, self.note, 13, "bold", "gold", painting.CENTRE)
            painting.box(painter, whole, None, self._ring(), radius=4, weight=3.5)


class Grid(QWidget):
    """A zone's slots, with its tiles where they lie."""

    def __init__(self, zone: Zone, tiles: Sequence[PaperTile]) -> None:
        super().__init__()
        self._zone = zone
        self.setFixedSize(zone.columns * SLOT, zone.rows * SLOT)
        for tile in tiles:
            tile.setParent(self)
            tile.move(tile.item.place.x * SLOT, tile.item.place.y * SLOT)

    def paintEvent(self, event: QPaintEvent) -> None:
        slot = painting.dashed_box(QSize(SLOT, SLOT), self.devicePixelRatioF(), "slot", 4, 1)
        with QPainter(self) as painter:
            for x in range(self._zone.columns):
                for y in range(self._zone.rows):
                    painter.drawPixmap(x * SLOT, y * SLOT, slot)
