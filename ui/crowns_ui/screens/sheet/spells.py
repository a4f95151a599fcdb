"""The grimoires that a character carries, with what each does."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.views.sheet import Spell, Spells
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.flow import bottom_of, stack
from crowns_ui.widgets.lists.action_list import PaintedButton, button_row
from crowns_ui.widgets.lists.dots import PITCH, DottedList, dot_rects, paint_dots
from crowns_ui.widgets.lists.rows import FOCUSED, Rows
from crowns_ui.widgets.lists.scale import Scale, ScaledDelegate

_PAD = 12
_TITLE = 34


def _dots(rect: QRect, spell: Spell, px: Scale) -> list[QRect]:
    return dot_rects(QPoint(rect.right() - _PAD - spell.dots * px(PITCH) + 2, rect.y() + px(10)), spell.dots, px(PITCH))


def _shown(spell: Spell) -> tuple[str, ...]:
    """The effect and the last line, which says how it recharges. The rest is in the tooltip."""
    return ((spell.glance,) if spell.glance else spell.lines[:1]) + spell.lines[1:][-1:]


def _words(spell: Spell, width: int, px: Scale) -> QRect:
    inner = width - 2 * _PAD
    return QRect(_PAD, px(_TITLE), inner, sum(prose.height(line, inner, px(13)) + 2 for line in _shown(spell)))


def _buttons(spell: Spell, width: int, px: Scale) -> list[PaintedButton]:
    return button_row(spell.actions, _words(spell, width, px).bottomLeft() + QPoint(0, 5), width - 2 * _PAD, px)


class SpellsModel(Rows[Spell]):
    def key(self, row: Spell) -> object:
        return row.item_id

    def words(self, row: Spell) -> str:
        return f"{row.name}, {row.marked} of {row.dots} dots marked"

    def title(self, row: Spell) -> str:
        return row.name

    def tip(self, row: Spell) -> str:
        return tooltip(row.name, "\n".join(row.lines))


class SpellDelegate(ScaledDelegate[Spell]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Spell, state: QStyle.StateFlag) -> None:
        px = self.px
        painting.box(painter, rect, "card", "bar" if state & FOCUSED else "arcane", 8, 2 if state & FOCUSED else 1.2)
        width = rect.width() - 2 * _PAD
        title = QRect(rect.x() + _PAD, rect.y() + px(7), width - row.dots * px(PITCH), px(24))
        painting.text(painter, title, row.name, px(17), "bold", "arcane")
        paint_dots(painter, _dots(rect, row, px), row.marked, "arcane")
        at = rect.topLeft() + QPoint(_PAD, px(_TITLE))
        for index, line in enumerate(_shown(row)):
            at += QPoint(0, prose.paint(painter, at, width, line, px(13), colour="soft" if index else "ink") + 2)


class SpellsView(DottedList[Spell]):
    def __init__(self, controller: CampaignController, px: Scale) -> None:
        self.px = px
        super().__init__(controller, SpellsModel(), "Grimoires")
        self.setItemDelegate(SpellDelegate(self.rows, self, px))

    def show_section(self, who: str, section: Spells) -> None:
        self.rows.show_rows(section.spells)

    def place_rows(self, width: int) -> list[QRect]:
        heights = (
            bottom_of([_words(row, width, self.px), *(spot for spot, _ in _buttons(row, width, self.px))]) + 9
            for row in self.rows.rows
        )
        return stack(heights, width, 8)

    def actions_of(self, row: Spell) -> Sequence[Action]:
        return row.actions

    def buttons_of(self, row: Spell, rect: QRect) -> list[PaintedButton]:
        return [(spot.translated(rect.topLeft()), action) for spot, action in _buttons(row, rect.width(), self.px)]

    def dots_of(self, row: Spell) -> list[QRect]:
        return _dots(self.rect_of(row), row, self.px)

    def marked(self, row: Spell) -> int:
        return row.marked

    def click_dot(self, row: Spell, dot: int) -> None:
        self.controller.act(intent(tiles.click_dot, row.item_id, dot))
