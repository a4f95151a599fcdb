"""Text that was once saved and has since been typed over, undone or deleted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from crowns_desktop.engine.content.search import best_first
from crowns_desktop.storage.history.earlier_text import EarlierText
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, empty, frame, heading, label, row, scrolling
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.prose import Prose

_MOST_SHOWN = 30
_EXCERPT = 300


class EarlierTexts(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._texts: list[EarlierText] = []
        self._limit = _MOST_SHOWN
        self._search = SearchField("earlier text")
        self._search.textChanged.connect(self._find)
        self._note = label("", 14, "italic", "soft", wrap=True)
        self._more = Button("Show more", self._show_more)
        self._cards = column(gap=8)
        page = column(self._note, self._cards, self._more, STRETCH, margins=(0, 4, 4, 0))
        page.setAlignment(self._more, Qt.AlignmentFlag.AlignHCenter)
        top = row(heading("Earlier text"), STRETCH, Button("Done", self.closed.emit, "link"))
        self.setLayout(column(top, self._search, scrolling(frame(page), steady=True), gap=4))

    def open(self) -> None:
        self._controller.finish_typing()
        with self._controller.showing_refusals():
            self._texts = self._controller.session.file.earlier_text(self._controller.campaign)
        self._limit = _MOST_SHOWN
        self._find()
        self._search.setFocus()
        self._search.selectAll()

    def _show_more(self) -> None:
        self._limit += _MOST_SHOWN
        self._find()

    def _find(self) -> None:
        found = best_first(self._texts, self._search.text(), lambda one: (one.owner, one.text))
        empty(self._cards)
        for one in found[: self._limit]:
            self._cards.addWidget(self._card(one))
        self._more.setVisible(len(found) > self._limit)
        if not self._texts:
            self._note.setText("No saved text has been typed over, undone or deleted.")
        else:
            order = "best match" if self._search.text().strip() else "newest"
            self._note.setText(f"Typed over, undone or deleted, {order} first." if found else "None has those words.")

    def _card(self, earlier: EarlierText) -> QWidget:
        title, excerpt = Prose(14, "bold"), Prose(14)
        title.set_text(f"{earlier.owner}: {earlier.field}")
        excerpt.set_text(earlier.text if len(earlier.text) <= _EXCERPT else f"{earlier.text[:_EXCERPT]}…")
        top = row(title, Button("Copy", lambda: self._copy(earlier.text), "link", 13))
        top.setStretch(0, 1)
        return frame(column(top, excerpt, gap=2, margins=(10, 6, 6, 8)), "card")

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._controller.message.emit("Copied. Paste it wherever you want it.")
