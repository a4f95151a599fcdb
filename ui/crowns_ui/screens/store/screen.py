"""One of the rule system's stores, as the character in front sees it."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop.engine.content.search import best_first
from crowns_desktop.views import screens
from crowns_desktop.views.stores import Stall, Ware
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.search_preparer import SearchPreparer
from crowns_ui.screens.inventory.zones import Zones
from crowns_ui.screens.store.categories import ALL, Categories
from crowns_ui.screens.store.wares import WaresView
from crowns_ui.widgets.basics import STRETCH, column, empty, frame, label, row, scrolling
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.editors.segments import Segments
from crowns_ui.widgets.prose import Prose

_SLOTS_WIDTH = 226
_SLOTS_ACROSS = 3
_SLOTS_GAP = 8
_SLOTS_SPACING = 28
"""What a zone without a grid takes for its padding, and between three tiles."""


def _texts(ware: Ware) -> tuple[str, str]:
    return ware.name, ware.text


class StoreScreen(QFrame):
    def __init__(self, controller: CampaignController, screen: screens.StoreScreen) -> None:
        super().__init__()
        self._controller, self._store, title = controller, screen.store, screen.title
        self._stalls: Segments[str] | None = None
        self._tabs = row()
        self._means = Prose(15, "italic", "soft")
        self._note = Prose(14, colour="soft")
        self._search = SearchField(f"the {title.lower()}")
        self._search.setFixedWidth(220)
        self._search.textChanged.connect(self._searched)
        self._categories = Categories(self._narrow)
        self._places: dict[str, int] = {}
        """Where each ware stands that the search or the category has shown."""
        self._stall_by_title: dict[str, Stall] = {}
        self._wares = WaresView(controller)
        self._prepared: Stall | None = None
        self._preparer = SearchPreparer(self)
        self._nothing = label("", 15, "italic", "soft")
        top = column(
            row(label(title, 34, "bold"), STRETCH, self._search),
            self._means,
            4,
            self._tabs,
            4,
            self._categories,
            self._note,
            gap=2,
            margins=(24, 8, 24, 0),
        )
        self._area = scrolling(frame(column(self._nothing, self._wares, STRETCH, margins=(24, 0, 14, 16))))
        self._slots, self._whose = Zones(controller, _SLOTS_GAP), label("", 17, "bold")
        for part in (self._slots, self._whose):
            part.setFixedWidth(_SLOTS_WIDTH)
        self._beside = scrolling(frame(column(self._whose, self._slots, STRETCH, gap=2, margins=(0, 0, 0, 16))))
        self._beside.setFixedWidth(_SLOTS_WIDTH + 14)
        self.setLayout(column(top, row(self._area, self._beside, gap=0)))
        controller.changed.connect(self._refresh)
        controller.selected.connect(self._start_afresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._start_afresh()
        if not event.spontaneous():
            self._search.setFocus()

    def _start_afresh(self) -> None:
        self._places = {}
        self._refresh()

    def _searched(self) -> None:
        self._categories.choose(ALL)
        self._turn_to()

    def point_at(self, key: str) -> None:
        """Turn to the stall that has this ware, and search it for its name."""
        found = ((title, ware) for title, stall in self._stall_by_title.items() for ware in stall.wares)
        if self._stalls and (wanted := next((one for one in found if one[1].key == key), None)):
            self._stalls.choose(wanted[0])
            self._change_stall()
            self._search.setText(wanted[1].name)

    def _change_stall(self) -> None:
        self._categories.choose(ALL)
        self._narrow()

    def _narrow(self) -> None:
        with QSignalBlocker(self._search):
            self._search.clear()
        self._turn_to()

    def _turn_to(self) -> None:
        self._places = {}
        self._area.verticalScrollBar().setValue(0)
        self._show_wares()

    def _refresh(self) -> None:
        if not self.isVisible() or (character := self._controller.character) is None:
            return
        store = self._store(self._controller.campaign, character)
        before, self._stall_by_title = list(self._stall_by_title), {stall.title: stall for stall in store.stalls}
        if (titles := list(self._stall_by_title)) != before:
            empty(self._tabs)
            self._stalls = Segments({title: title for title in titles}, titles[0], self._change_stall)
            self._tabs.addWidget(self._stalls)
            self._tabs.addStretch()
            self._stalls.setVisible(len(titles) > 1)
        self._means.set_text(store.means)
        self._beside.setVisible(store.shows_slots)
        if store.shows_slots:
            widest = max(_SLOTS_ACROSS, *(zone.columns for zone in self._controller.sheet(character.id).zones))
            self._whose.setText(painting.elided(character.name, _SLOTS_WIDTH, 17, "bold"))
            self._slots.show_zones(character.id, (_SLOTS_WIDTH - _SLOTS_SPACING) // widest)
        self._show_wares()

    def _found(self, stall: Stall) -> Sequence[Ware]:
        """What is shown keeps its place when an action changes it, even if it would no longer be found."""
        words, category = self._search.text(), self._categories.chosen
        if category == ALL and not words:
            return stall.wares
        in_category = stall.wares if category == ALL else [one for one in stall.wares if category in one.categories]
        for ware in best_first(in_category, words, _texts):
            self._places.setdefault(ware.key, len(self._places))
        return sorted((one for one in stall.wares if one.key in self._places), key=lambda one: self._places[one.key])

    def _show_wares(self) -> None:
        if self._stalls:
            stall = self._stall_by_title[self._stalls.chosen]
            self._categories.show_categories(stall.categories)
            found = self._found(stall)
            self._note.set_text(stall.note)
            self._wares.show_as_needed(found)
            self._nothing.setText(
                "Nothing here has those words." if stall.wares and self._search.text() else "Nothing here just now."
            )
            self._nothing.setVisible(not found)
            if self._wares.rows_to_come and stall is not self._prepared:
                self._prepared = stall
                self._preparer.read_ahead(map(_texts, stall.wares))
