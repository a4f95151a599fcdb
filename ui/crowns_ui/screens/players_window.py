"""A second window, for a screen that the players see: the party, the fight and the map, without secrets."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from crowns_desktop.model.maps import Site
from crowns_desktop.views import overview
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.groups import GroupsView
from crowns_ui.screens.world.view import MapView
from crowns_ui.widgets.basics import STRETCH, column, frame, label, row, scrolling, set_tip
from crowns_ui.widgets.editors.segments import Segments

TITLE = "Players’ window"


class PlayersWindow(QFrame):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._controller = controller
        self.setObjectName("page")
        self.setWindowTitle(TITLE)
        self.setMinimumSize(720, 480)
        self.resize(1280, 720)
        self._name, self._date = label("", 26, "bold"), label("", 16, "italic", "soft")
        self._name.setMinimumWidth(1)
        set_tip(self._name, "Double-click, or press F11, to fill the screen")
        self._groups = GroupsView(controller)
        self._area = scrolling(frame(column(self._groups, STRETCH, margins=(0, 0, 4, 0))), steady=True)
        self._map = MapView(controller, for_players=True)
        body = row(self._area, self._map, gap=8)
        body.setStretch(0, 4)
        body.setStretch(1, 5)
        self._shows = Segments({one: one for one in ("Party", "Both", "Map")}, "Both", self._refresh)
        head = row(column(self._name, self._date, gap=0), STRETCH, self._shows, self._map.buttons)
        self.setLayout(column(head, body, margins=(20, 8, 16, 16)))
        controller.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            campaign, system = self._controller.campaign, self._controller.system
            self._name.setText(campaign.settings.name)
            self._date.setText(system.date(campaign))
            mapped = bool(campaign.table(Site))
            shows = self._shows.chosen if mapped else "Party"
            self._shows.setVisible(mapped)
            self._area.setVisible(shows != "Map")
            self._map.setVisible(shows != "Party")
            self._map.buttons.setVisible(shows != "Party")
            self._groups.present(overview.for_players(campaign, system))

    def _swap_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._swap_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._swap_full_screen()
