"""The sheet of whoever is in front."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop.model.item import Item
from crowns_desktop.rules import characters, tiles
from crowns_desktop.rules.offers import setter
from crowns_desktop.rules.sheet import Zone
from crowns_desktop.rules.slots import THE_GROUND
from crowns_ui import theme
from crowns_ui.desk import Desk
from crowns_ui.inventory.view import ZoneView
from crowns_ui.inventory.zones import Zones
from crowns_ui.sheet.followers import FollowersView
from crowns_ui.sheet.header import Header
from crowns_ui.sheet.sections import Sections, titled
from crowns_ui.sheet.stats import StatsView
from crowns_ui.widgets.actions import ActionBar
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, row, scrolling
from crowns_ui.widgets.fields import TextArea

_MARGIN = 24
_WIDEST = 1180
_ZONE_GAP = 16


class SheetPage(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._lying: list[Item] = []
        self._open_on_ground: list[tuple[str, Zone]] = []
        self._header = Header(desk)
        self._stats = StatsView(desk)
        self._actions = ActionBar(desk)
        self._caches, self._ground_caches = Zones(desk, _ZONE_GAP), Zones(desk, _ZONE_GAP)
        self._zones = Zones(desk, _ZONE_GAP)
        self._followers = FollowersView(desk)
        self._followers_box = titled("Followers", self._followers)
        self._sections = Sections(desk)
        self._notes = TextArea(desk, "Notes", "Debts, rumors, promises…")
        self._notes.setObjectName("inline")
        self._notes.setFont(theme.font(14, "italic"))
        self._ground = ZoneView(desk, THE_GROUND)
        self._leave = Button("Leave it all behind", lambda: desk.act(tiles.clear_ground), "link", 13)
        self._add = Button("+ Add an item", lambda: desk.catalog_wanted.emit(None), "link", 13)
        self._zones.keep_in_corner(self._add)
        self._left = frame(column(self._zones, self._caches, self._followers_box, STRETCH, gap=12))
        right = frame(column(self._sections, titled("Notes", self._notes), STRETCH, gap=10))
        ground = column(row(heading(THE_GROUND.label), STRETCH, self._leave), self._ground, self._ground_caches, gap=2)
        self._paper = frame(
            column(
                self._header, self._stats, self._actions, row(self._left, right, gap=_MARGIN), ground, STRETCH, gap=8
            )
        )
        self._area = scrolling(frame(row(self._paper, margins=(0, 12, 0, 12))))
        self.setLayout(column(self._area))
        desk.changed.connect(self._refresh)
        desk.selected.connect(self._selected)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The sheet grows with the window, and its slots with it."""
        width = min(_WIDEST, self.width() - 2 * _MARGIN)
        self._paper.setFixedWidth(width)
        self._left.setFixedWidth(round(width * 0.645))
        self._show()

    def _selected(self) -> None:
        self._refresh()
        self._area.verticalScrollBar().setValue(0)

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _refresh(self) -> None:
        if self.isVisible():
            self._show()

    def _opened(self, items: Iterable[Item]) -> list[tuple[str, Zone]]:
        insides = ((item, self._desk.system.contents(self._desk.campaign, item)) for item in items)
        return [
            (item.id, replace(zone, label=f"In {zone.label}")) for item, zone in insides if zone and not zone.locked
        ]

    def _show(self) -> None:
        if (character := self._desk.character) is None:
            return
        sheet = self._desk.sheet(character.id)
        width = self._left.minimumWidth()
        columns = max(
            5, min(6, sum(zone.columns for zone in sheet.zones) or 6), *(zone.columns for zone in sheet.zones)
        )
        slot = max(56, (width - 2 * _ZONE_GAP) // columns)
        self._header.show_character(character, sheet)
        self._stats.show_stats(character.id, sheet.stats)
        self._zones.show_zones(character.id, slot)
        self._actions.show_offers(self._desk.system.offers(self._desk.campaign, character))
        campaign, small = self._desk.campaign, (width - _ZONE_GAP) // 6
        holders = (character, *campaign.followers_of(character.id))
        if (lying := campaign.items_of(None, THE_GROUND.id)) != self._lying:
            self._lying, self._open_on_ground = lying, self._opened(lying)
        carried = self._opened(item for one in holders for item in campaign.items_of(one.id))
        for zones, opened in ((self._caches, carried), (self._ground_caches, self._open_on_ground)):
            zones.show_these(opened, small)
            zones.setVisible(bool(opened))
        self._followers_box.setVisible(self._followers.show_followers(character.id))
        self._sections.show_sections(character.id, sheet.sections)
        self._notes.show_value(character.notes, setter(characters.set_notes, character.id))
        self._ground.show_zone(None, THE_GROUND, small)
        self._leave.setVisible(bool(self._ground.rows.rows))
