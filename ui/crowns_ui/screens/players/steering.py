"""In the referee's window: what the players see, and the way to show them something else."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSlider, QFrame, QMenu

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.journal_edits import put_up, take_down
from crowns_desktop.model.journal import Handout
from crowns_desktop.views import for_players, journal
from crowns_desktop.views.for_players import Showing
from crowns_desktop.views.screens import JOURNAL
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.players.window import PlayersWindow
from crowns_ui.widgets.basics import STRETCH, Button, add_entry, column, heading, literal, popup_menu, row

_Scroll = QAbstractSlider.SliderAction
_WIDEST = 235


def _add_choice(menu: QMenu, text: str, chosen: Callable[[], object], on: bool) -> None:
    entry = add_entry(menu, text, chosen)
    entry.setCheckable(True)
    entry.setChecked(on)


class Steering(QFrame):
    """It is there for as long as the players' window is open."""

    def __init__(self, controller: CampaignController, window: PlayersWindow) -> None:
        super().__init__()
        self._controller, self._theirs = controller, window
        self._showing = Button("", self._offer)
        self._take_down = Button("Take down", lambda: controller.act(take_down), "link")
        self._up = self._scroller("Up", _Scroll.SliderPageStepSub)
        self._down = self._scroller("Down", _Scroll.SliderPageStepAdd)
        title = heading("Players see")
        title.setFixedHeight(24)
        self.setLayout(column(row(title, STRETCH, self._up, self._down, self._take_down, gap=0), self._showing, gap=0))
        window.refreshed.connect(self._refresh)
        window.scroll_bar.rangeChanged.connect(self._refresh)
        self.hide()

    def _scroller(self, way: str, scroll: _Scroll) -> Button:
        button = Button(way, partial(self._theirs.scroll_bar.triggerAction, scroll), "link")
        button.setAccessibleName(f"Scroll the players’ window {way.lower()}")
        return button

    def _refresh(self) -> None:
        theirs = self._theirs
        self.setVisible(theirs.isVisible())
        if not theirs.isVisible():
            return
        handout = theirs.handout
        words = (
            f"Handout: {handout.label}" if handout else for_players.choices(theirs.controller.campaign)[theirs.showing]
        )
        short = self._showing.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, _WIDEST)
        self._showing.setText(literal(f"{short} ›"))
        self._showing.setAccessibleName(f"The players see: {words}")
        self._take_down.setVisible(handout is not None)
        for button in (self._up, self._down):
            button.setVisible(theirs.scroll_bar.isVisible() and theirs.scroll_bar.maximum() > 0)

    def _offer(self) -> None:
        menu, controller = popup_menu(self), self._controller
        self._add_scenes(menu)
        menu.addSeparator()
        for one in reversed(controller.campaign.in_order(Handout)):
            if not one.is_blank:
                _add_choice(menu, f"Put up: {one.label}", partial(controller.act, intent(put_up, one.id)), one.up)
        add_entry(menu, "Handouts…", lambda: controller.screen_wanted.emit(JOURNAL.key, journal.HANDOUTS))
        menu.addSeparator()
        _add_choice(menu, "Open rolls beside it", self._theirs.swap_rolls, self._theirs.with_rolls)
        menu.popup(self._showing.mapToGlobal(self._showing.rect().bottomLeft()))

    def _add_scenes(self, menu: QMenu) -> None:
        """The sheets of those who are not with the party, and the levels explored, are one step further."""
        known, now = self._theirs.controller.campaign, None if self._theirs.handout else self._theirs.showing
        present, others = {one.id for one in known.party()}, QMenu("Other sheets", menu)
        levels = QMenu("Explored levels", menu)
        for showing, words in for_players.choices(known).items():
            absent = showing.character and showing.character not in present
            within = levels if showing.level else others if absent else menu
            _add_choice(within, words, partial(self._turn_to, showing), showing == now)
        for further in (others, levels):
            if not further.isEmpty():
                menu.addMenu(further)

    def _turn_to(self, showing: Showing) -> None:
        self._theirs.turn_to(showing)
        if self._theirs.handout:
            self._controller.act(take_down)
