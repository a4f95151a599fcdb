"""The Dungeon screen: the map with a page under it, and the chosen room at its right."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea

from crowns_desktop.engine.dungeons.tabs import Mode, read_tab, tab_for
from crowns_desktop.model.dungeons import Dungeon, Level
from crowns_desktop.views.dungeons import page as dungeons
from crowns_desktop.views.dungeons.page import Chosen, DungeonPage, chosen_by
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.groups import GroupsView
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, Button, add_entry, column, frame, label, popup_menu, row, scrolling
from crowns_ui.widgets.editors.segments import Segments
from crowns_ui.widgets.prose import Prose

_MODES: dict[Mode, str] = {"play": "Play", "edit": "Edit"}


def _scrolled(groups: GroupsView) -> QScrollArea:
    return scrolling(frame(column(groups, STRETCH)), steady=True)


class DungeonScreen(QFrame):
    def __init__(self, controller: CampaignController, screen: dungeons.DungeonScreen) -> None:
        super().__init__()
        self._controller, self._source = controller, screen.page
        self.chosen: Chosen | None = None
        self.page = DungeonPage(())
        self._title, self._subtitle = label(screen.title, 30, "bold"), Prose(15, "italic", "soft")
        self._actions = ActionBar(controller, snug=True)
        self._modes = Segments(_MODES, "edit", self._mode_clicked)
        self._others = Button("Dungeons ›", self._list_dungeons, "link")
        self.map = frame(column())
        self._under, self._beside = GroupsView(controller), GroupsView(controller)
        left = column(self.map, _scrolled(self._under))
        left.setStretch(0, 3)
        left.setStretch(1, 2)
        body = row(left, _scrolled(self._beside), gap=6)
        body.setStretch(0, 8)
        body.setStretch(1, 5)
        head = row(self._title, self._others, STRETCH, self._actions, self._modes, margins=(0, 0, 12, 0))
        self.setLayout(column(head, self._subtitle, body, gap=2, margins=(24, 8, 8, 8)))
        controller.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def turn_to(self, tab: str) -> None:
        mode, key = read_tab(tab)
        self._controller.finish_typing()
        self.chosen = chosen_by(self._controller.campaign, tab_for(mode or self._modes.chosen, key))
        self.refresh()

    def _tab(self) -> str:
        """What was chosen may be gone, and then what held it is shown."""
        if (chosen := self.chosen) is None:
            return ""
        keys = (chosen.key, chosen.level.id, chosen.dungeon.id)
        return tab_for(chosen.mode, next(filter(self._controller.campaign.has_id, keys), ""))

    def refresh(self) -> None:
        if not self.isVisible():
            return
        campaign, tab = self._controller.campaign, self._tab()
        self.chosen, self.page = chosen_by(campaign, tab), self._source(campaign, tab)
        self._title.setText(self.chosen.dungeon.name if self.chosen else "Dungeon")
        self._modes.choose(self.chosen.mode if self.chosen else "edit")
        self._subtitle.set_text(self.page.subtitle)
        self._actions.show_actions(self.page.actions)
        self._under.present(self.page.groups)
        self._beside.present(self.page.beside)

    def _mode_clicked(self) -> None:
        self.turn_to(self.chosen.key if self.chosen else "")

    def _list_dungeons(self) -> None:
        campaign, menu = self._controller.campaign, popup_menu(self)
        for dungeon in campaign.in_order(Dungeon):
            self._list(menu, dungeon, [level for level in campaign.in_order(Level) if level.dungeon == dungeon.id])
        menu.popup(self._others.mapToGlobal(QPoint(0, self._others.height() + 2)))

    def _list(self, menu: QMenu, dungeon: Dungeon, levels: list[Level]) -> None:
        for level in levels:
            name = f"{dungeon.name}: {level.name}" if levels[1:] else dungeon.name
            add_entry(menu, name, partial(self.turn_to, level.id))
