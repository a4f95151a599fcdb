"""The History screen: filters above, the steps, and below them what can be done with the one selected."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop.history.taking_back import DependedOn
from crowns_desktop.history.telling import Filter
from crowns_desktop.model.folding import alphabetical
from crowns_desktop.model.item import GROUND
from crowns_desktop.views.evenings import Evening, evenings
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.history.clearing import Clearing
from crowns_ui.screens.history.steps import StepsView
from crowns_ui.widgets.basics import STRETCH, Button, column, label, row, set_tip
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.editors.key_picker import KeyPicker
from crowns_ui.widgets.prose import Prose

_ALL = ""
_MOST_REREAD = 120
"""After a change, so many rows are read again to keep the user's place."""


class HistoryScreen(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._evenings: list[Evening] = []
        self._who = KeyPicker("Character", {_ALL: "Everyone"})
        self._tile = KeyPicker("Tile", {_ALL: "Any tile"})
        self._evening = KeyPicker("Evening", {_ALL: "Every evening"})
        self._search = SearchField("the history")
        self._view = view = StepsView(controller)
        self._status = Prose(15, "italic", "soft")
        self._obstacle = Prose(15, "bold", "blood")
        self._clearing = Clearing(controller)
        self._take_back = Button("Take back this step", lambda: self._reverse(and_all_after=False), "primary")
        set_tip(self._take_back, "The steps after it are kept.")
        self._go_back = Button("Go back to before it", lambda: self._reverse(and_all_after=True))
        set_tip(self._go_back, "It and all after it are taken back. They stay in the history.")
        filters = row(self._who, self._tile, self._evening, self._search)
        for at, share in enumerate((3, 3, 4, 3)):
            filters.setStretch(at, share)
        head = row(label("History", 34, "bold"), STRETCH, Button("Clear the history…", self._clearing.ask, "link"))
        above = column(head, self._clearing, filters, self._status, margins=(0, 0, 24, 0))
        below = column(self._obstacle, row(self._take_back, self._go_back, STRETCH), margins=(0, 2, 24, 0))
        self.setLayout(whole := column(above, view, below, margins=(24, 8, 0, 12)))
        whole.setStretchFactor(view, 1)
        self._who.chosen.connect(self._character_chosen)
        for signal in (self._tile.chosen, self._evening.chosen, self._search.textChanged):
            signal.connect(self._narrow)
        view.steps.progressed.connect(self._say_how_far)
        view.selectionModel().selectionChanged.connect(self._offer)
        controller.changed.connect(self._refresh)

    def turn_to(self, tab: str) -> None:
        """Show only what concerns the character or tile with this id."""
        with QSignalBlocker(self._search):
            self._search.clear()
        self._evening.show_key(_ALL)
        self._who.show_key(tab if tab in self._controller.campaign.characters else _ALL)
        self._list_tiles(tab)
        self._narrow()

    def showEvent(self, event: QShowEvent) -> None:
        self._view.steps.reset_rows(())
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._view.steps.stop()
        self._clearing.hide()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        controller, who, evening = self._controller, self._who.key(), self._evening.key()
        with controller.showing_refusals():
            self._evenings = evenings(controller.session.file.step_times())
        characters = sorted(controller.campaign.characters.values(), key=lambda one: alphabetical(one.name))
        self._who.offer({_ALL: "Everyone"} | {one.id: one.name for one in characters})
        self._who.show_key(who)
        self._evening.offer({_ALL: "Every evening"} | {str(one.steps.start): one.title for one in self._evenings[::-1]})
        self._evening.show_key(evening)
        self._evening.view().setMinimumWidth(self._evening.view().sizeHintForColumn(0) + 24)
        self._list_tiles(self._tile.key())
        chosen, steps = self._view.chosen, self._view.steps
        self._read(min(len(steps.rows) + 1, _MOST_REREAD) if self._view.verticalScrollBar().value() else 0)
        if chosen and chosen.id and (index := steps.index_of(chosen.id)).isValid():
            self._view.setCurrentIndex(index)

    def _list_tiles(self, chosen: str) -> None:
        """The chosen character's, or all that are carried or on the ground."""
        campaign, face = self._controller.campaign, self._controller.system.views.face
        owners = [self._who.key()] if self._who.key() else list(campaign.characters)
        tiles = [tile for owner in owners for tile in campaign.within(owner)]
        if not self._who.key():
            tiles += campaign.within(None, GROUND)
        if chosen in campaign.items:
            tiles.append(campaign.item(chosen))
        titles = {}
        for tile in tiles:
            carrier = campaign.carrier(tile.place)
            titles[tile.id] = face(tile).title + (f" ({carrier.name})" if carrier and not self._who.key() else "")
        self._tile.offer({_ALL: "Any tile"} | dict(sorted(titles.items(), key=lambda one: alphabetical(one[1]))))
        self._tile.show_key(chosen)
        self._tile.view().setMinimumWidth(260)

    def _character_chosen(self) -> None:
        self._list_tiles(_ALL)
        self._narrow()

    def _filter(self) -> Filter:
        steps = next((one.steps for one in self._evenings if str(one.steps.start) == self._evening.key()), None)
        return Filter(self._who.key(), self._tile.key(), steps, self._search.text().strip())

    def _narrow(self) -> None:
        self._read(0)
        self._view.scrollToTop()

    def _read(self, least: int) -> None:
        self._view.steps.show_steps(self._filter(), self._evenings, least)
        self._offer()

    def _say_how_far(self) -> None:
        steps = self._view.steps
        self._view.setEnabled(bool(steps.rows))
        if steps.searching:
            self._status.set_text("Looking further back…")
        elif steps.rows:
            self._status.set_text("Newest first. Select a step, and it can be taken back below.")
        else:
            self._status.set_text("Nothing has happened yet." if self._filter() == Filter() else "No step fits that.")

    def _offer(self) -> None:
        chosen = self._view.chosen
        self._obstacle.set_text("")
        self._take_back.setEnabled(bool(chosen and chosen.id and not chosen.taken_back))
        self._go_back.setEnabled(bool(chosen and chosen.id))

    def _reverse(self, and_all_after: bool) -> None:
        if (chosen := self._view.chosen) and chosen.id:
            with self._controller.showing_refusals():
                try:
                    self._controller.take_back(chosen.id, and_all_after)
                except DependedOn as refusal:
                    self._obstacle.set_text(str(refusal))
