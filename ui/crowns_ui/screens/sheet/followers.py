"""A leader's followers, each as a card with their own slots."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QWidget

from crowns_desktop.model.character import Character
from crowns_desktop.views.sheet import Sheet
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.inventory.zones import Zones
from crowns_ui.screens.roster.menu import character_menu
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.flow import stack
from crowns_ui.widgets.lists.growing_list import GrowingList
from crowns_ui.widgets.lists.rows import FOCUSED, HOVERED, Index, RowDelegate, Rows
from crowns_ui.widgets.lists.scale import Scale
from crowns_ui.widgets.screen_reader import Pressable

_PAD = 12
_TITLE = 34
_GAP = 10


@dataclass(frozen=True)
class Follower:
    at: int
    id: str
    name: str
    line: str

    @classmethod
    def of(cls, at: int, character: Character, sheet: Sheet) -> "Follower":
        scores = "  ".join(f"{stat.label} {stat.value}" for stat in sheet.stats if stat.kind == "attribute")
        tracks = (f"{stat.label} {stat.value}/{stat.maximum}" for stat in sheet.stats if stat.kind == "track")
        return cls(at, character.id, character.name, " · ".join(filter(None, (sheet.summary, scores, *tracks))))


class FollowersModel(Rows[Follower]):
    def key(self, row: Follower) -> object:
        """By place, so that the zones of one leader's follower are reused for the next one's."""
        return row.at

    def words(self, row: Follower) -> str:
        return f"{row.name}: {row.line}"

    def tip(self, row: Follower) -> str:
        return tooltip(row.name, f"{row.line}\nClick the name for their whole sheet.")


class FollowerDelegate(RowDelegate[Follower]):
    """Paints the card. Its editor, always open, is the follower's zones."""

    def __init__(self, controller: CampaignController, model: FollowersModel, parent: QObject, px: Scale) -> None:
        super().__init__(model, parent)
        self._controller, self._px = controller, px

    def paint_row(self, painter: QPainter, rect: QRect, row: Follower, state: QStyle.StateFlag) -> None:
        px = self._px
        painting.box(painter, rect, "card", "bar" if state & FOCUSED else "line", 8, 2 if state & FOCUSED else 1)
        title = QRect(rect.x() + _PAD, rect.y() + px(8), rect.width() - 2 * _PAD, px(24))
        name_width = min(painting.text_width(row.name, px(17), "bold"), title.width() // 2)
        name = QRect(title.x(), title.y(), name_width, title.height())
        painting.text(painter, name, row.name, px(17), "bold", "blood" if state & HOVERED else "ink")
        painting.text(painter, title.adjusted(name_width + 10, 2, 0, 0), row.line, px(13), colour="soft")

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return Zones(self._controller, _GAP, parent, self._px(12))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The view fills the zones, since it knows the size of a slot."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """The zones commit their own moves."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.move(option.rect.x() + _PAD, option.rect.y() + self._px(_TITLE))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return False


class FollowersView(GrowingList[Follower]):
    def __init__(self, controller: CampaignController, px: Scale) -> None:
        model = FollowersModel()
        super().__init__(model, "Followers")
        self.setItemDelegate(FollowerDelegate(controller, model, self, px))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._controller, self._px = controller, px

    def show_followers(self, leader: str) -> bool:
        """With none, the view is to be hidden, and keeps its cards for the next leader."""
        followers = self._controller.campaign.followers_of(leader)
        if followers:
            self.rows.show_rows(
                [Follower.of(at, one, self._controller.sheet(one.id)) for at, one in enumerate(followers)]
            )
            for index in map(self.rows.index, range(len(followers))):
                if not self.isPersistentEditorOpen(index):
                    self.openPersistentEditor(index)
            self._settled(False)
        return bool(followers)

    def place_rows(self, width: int) -> list[QRect]:
        slot = max(self._px(56), (width - 2 * _PAD - 2 * _GAP) // 6)
        heights = []
        for at, follower in enumerate(self.rows.rows):
            zones = self.indexWidget(self.rows.index(at))
            if isinstance(zones, Zones) and follower.id in self._controller.campaign.characters:
                zones.setFixedWidth(max(0, width - 2 * _PAD))
                zones.show_zones(follower.id, slot)
            heights.append(self._px(_TITLE) + (zones.height() if zones else 0) + _PAD)
        return stack(heights, width, 8)

    def pressables(self, row: Follower, rect: QRect) -> Iterator[Pressable]:
        title = QRect(rect.x(), rect.y(), rect.width(), self._px(_TITLE))
        yield Pressable(f"Open the sheet, {row.name}", title, partial(self._controller.select, row.id))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.row_at(point)
        if row and event.button() == Qt.MouseButton.LeftButton and point.y() < self.rect_of(row).y() + self._px(_TITLE):
            self._controller.select(row.id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if row := self.row_at(event.pos()):
            character_menu(self._controller, row.id, self).popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (row := self.current_row()) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._controller.select(row.id)
        else:
            super().keyPressEvent(event)
