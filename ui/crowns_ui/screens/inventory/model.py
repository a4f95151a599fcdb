"""The tiles of one zone, as an item model with its delegate."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.engine.inventory.slots import THE_GROUND
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.model.item import Item
from crowns_desktop.views.sheet import Face
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.lists.rows import ROOT, SPOKEN, Index, RowDelegate, Rows


@dataclass(frozen=True)
class TileRow:
    item: Item
    face: Face

    @property
    def size(self) -> tuple[int, int]:
        return self.item.size(self.item.place.turned)


class ZoneModel(Rows[TileRow]):
    """After the tiles comes a row for each empty slot, so that a screen reader can name those too."""

    _items: Sequence[Item] = ()
    _zone = THE_GROUND
    vacant: Sequence[tuple[int, int]] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows) + len(self.vacant)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if (at := index.row() - len(self.rows)) < 0:
            return super().data(index, role)
        return f"Empty slot, {self._where(*self.vacant[at])}" if role in SPOKEN else None

    def _where(self, x: int, y: int) -> str:
        return f"{self._zone.label}, row {y + 1}, column {x + 1}" if self._zone.is_grid else self._zone.label

    def key(self, row: TileRow) -> object:
        return row.item.id

    def words(self, row: TileRow) -> str:
        face, place = row.face, row.item.place
        dots = f"{face.marked} of {face.dots} dots marked" if face.dots else ""
        return ", ".join(filter(None, (face.title, face.caption, face.badge, dots, self._where(place.x, place.y))))

    def tip(self, row: TileRow) -> str:
        return tooltip(row.face.title, row.face.explained)

    def show_zone(self, controller: CampaignController, owner: str | None, zone: Zone) -> None:
        items = controller.campaign.items_of(owner, zone.id)
        if items != self._items or zone != self._zone:
            self._items, self._zone, shown = items, zone, {id(row.item): row for row in self.rows}
            self.show_rows([shown.get(id(item)) or TileRow(item, controller.face(item)) for item in items])
            self._show_vacant()

    def _show_vacant(self) -> None:
        taken = {
            (row.item.place.x + x, row.item.place.y + y)
            for row in (self.rows if self._zone.is_grid else ())
            for x in range(row.size[0])
            for y in range(row.size[1])
        }
        vacant = [(x, y) for y in range(self._zone.rows) for x in range(self._zone.columns) if (x, y) not in taken]
        before, after = self.rowCount(), len(self.rows) + len(vacant)
        if after != before:
            (self.beginInsertRows if after > before else self.beginRemoveRows)(
                ROOT, min(before, after), max(before, after) - 1
            )
        self.vacant = vacant
        if after != before:
            (self.endInsertRows if after > before else self.endRemoveRows)()


class TileDelegate(RowDelegate[TileRow]):
    lifted: frozenset[str] = frozenset()
    """The tiles being carried, which leave a faint print behind."""

    def paint_row(self, painter: QPainter, rect: QRect, row: TileRow, state: QStyle.StateFlag) -> None:
        slot, ratio = rect.width() // row.size[0], painter.device().devicePixelRatioF()
        painter.setOpacity(0.25 if row.item.id in self.lifted else 1)
        painter.drawPixmap(
            rect.topLeft(), painting.tile_picture(row.face, row.item.place.turned, slot, ratio, row.item.spent)
        )
