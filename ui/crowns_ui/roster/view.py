"""The party as a list: pick a name to see the sheet, or drop a tile on it."""

from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyleOptionViewItem

from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.rules import moves
from crowns_desktop.rules.offers import intent
from crowns_ui import painting
from crowns_ui.desk import Desk
from crowns_ui.inventory.targets import Target
from crowns_ui.roster.menu import character_menu
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.rows import FOCUSED, HOVERED, SELECTED, Index, RowDelegate, Rows

_ROW = 50


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    summary: str
    health: int
    most_health: int
    follows: bool
    active: bool


class RosterModel(Rows[Member]):
    def key(self, row: Member) -> object:
        return row.id

    def words(self, row: Member) -> str:
        return row.name

    def tip(self, row: Member) -> str:
        return tooltip(row.name, row.summary)

    def show_party(self, desk: Desk) -> None:
        """The retired and the dead come last."""
        led: dict[str | None, list[Character]] = {}
        for character in sorted(desk.campaign.characters.values(), key=lambda c: (c.status != "active", c.position)):
            led.setdefault(character.leader, []).append(character)
        rows = []
        for adventurer in led.get(None, ()):
            for member in (adventurer, *led.get(adventurer.id, ())):
                sheet = desk.sheet(member.id)
                health, active = sheet.health, member.status == adventurer.status == "active"
                follows = member is not adventurer
                rows.append(
                    Member(member.id, member.name, sheet.summary, health.value, health.maximum or 1, follows, active)
                )
        self.show_rows(rows)


class MemberDelegate(RowDelegate[Member]):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _ROW)

    def paint_row(self, painter: QPainter, rect: QRect, row: Member, state: QStyle.StateFlag) -> None:
        if state & (SELECTED | HOVERED):
            painter.setOpacity(1 if state & SELECTED else 0.5)
            by_keyboard = state & FOCUSED and state & QStyle.StateFlag.State_KeyboardFocusChange
            painting.box(painter, rect.adjusted(0, 1, 0, -1), "dusk", "bar" if by_keyboard else None)
            painter.setOpacity(1)
        inner = rect.adjusted(26 if row.follows else 10, 0, -10, 0)
        name = QRect(inner.x(), inner.y() + 5, inner.width() - (56 if row.active else 0), 22)
        painting.text(
            painter, name, row.name, 16, "regular" if row.follows else "bold", "moon" if row.active else "mist"
        )
        painting.text(painter, QRect(inner.x(), inner.y() + 27, inner.width(), 17), row.summary, 12, colour="mist")
        if row.active:
            share = row.health / row.most_health
            bar = QRect(inner.right() - 50, inner.y() + 13, 50, 6)
            painting.bar(
                painter, bar, share, "ember" if share < 0.5 else "bar", "night" if state & SELECTED else "dusk"
            )


class RosterView(QListView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.rows = RosterModel(self)
        self._following = False
        self.setModel(self.rows)
        self.setItemDelegate(MemberDelegate(self.rows, self))
        self.setAccessibleName("Party")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        desk.changed.connect(self._refresh)
        desk.selected.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._following = True
        self.rows.show_party(self._desk)
        self.setCurrentIndex(self.rows.index_of(self._desk.current))
        self._following = False
        self.setMaximumHeight(_ROW * self.rows.rowCount())
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(100, _ROW * self.rows.rowCount())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _choose(self, index: Index) -> None:
        if index.isValid() and not self._following:
            self._desk.select(self.rows.rows[index.row()].id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Another name keeps the screen, so that each can shop in turn. The same name again opens the sheet."""
        index = self.indexAt(event.position().toPoint())
        again = index.isValid() and index == self.currentIndex()
        super().mousePressEvent(event)
        if again:
            self._desk.sheet_wanted.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._choose(current)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index: QModelIndex = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid():
            character_menu(self._desk, self.rows.rows[index.row()].id, self).popup(event.globalPos())

    def targets(self, item: Item, turned: bool) -> list[Target]:
        rects = ((member, self.visualRect(self.rows.index(at))) for at, member in enumerate(self.rows.rows))
        return [
            Target(self, rect, intent(moves.give, item.id, member.id))
            for member, rect in rects
            if rect.intersects(self.viewport().rect())
        ]
