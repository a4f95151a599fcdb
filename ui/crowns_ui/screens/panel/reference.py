"""The rules reference, searched as one types."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from crowns_desktop.engine.content.search import best_first
from crowns_desktop.views.sheet import Entry
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.lists.entries import EntriesView


class Reference(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._subjects: Mapping[str, Sequence[Entry]] = {}
        self._wanted: Entry | None = None
        self._search = SearchField("the rules")
        self._search.textChanged.connect(self._find)
        self._nothing = label("No rule has those words.", 14, "italic", "soft")
        self._entries = EntriesView(controller, "Rules")
        self._area = scrolling(frame(column(self._nothing, self._entries, STRETCH, margins=(0, 4, 4, 0))))
        top = row(heading("Rules"), STRETCH, Button("Done", self.closed.emit, "link"))
        self.setLayout(column(top, self._search, self._area, gap=4))

    def open(self, entry: Entry | None = None) -> None:
        """With an `entry`, at that one."""
        self._wanted = entry
        if entry:
            self._search.setText(entry.name)
        self._subjects = self._controller.system.views.reference(self._controller.campaign)
        self._find()
        self._search.setFocus()
        self._search.selectAll()

    def _find(self) -> None:
        listed = [(subject, entry) for subject, entries in self._subjects.items() for entry in entries]
        found = best_first(listed, self._search.text(), lambda one: (one[1].name, one[0], one[1].text))
        if self._wanted and self._search.text() == self._wanted.name:
            found = sorted(found, key=lambda one: one[1] != self._wanted)
        self._area.verticalScrollBar().setValue(0)
        self._entries.show_as_needed(list({(entry.name, entry.text): entry for _, entry in found}.values()))
        self._nothing.setVisible(not found)
