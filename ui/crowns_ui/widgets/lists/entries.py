"""Names with a sentence each: feats, timed effects, and the rules reference."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.engine.actions import Action
from crowns_desktop.views.sheet import Entries, Entry
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets import prose
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.flow import stack
from crowns_ui.widgets.lists.action_list import BUTTON, ActionList, PaintedButton, button_row
from crowns_ui.widgets.lists.rows import FOCUSED, Rows
from crowns_ui.widgets.lists.scale import ACTUAL, Scale, ScaledDelegate


def _title_height(entry: Entry, px: Scale) -> int:
    return max(px(20), px(BUTTON) + 1 if entry.actions else 0)


class EntriesModel(Rows[Entry]):
    def key(self, row: Entry) -> object:
        return row.name, row.text

    def words(self, row: Entry) -> str:
        return f"{row.name}. {row.text}"

    def title(self, row: Entry) -> str:
        return row.name

    def tip(self, row: Entry) -> str:
        return tooltip(row.name, row.text)


class EntryDelegate(ScaledDelegate[Entry]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Entry, state: QStyle.StateFlag) -> None:
        px = self.px
        if state & FOCUSED:
            painting.box(painter, rect, None, "bar", weight=2)
        buttons = sum(spot.width() + 4 for spot, _ in button_row(row.actions, QPoint(), rect.width(), px))
        painting.text(
            painter, QRect(rect.x(), rect.y(), rect.width() - buttons, _title_height(row, px)), row.name, px(15), "bold"
        )
        prose.paint(
            painter, rect.topLeft() + QPoint(0, _title_height(row, px)), rect.width(), row.text, px(13), colour="soft"
        )


class EntriesView(ActionList[Entry]):
    def __init__(self, controller: CampaignController, name: str = "Entries", px: Scale = ACTUAL) -> None:
        self.px = px
        super().__init__(controller, EntriesModel(), name)
        self.setItemDelegate(EntryDelegate(self.rows, self, px))

    def show_section(self, who: str, section: Entries) -> None:
        self.setAccessibleName(section.title)
        self.rows.show_rows(section.entries)

    def place_rows(self, width: int) -> list[QRect]:
        px = self.px
        return stack(
            (_title_height(row, px) + prose.height(row.text, width, px(13)) for row in self.rows.rows), width, 8
        )

    def actions_of(self, row: Entry) -> Sequence[Action]:
        return row.actions

    def buttons_of(self, row: Entry, rect: QRect) -> list[PaintedButton]:
        spots = button_row(row.actions, rect.topLeft(), rect.width(), self.px)
        return [(spot.translated(rect.right() - spots[-1][0].right(), 0), action) for spot, action in spots]
