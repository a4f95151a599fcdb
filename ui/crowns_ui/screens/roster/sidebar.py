"""The dark column on the left."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.storage.errors import StorageError
from crowns_desktop.views import screens
from crowns_desktop.views.screens import Screen
from crowns_ui import painting, theme
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.creation import ways
from crowns_ui.screens.roster.view import RosterView
from crowns_ui.widgets.basics import STRETCH, Button, column, heading, label, row, set_tip
from crowns_ui.widgets.editors.fields import InlineField
from crowns_ui.widgets.lists.action_list import pop_up_actions

_WIDTH = 220
_INSET = (10, 0, 0, 0)


class Sidebar(QFrame):
    def __init__(
        self, controller: CampaignController, show: Callable[[Screen], object], show_players: Callable[[], object]
    ) -> None:
        super().__init__()
        self._controller = controller
        self.setObjectName("party")
        self.setFixedWidth(_WIDTH)
        self._name = InlineField(
            controller,
            "Campaign name",
            lambda name: intent(characters.rename_campaign, name),
            21,
            "bold",
            "moon",
        )
        self._clock = Button(
            "",
            lambda: pop_up_actions(controller, controller.system.party.clock(controller.campaign)[1], self._clock),
            "clock",
            13,
        )
        self._clock.setAccessibleName("Clock")
        set_tip(self._clock, "Let time pass")
        self.screen_buttons = {
            screen: Button(screen.title, partial(show, screen), "nav", 14) for screen in controller.system.screens
        }
        for button in self.screen_buttons.values():
            button.setCheckable(True)
        self._saved = label("", 13, tone="mist")
        set_tip(self._saved, f"Each action is written at once to {controller.session.file.path}")
        self.setLayout(
            column(
                row(self._name, STRETCH, margins=(7, 0, 0, 0)),
                row(self._clock, STRETCH, margins=(6, 0, 0, 0)),
                8,
                row(heading("Party", "mist"), margins=_INSET),
                RosterView(controller),
                2,
                Button("+  Roll an adventurer", lambda: ways.roll(controller), "lamp", 15),
                row(
                    14,
                    Button("Step by step", lambda: ways.guide(controller), "lamp", 13),
                    Button("Blank", lambda: ways.blank(controller), "lamp", 13),
                    STRETCH,
                    gap=0,
                ),
                8,
                row(*(self._listed(*section) for section in screens.SECTIONS.items()), gap=2),
                Button("Open the players’ window", show_players, "lamp", 13),
                STRETCH,
                row(self._saved, margins=_INSET),
                gap=1,
                margins=(6, 12, 6, 12),
            )
        )
        controller.changed.connect(self._refresh)
        controller.storage_failed.connect(self._storage_failed)
        self._refresh()

    def _storage_failed(self, error: StorageError) -> None:
        if error.not_saved:
            self._saved.setText("The last change was not saved")

    def _listed(self, section: screens.Section, title: str) -> QVBoxLayout:
        buttons = (button for screen, button in self.screen_buttons.items() if screen.section == section)
        listed = column(row(heading(title, "mist"), margins=_INSET), *buttons, gap=1)
        listed.setAlignment(Qt.AlignmentFlag.AlignTop)
        return listed

    def _refresh(self) -> None:
        self._saved.setText("All changes saved")
        name = self._controller.campaign.settings.name
        fitting = (size for size in range(21, 14, -1) if painting.text_width(name, size, "bold") < _WIDTH - 30)
        self._name.setFont(theme.font(next(fitting, 14), "bold"))
        self._name.show_value(name)
        reading, ways_on = self._controller.system.party.clock(self._controller.campaign)
        self._clock.setText(f"{reading} ›" if ways_on else reading)
        self._clock.setEnabled(bool(ways_on))

    def mark_screen(self, shown: Screen) -> None:
        for screen, button in self.screen_buttons.items():
            button.setChecked(screen == shown)
