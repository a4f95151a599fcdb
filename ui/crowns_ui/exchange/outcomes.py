"""The things in an import, each as the tile or the portrait that it will be, with a word on what happens to it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.exchange.report import Outcome
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import FEAT, Card
from crowns_desktop.rules.sheet import Face
from crowns_ui import painting, theme
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.board import Board
from crowns_ui.widgets.flow import flow
from crowns_ui.widgets.rows import FOCUSED, RowDelegate, Rows

_SLOT = 96
_NOTE = 12


@dataclass(frozen=True)
class Shown:
    outcome: Outcome
    note: str
    face: Face | None = None
    portrait: bytes = b""
    emblem: str = "scroll-and-quill"

    @property
    def size(self) -> QSize:
        return QSize(self.face.width, self.face.height) * _SLOT if self.face else QSize(2 * _SLOT, _SLOT)


def shown(outcome: Outcome, face_of: Callable[[Card], Face], image: Callable[[str], bytes], coin_mark: str) -> Shown:
    subject = outcome.subject
    if isinstance(subject, Card):
        price = f" · {subject.price:,}{' xp' if subject.kind == FEAT else coin_mark}" if subject.price else ""
        return Shown(outcome, outcome.note or f"{subject.kind.capitalize()}{price}", face_of(subject))
    if isinstance(subject, Character):
        return Shown(outcome, outcome.note, None, image(subject.portrait) if subject.portrait else b"", "portrait")
    return Shown(outcome, outcome.note)


class ShownModel(Rows[Shown]):
    def words(self, row: Shown) -> str:
        return f"{row.outcome.name}, {row.note}"

    def tip(self, row: Shown) -> str:
        return tooltip(row.outcome.name, row.face.rule if row.face else row.note)


class ShownDelegate(RowDelegate[Shown]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Shown, state: QStyle.StateFlag) -> None:
        card = QRect(rect.topLeft(), row.size)
        prose.paint(painter, card.bottomLeft() + QPoint(1, 4), rect.width(), row.note, _NOTE, colour="soft")
        if row.outcome.verdict in ("skipped", "removed"):
            painter.setOpacity(0.6)
        if row.face:
            ratio = painter.device().devicePixelRatioF()
            painter.drawPixmap(card.topLeft(), painting.tile_picture(row.face, False, _SLOT, ratio))
        else:
            self._paint_plate(painter, card, row)
        if state & FOCUSED:
            painting.box(painter, card, None, "bar", 4, 2)

    def _paint_plate(self, painter: QPainter, card: QRect, row: Shown) -> None:
        painting.box(painter, card, "card", "line", 8)
        picture = QRect(card.x() + 10, card.y() + 16, 64, 64)
        if row.portrait:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(picture, QImage.fromData(row.portrait))
        else:
            painting.paint_drawing(painter, row.emblem, picture)
        room = card.adjusted(82, 4, -6, -4)
        painter.setFont(theme.font(16, "bold"))
        painter.setPen(theme.colour("ink"))
        painter.drawText(room, painting.LEFT | Qt.TextFlag.TextWordWrap, row.outcome.name)


class OutcomesView(Board[Shown]):
    def __init__(self, name: str) -> None:
        super().__init__(ShownModel(), name)
        self.setItemDelegate(ShownDelegate(self.rows, self))

    def place_rows(self, width: int) -> list[QRect]:
        sizes = (row.size + QSize(0, 4 + prose.height(row.note, row.size.width(), _NOTE)) for row in self.rows.rows)
        return flow(sizes, width, 12, 12)
