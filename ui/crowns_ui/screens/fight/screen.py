"""A screen of pages, one of which may be a fight."""

from crowns_desktop.engine.actions import Action
from crowns_desktop.views import screens
from crowns_desktop.views.fight import Combatant, FightPage
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.fight.controls import Ticks
from crowns_ui.screens.fight.sides import Sides
from crowns_ui.screens.pages.info_box import InfoBoxView
from crowns_ui.screens.pages.screen import PageScreen
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import frame, row

_TWO_LINES = 40
"""Room for the subtitle, so that the rows stay under the pointer as it changes."""


class FightScreen(PageScreen):
    def __init__(self, controller: CampaignController, screen: screens.FightScreen) -> None:
        super().__init__(controller, screen.title, screen.page)
        self._name = screen.title
        self._ticks = Ticks(self)
        self.sides = Sides(controller, self._ticks)
        self._column.insertWidget(0, self.sides)
        self._round_actions = ActionBar(controller, snug=True)
        self._beside_subtitle = frame(row(self._round_actions))
        self._beside_subtitle.setMinimumHeight(_TWO_LINES)
        self._subtitle_row.addWidget(self._beside_subtitle)
        self._ticks.changed.connect(self._show_head)

    def refresh(self) -> None:
        if self.isVisible():
            super().refresh()
            self.sides.setVisible(isinstance(self.page, FightPage))
            if isinstance(self.page, FightPage):
                self.sides.present(self.page)
            self._ticks.keep_only(self._yet_to_act())

    def _yet_to_act(self) -> list[str]:
        """Of the ticked foes. A tick goes once its foe has acted or left."""
        if not (self._ticks.ids and isinstance(self.page, FightPage)):
            return []
        foes = (one for one in self.page.foes.boxes if isinstance(one, Combatant))
        return [one.key for one in foes if not one.faded and one.turn != "acted"]

    def _show_head(self) -> None:
        page = self.page
        number = page.round if isinstance(page, FightPage) else 0
        actions: list[Action] = list(page.actions)
        if isinstance(page, FightPage) and page.foes_attack:
            actions.insert(0, page.foes_attack.action(self._ticks.ids))
        self._title.setText(f"Round {number}" if number else self._name)
        self._subtitle.set_text(page.subtitle)
        self._actions.show_actions(() if number else actions)
        self._round_actions.show_actions(actions if number else ())
        self._beside_subtitle.setVisible(bool(number))

    def _view_of(self, key: str) -> InfoBoxView | None:
        on_a_side = isinstance(self.page, FightPage) and (self.sides.foes.view_of(key) or self.sides.party.view_of(key))
        return on_a_side or super()._view_of(key)
