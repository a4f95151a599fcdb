"""One of the rule system's stores, as the character in front sees it."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop.engine.content.search import best_first
from crowns_desktop.views import screens
from crowns_desktop.views.stores import Stall, Ware
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.search_preparer import SearchPreparer
from crowns_ui.screens.store.wares import WaresView
from crowns_ui.widgets.basics import STRETCH, column, empty, frame, label, row, scrolling
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.editors.segments import Segments
from crowns_ui.widgets.prose import Prose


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
        self._search.textChanged.connect(self._turn_to)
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
            self._note,
            gap=2,
            margins=(24, 8, 24, 0),
        )
        self._area = scrolling(frame(column(self._nothing, self._wares, STRETCH, margins=(24, 0, 14, 16))))
        self.setLayout(column(top, self._area))
        controller.changed.connect(self._refresh)
        controller.selected.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        if not event.spontaneous():
            self._search.setFocus()

    def _change_stall(self) -> None:
        with QSignalBlocker(self._search):
            self._search.clear()
        self._turn_to()

    def _turn_to(self) -> None:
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
        self._means.set_text(store.means)
        self._show_wares()

    def _show_wares(self) -> None:
        if self._stalls:
            stall = self._stall_by_title[self._stalls.chosen]
            found = best_first(stall.wares, self._search.text(), _texts)
            self._note.set_text(stall.note)
            self._wares.show_as_needed(found)
            self._nothing.setText("Nothing here has those words." if stall.wares else "Nothing here just now.")
            self._nothing.setVisible(not found)
            if self._wares.rows_to_come and stall is not self._prepared:
                self._prepared = stall
                self._preparer.read_ahead(map(_texts, stall.wares))
