"""All of one character's zones, side by side under their headings."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.rules.sheet import Zone
from crowns_ui.desk import Desk
from crowns_ui.inventory.view import ZoneView
from crowns_ui.widgets.basics import heading
from crowns_ui.widgets.flow import bottom_of, flow

_HEADING = 22


class Zones(QWidget):
    def __init__(self, desk: Desk, gap: int = 16, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk, self._gap = desk, gap
        self._parts: dict[str, tuple[QWidget, ZoneView]] = {}
        self._zones: tuple[Zone, ...] = ()

    def show_zones(self, owner: str, slot: int) -> None:
        self._zones = self._desk.sheet(owner).zones
        for zone in self._zones:
            if zone.id not in self._parts:
                self._parts[zone.id] = heading(zone.label), ZoneView(self._desk, zone)
                for part in self._parts[zone.id]:
                    part.setParent(self)
            self._parts[zone.id][1].show_zone(owner, zone, slot)
        for key, parts in self._parts.items():
            for part in parts:
                part.setVisible(any(zone.id == key for zone in self._zones))
        self._arrange()

    def _arrange(self) -> None:
        parts = [self._parts[zone.id] for zone in self._zones]
        sizes = [
            QSize(view.width() if view.zone.is_grid else self.width(), view.height() + _HEADING) for _, view in parts
        ]
        rects = flow(sizes, self.width(), self._gap, 8)
        for (title, view), rect in zip(parts, rects, strict=True):
            title.setGeometry(rect.x(), rect.y(), rect.width(), _HEADING - 2)
            view.setGeometry(rect.adjusted(0, _HEADING, 0, 0))
        self.setFixedHeight(bottom_of(rects))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
