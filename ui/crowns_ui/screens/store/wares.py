"""A stall's wares as a grid of cards, each with its buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.engine.actions import Action
from crowns_desktop.views.stores import Ware
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.flow import grid
from crowns_ui.widgets.lists.action_list import BUTTON, ActionList, PaintedButton, button_row
from crowns_ui.widgets.lists.rows import FOCUSED, RowDelegate, Rows

_PAD = 10
_ART = 52
_ART_HEIGHT = 44
_NARROWEST = 245
_NARROWEST_MARKED = 340
"""A card that can be marked may also gain a button."""
_MARK = QSize(68, 20)


def _indent(ware: Ware) -> int:
    return _PAD + (_ART + _PAD if ware.art else 2)


def _mark_room(ware: Ware) -> int:
    return _MARK.width() + 4 if ware.longest else 0


def _height(ware: Ware, width: int) -> int:
    room = width - _indent(ware) - _PAD
    name, text = ware.longest or (ware.name, ware.text)
    words = prose.height(name, room - _mark_room(ware), 15, "bold") + prose.height(text, room, 12)
    return max(words, _ART_HEIGHT if ware.art else 0) + BUTTON + 2 * _PAD + 4


class WaresModel(Rows[Ware]):
    def key(self, row: Ware) -> object:
        return row.key

    def words(self, row: Ware) -> str:
        return ", ".join(filter(None, (row.name, row.mark, row.price)))

    def tip(self, row: Ware) -> str:
        return tooltip(row.name, row.text)


class WareDelegate(RowDelegate[Ware]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Ware, state: QStyle.StateFlag) -> None:
        ring, weight = ("bar", 2) if state & FOCUSED else ("gold" if row.mark else "line", 1)
        painting.box(
            painter, rect, "paper" if row.faded else "glow" if row.mark else "card", ring, 8, weight, row.faded
        )
        if row.mark:
            mark = QRect(rect.topRight() + QPoint(-_PAD - _MARK.width(), _PAD), _MARK)
            painting.box(painter, mark, "gold", radius=10)
            painting.tick(painter, QPoint(mark.x() + 11, mark.center().y() + 1), "card")
            painting.text(painter, mark.adjusted(18, 0, -2, 0), row.mark, 12, "bold", "card", painting.CENTRE)
        if row.art:
            painting.paint_drawing(painter, row.art, QRect(rect.x() + _PAD, rect.y() + _PAD, _ART, _ART_HEIGHT))
        at, room = rect.topLeft() + QPoint(_indent(row), _PAD - 2), rect.width() - _indent(row) - _PAD
        at += QPoint(0, prose.paint(painter, at, room - _mark_room(row), row.name, 15, "bold"))
        prose.paint(painter, at, room, row.text, 12, colour="soft")
        foot = QRect(rect.x() + _PAD + 2, rect.bottom() - _PAD - BUTTON + 2, rect.width(), BUTTON)
        room = rect.width() - 2 * _PAD - sum(spot.width() + 4 for spot, _ in button_row(row.actions, QPoint(), 10_000))
        size = next((size for size in (14, 12) if painting.text_width(row.price, size, "bold") < room), 10)
        painting.text(painter, foot, row.price, size, "bold", "soft" if row.faded else "gold")


class WaresView(ActionList[Ware]):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, WaresModel(), "Wares")
        self.setItemDelegate(WareDelegate(self.rows, self))

    def place_rows(self, width: int) -> list[QRect]:
        narrowest = _NARROWEST_MARKED if any(ware.longest for ware in self.rows.rows) else _NARROWEST
        return grid(self.rows.rows, width, max(1, width // narrowest), 8, _height)

    def actions_of(self, row: Ware) -> Sequence[Action]:
        return row.actions

    def buttons_of(self, row: Ware, rect: QRect) -> list[PaintedButton]:
        spots = button_row(row.actions, QPoint(0, rect.bottom() - _PAD - BUTTON + 2), 10_000)
        return [(spot.translated(rect.right() - _PAD - spots[-1][0].right(), 0), action) for spot, action in spots]
