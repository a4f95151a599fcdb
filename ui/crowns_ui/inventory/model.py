"""The tiles of one zone, as an item model with its delegate."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.model.item import Item
from crowns_desktop.rules.sheet import Face
from crowns_ui import painting
from crowns_ui.desk import Desk
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.rows import RowDelegate, Rows


@dataclass(frozen=True)
class TileRow:
    item: Item
    face: Face

    @property
    def size(self) -> tuple[int, int]:
        return self.item.size(self.item.place.turned)


class ZoneModel(Rows[TileRow]):
    _items: Sequence[Item] = ()

    def key(self, row: TileRow) -> object:
        return row.item.id

    def words(self, row: TileRow) -> str:
        return (
            f"{row.face.title}, {row.face.marked} of {row.face.dots} dots marked" if row.face.dots else row.face.title
        )

    def tip(self, row: TileRow) -> str:
        return tooltip(row.face.title, row.face.rule)

    def show_zone(self, desk: Desk, owner: str | None, zone: str) -> None:
        items = desk.campaign.items_of(owner, zone)
        if items != self._items:
            self._items, shown = items, {id(row.item): row for row in self.rows}
            self.show_rows([shown.get(id(item)) or TileRow(item, desk.face(item)) for item in items])


class TileDelegate(RowDelegate[TileRow]):
    lifted: str | None = None
    """The tile being carried, which leaves a faint print behind."""

    def paint_row(self, painter: QPainter, rect: QRect, row: TileRow, state: QStyle.StateFlag) -> None:
        slot, ratio = rect.width() // row.size[0], painter.device().devicePixelRatioF()
        painter.setOpacity(0.25 if row.item.id == self.lifted else 0.6 if row.item.spent else 1)
        painter.drawPixmap(rect.topLeft(), painting.tile_picture(row.face, row.item.place.turned, slot, ratio))
