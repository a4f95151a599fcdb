"""The catalog: search every card, and add one with a click."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFrame, QListView

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import drawings, library
from crowns_desktop.engine.dungeons.preparing import add_tile
from crowns_desktop.model.dungeons import HOARD, Hoard, Room
from crowns_desktop.model.item import Card, Place
from crowns_desktop.model.values import checked
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import ENTER, STRETCH, Button, column, heading, label, literal, native_keys, row
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.editors.segments import Segments
from crowns_ui.widgets.lists.card_list import CardListModel, ListingDelegate
from crowns_ui.widgets.screen_reader import RowStandIns


class Catalog(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._slot: Place | None = None
        self._cards = CardListModel(self)
        self._for = label("", 13, "italic", "soft")
        self._paying = Segments({False: "Add free", True: "Buy"}, False, self._search_again, "chip")
        self._search = SearchField("the catalog")
        self._search.textChanged.connect(self._find)
        self._search.installEventFilter(self)
        self._list = QListView()
        self._list.setAccessibleName("Catalog")
        self._list.setModel(self._cards)
        self._list.setItemDelegate(ListingDelegate(self._cards, self._list))
        RowStandIns(self._list)
        self._list.setUniformItemSizes(True)
        self._list.setMouseTracking(True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self._list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._list.clicked.connect(lambda index: self._add(self._cards.rows[index.row()].card))
        self._nothing = label("No card has those words.", 14, "italic", "soft")
        self._own = Button("", self._add_own, "link")
        top = row(heading("Catalog"), STRETCH, Button("Done", self.closed.emit, "link"))
        terms = row(self._for, STRETCH, self._paying)
        self.setLayout(column(top, self._search, terms, self._nothing, self._list, row(self._own, STRETCH), gap=4))
        self._own_cards = library.table(controller.campaign)
        controller.selected.connect(self._aim)
        controller.changed.connect(self._follow_library)

    def _follow_library(self) -> None:
        before, self._own_cards = self._own_cards, library.table(self._controller.campaign)
        if self.isVisible() and before != self._own_cards:
            self._find()

    def open_for(self, slot: Place | None, words: str = "") -> None:
        self._aim(slot)
        self._search.setText(words)
        self._find()
        self._search.setFocus()

    def _owner(self) -> str | None:
        carrier = self._controller.campaign.carrier(self._slot) if self._slot else None
        return carrier.id if carrier else self._controller.current

    def _hoard(self) -> str:
        """The id of the prepared treasure that it was opened for, if it was."""
        return self._slot.zone.removeprefix(HOARD) if self._slot and self._slot.zone.startswith(HOARD) else ""

    def _aim(self, slot: Place | None = None) -> None:
        self._slot = slot
        taker = self._controller.campaign.characters.get(self._owner() or "")
        where = "on the ground" if slot and slot.owner is None else f"for {taker.name}" if taker else ""
        if hoard := self._controller.campaign.table(Hoard).get(self._hoard()):
            where = f"for {self._controller.campaign.get(Room, hoard.room).label}"
        self._paying.setVisible(self._controller.system.buy_card is not None and not self._hoard())
        self._for.setText(
            self._for.fontMetrics().elidedText(where[:1].upper() + where[1:], Qt.TextElideMode.ElideRight, 150)
        )

    def _search_again(self) -> None:
        self._search.setFocus()

    def _find(self) -> None:
        words = self._search.text().strip()
        self._cards.search(
            library.catalog(self._controller.system, self._controller.campaign),
            words,
            self._controller.system.inventory.coin_mark,
        )
        self._list.setCurrentIndex(self._cards.index(0 if words else -1))
        self._nothing.setVisible(not self._cards.rows)
        shown = self._own.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, 110)
        self._own.setText(f"+ Make a tile “{literal(shown)}”" if words else "+ Make a tile of your own")

    def _add(self, card: Card) -> None:
        if hoard := self._hoard():
            self._controller.act(intent(add_tile, hoard, card))
            self._search.selectAll()
        elif owner := self._owner():
            system = self._controller.system
            rule = system.buy_card if system.buy_card and self._paying.chosen and card.entry else system.add_card
            self._controller.act(intent(rule, card, owner, self._slot))
            self._search.selectAll()

    def _add_own(self) -> None:
        with self._controller.showing_refusals():
            before = self._controller.campaign.items
            self._add(drawings.drawn(checked(Card, name=self._search.text().strip() or "New item")))
            for item_id in self._controller.campaign.items.keys() - before.keys():
                self._controller.editor_wanted.emit(item_id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The search field keeps the focus, and steers the list. Enter adds only a card that was found."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self._list, event)
        elif event.key() not in ENTER:
            return False
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._add_own()
        elif self._list.currentIndex().isValid():
            self._add(self._cards.rows[self._list.currentIndex().row()].card)
        elif self._search.text().strip():
            self._controller.message.emit(
                f"Nothing was added. {native_keys('Shift+Return')} makes a tile of that name."
            )
        return True
