"""What moves a character's scores and rolls for now, and the way to add an effect."""

from PySide6.QtWidgets import QFrame

from crowns_desktop.views.sheet import Entries
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, heading, row
from crowns_ui.widgets.lists.entries import EntriesView
from crowns_ui.widgets.lists.scale import Scale


class EffectsView(QFrame):
    def __init__(self, controller: CampaignController, px: Scale) -> None:
        super().__init__()
        self._title = heading("", size=px(12))
        self._entries = EntriesView(controller, px=px)
        add = Button("+ Add an effect", controller.effect_wanted.emit, "link", px(13))
        self.setLayout(column(row(self._title, STRETCH, add), self._entries, gap=2))

    def show_effects(self, who: str, effects: Entries) -> None:
        self._title.setText(effects.title.upper())
        self._entries.show_section(who, effects)
        self._entries.setVisible(bool(effects.entries))
