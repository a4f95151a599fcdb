"""An import's changes under the names of those whom they befall. Each is ticked or not, and a conflict is asked."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.words import counted
from crowns_ui import painting
from crowns_ui.screens.exchange.preview import ChangeRow, GroupHeading, PreviewRow
from crowns_ui.screens.exchange.report_view import TICK_BOX, Images, paint_likeness, paint_tick_box
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import ENTER
from crowns_ui.widgets.lists.growing_list import GrowingList
from crowns_ui.widgets.lists.rows import FOCUSED, HOVERED, RowDelegate, Rows
from crowns_ui.widgets.screen_reader import Pressable

_PAD, _GAP, _TEXT, _SMALL = 14, 12, 15, 12
_HEADING, _LINE, _ART, _ARROW, _LINK = 60, 20, 28, 30, 88
_WHAT_LEFT = _PAD + TICK_BOX + 10
_SHORT = 120
"""The column of old values is this wide, so that the arrows line up, unless a value needs more."""


def _what_box(row: PreviewRow, rect: QRect) -> QRect:
    left = _WHAT_LEFT + (_ART + 8 if row.face else 0)
    whole = not (row.line.before or row.line.conflict or row.note)
    right = rect.width() - _PAD if whole else _values_box(rect).x() - rect.x() - _GAP
    return QRect(rect.x() + left, rect.y(), right - left, rect.height())


def _values_box(rect: QRect) -> QRect:
    left = min(300, rect.width() * 2 // 5)
    return rect.adjusted(left, 6, -_PAD, -6)


def _halves(row: PreviewRow, rect: QRect) -> tuple[QRect, QRect]:
    """Where this campaign's value goes, and the file's."""
    room, line = _values_box(rect), row.line
    gap = 8 if line.conflict else _ARROW
    first = (room.width() - gap) // 2
    if not line.conflict:
        first = min(first, max(_SHORT, painting.text_width(line.before, _TEXT) + 4))
    return room.adjusted(0, 0, first - room.width(), 0), room.adjusted(first + gap, 0, 0, 0)


def _sides(line: ReportLine) -> tuple[str, str]:
    if line.before:
        return line.before, line.after
    return "Leave as it is", {"added": "Add it", "removed": "Remove it"}.get(line.result, "Take the change")


def _what_height(row: PreviewRow, width: int) -> int:
    return prose.height(row.title, width, _TEXT, "bold") + prose.height(row.detail, width, _SMALL)


def _height(row: ChangeRow, width: int) -> int:
    if isinstance(row, GroupHeading):
        return _HEADING
    rect, line = QRect(0, 0, width, 0), row.line
    mine, theirs = (half.width() for half in _halves(row, rect))
    if line.conflict:
        values = 26 + max(prose.height(side, mine - 2 * _GAP - _PAD, _TEXT) for side in _sides(line))
    elif line.before:
        values = max(prose.height(line.before, mine, _TEXT), prose.height(line.after, theirs, _TEXT, "bold"))
    else:
        values = prose.height(row.note, _values_box(rect).width(), _TEXT)
    return max(values, _what_height(row, _what_box(row, rect).width()), _ART - 4) + 12


def _links(row: GroupHeading, rect: QRect) -> Iterator[tuple[str, QRect, tuple[str, ...], bool]]:
    """From the right, each way to choose for several at once: its label and place, their keys, and the choice."""
    spot = QRect(rect.right() - _PAD - _LINK, rect.y() + 16, _LINK, 28)
    if len(row.keys) > 1:
        yield "Decline all" if row.taken else "Take all", spot, row.keys, not row.taken
        spot = spot.translated(-_LINK, 0)
    if len(row.questions) > 1:
        yield "All mine" if row.theirs else "All theirs", spot, row.questions, not row.theirs


def _count(row: GroupHeading) -> str:
    parts = []
    if row.keys:
        parts.append((f"{row.taken:,} of " if row.taken < len(row.keys) else "") + counted(len(row.keys), "change"))
    if row.questions:
        parts.append(counted(len(row.questions), "question"))
    return " · ".join(parts)


class ChangesModel(Rows[ChangeRow]):
    def key(self, row: ChangeRow) -> object:
        return (row.id,) if isinstance(row, GroupHeading) else row.line.key

    def title(self, row: ChangeRow) -> str:
        return row.name if isinstance(row, GroupHeading) else f"{row.line.name}, {row.note or row.line.words}"

    def words(self, row: ChangeRow) -> str:
        if isinstance(row, GroupHeading):
            return f"{row.name}, {_count(row)}"
        return f"{self.title(row)}, {'taken' if row.line.taken else 'not taken'}"


class ChangesDelegate(RowDelegate[ChangeRow]):
    def __init__(self, model: Rows[ChangeRow], image: Images, parent: QObject) -> None:
        super().__init__(model, parent)
        self._image = image

    def paint_row(self, painter: QPainter, rect: QRect, row: ChangeRow, state: QStyle.StateFlag) -> None:
        inner = rect.adjusted(4, 2, -4, -1)
        if isinstance(row, GroupHeading):
            self._paint_heading(painter, rect, row)
        else:
            if state & HOVERED and not row.line.conflict:
                painting.box(painter, inner, "paper")
            painting.box(painter, QRect(rect.x() + _PAD, rect.y(), rect.width() - 2 * _PAD, 1), "line", radius=0)
            self._paint_change(painter, rect, row)
        if state & FOCUSED:
            painter.setOpacity(1)
            painting.box(painter, inner, None, "bar", weight=2)

    def _paint_heading(self, painter: QPainter, rect: QRect, row: GroupHeading) -> None:
        portrait = self._image(row.picture) if row.picture else b""
        paint_likeness(painter, QRect(rect.x() + _PAD, rect.y() + 8, 44, 44), row.emblem, portrait, row.crop)
        words = QRect(rect.x() + _PAD + 56, rect.y() + 8, rect.width() - 2 * (_PAD + _LINK) - 56, 26)
        painting.text(painter, words, row.name, 20, "bold")
        painting.text(painter, words.translated(0, 22), _count(row), 13, "italic", "soft")
        for name, spot, _, _ in _links(row, rect):
            painting.text(painter, spot, name, 14, colour="blood", align=painting.RIGHT)

    def _paint_change(self, painter: QPainter, rect: QRect, row: PreviewRow) -> None:
        line, what, middle = row.line, _what_box(row, rect), rect.center().y() + 1
        mark = QRect(rect.x() + _PAD, middle - TICK_BOX // 2, TICK_BOX, TICK_BOX)
        if line.conflict:
            painting.box(painter, mark, "flame", radius=TICK_BOX / 2)
            painting.text(painter, mark, "?", 14, "bold", align=painting.CENTRE)
        else:
            paint_tick_box(painter, mark, line.taken)
        ink = "ink" if line.taken or line.conflict else "soft"
        if row.face:
            painting.paint_drawing(painter, row.face.art, QRect(rect.x() + _WHAT_LEFT, middle - _ART // 2, _ART, _ART))
        at = QPoint(what.x(), middle - _what_height(row, what.width()) // 2)
        at += QPoint(0, prose.paint(painter, at, what.width(), row.title, _TEXT, "bold", ink))
        prose.paint(painter, at, what.width(), row.detail, _SMALL, colour="soft")
        mine, theirs = _halves(row, rect)
        if line.conflict:
            _paint_side(painter, mine, "Mine", _sides(line)[0], not line.taken)
            _paint_side(painter, theirs, "Theirs", _sides(line)[1], line.taken)
        elif line.before:
            _paint_value(painter, mine, line.before, "soft" if line.taken else "ink", not line.taken)
            arrow = QRect(mine.right(), middle - _LINE // 2, _ARROW, _LINE)
            painting.text(painter, arrow, "→", _TEXT, colour="soft", align=painting.CENTRE)
            _paint_value(painter, theirs, line.after, ink, line.taken)
        else:
            lost = line.taken and line.result == "removed"
            _paint_value(painter, _values_box(rect), row.note, "blood" if lost else ink, False)


def _paint_value(painter: QPainter, room: QRect, text: str, colour: str, stands: bool) -> None:
    """The value that will stand is in bold, if one line holds it."""
    bold = stands and prose.height(text, room.width(), _TEXT, "bold") <= _LINE
    top = room.center().y() + 1 - (_LINE if bold else prose.height(text, room.width(), _TEXT)) // 2
    prose.paint(painter, QPoint(room.x(), top), room.width(), text, _TEXT, "bold" if bold else "regular", colour)


def _paint_side(painter: QPainter, card: QRect, whose: str, text: str, chosen: bool) -> None:
    painting.box(painter, card, "glow" if chosen else "card", "ink" if chosen else "line", weight=1.5 if chosen else 1)
    inner = card.adjusted(_GAP, 4, -_GAP - _PAD, 0)
    painting.text(painter, QRect(inner.x(), inner.y(), inner.width(), 16), whose.upper(), 11, "bold", "soft")
    prose.paint(painter, inner.topLeft() + QPoint(0, 16), inner.width(), text, _TEXT)
    if chosen:
        painting.tick(painter, card.topRight() + QPoint(-15, 14), "ink")


class ChangesView(GrowingList[ChangeRow]):
    chosen = Signal(list, bool)
    """The keys of some changes, and whether to take them."""

    def __init__(self, name: str, image: Images) -> None:
        super().__init__(ChangesModel(), name)
        self.setItemDelegate(ChangesDelegate(self.rows, image, self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def place_rows(self, width: int) -> list[QRect]:
        rects, top = list[QRect](), 0
        for row in self.rows.rows:
            top += _GAP + 4 if rects and isinstance(row, GroupHeading) else 0
            rects.append(QRect(0, top, width, _height(row, width)))
            top += rects[-1].height()
        return rects

    def height_for(self, rects: list[QRect]) -> int:
        return super().height_for(rects) + 4

    def paint_ground(self, painter: QPainter) -> None:
        cards: list[QRect] = []
        for row, rect in zip(self.rows.rows, self.rects, strict=False):
            cards.append(rect if isinstance(row, GroupHeading) else cards.pop().united(rect))
        for card in cards:
            painting.box(painter, card.adjusted(0, 0, 0, 4), "card", "line", 8)

    def pressables(self, row: ChangeRow, rect: QRect) -> Iterator[Pressable]:
        def choosing(name: str, spot: QRect, keys: list[str], take: bool) -> Pressable:
            return Pressable(f"{name}, {self.rows.title(row)}", spot, partial(self.chosen.emit, keys, take))

        if isinstance(row, GroupHeading):
            yield from (choosing(name, spot, list(keys), take) for name, spot, keys, take in _links(row, rect))
        elif row.line.conflict:
            yield choosing("Keep mine", _halves(row, rect)[0], [row.line.key], False)
            yield choosing("Take theirs", _halves(row, rect)[1], [row.line.key], True)
        else:
            yield choosing("Decline" if row.line.taken else "Take", rect, [row.line.key], not row.line.taken)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (row := self.row_at(point)):
            for one in [one for one in self.pressables(row, self.rect_of(row)) if one.rect.contains(point)]:
                one.press()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space and Enter turn a choice round. Left is mine and Right theirs; on a heading, in all its conflicts."""
        row, key = self.current_row(), event.key()
        ways = list(self.pressables(row, self.cursor_rect())) if row else []
        if isinstance(row, PreviewRow) and row.line.conflict and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            ways[key == Qt.Key.Key_Right].press()
        elif isinstance(row, GroupHeading) and row.questions and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.chosen.emit(list(row.questions), key == Qt.Key.Key_Right)
        elif isinstance(row, PreviewRow) and key in (*ENTER, Qt.Key.Key_Space):
            self.chosen.emit([row.line.key], not row.line.taken)
        elif ways and key in (*ENTER, Qt.Key.Key_Space):
            ways[0].press()
        else:
            super().keyPressEvent(event)
