"""The fight, in type that grows with the window."""

from PySide6.QtWidgets import QWidget

from crowns_desktop.views.fight import FightPage
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.fight.sides import Sides
from crowns_ui.widgets.basics import column, empty
from crowns_ui.widgets.lists.scale import Scale
from crowns_ui.widgets.prose import Prose

_NARROWEST = 380


class FightView(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._column = controller, column()
        self._parts: tuple[Prose, Sides] | None = None
        self.setLayout(self._column)

    def present(self, page: FightPage, px: Scale) -> None:
        if self._parts is None or self._parts[1].px != px:
            empty(self._column)
            self._parts = Prose(px(16), "bold"), Sides(self._controller, px=px, narrowest=px(_NARROWEST))
            for part in self._parts:
                self._column.addWidget(part)
                part.show()
        words, sides = self._parts
        words.set_text(f"Round {page.round} · {page.subtitle}" if page.round else page.subtitle)
        sides.present(page)
