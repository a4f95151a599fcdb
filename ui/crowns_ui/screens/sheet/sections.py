"""The sheet's right-hand column. Each kind of section has its view; the rule system says which appear."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from crowns_desktop.views.sheet import Counters, Entries, Section, Spells
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.sheet.counters import CountersView
from crowns_ui.screens.sheet.spells import SpellsView
from crowns_ui.widgets.basics import column, frame, heading
from crowns_ui.widgets.lists.entries import EntriesView
from crowns_ui.widgets.lists.scale import Scale

_VIEWS: dict[type, Callable[[CampaignController, Scale], Any]] = {
    Counters: CountersView,
    Spells: SpellsView,
    Entries: lambda controller, px: EntriesView(controller, px=px),
}


def titled(title: str, content: QWidget, px: Scale) -> QWidget:
    words = heading(title, size=px(12))
    words.setFixedHeight(px(20))
    return frame(column(words, content, gap=2))


class Sections(QFrame):
    def __init__(self, controller: CampaignController, px: Scale) -> None:
        super().__init__()
        self._controller, self._px = controller, px
        self._shown: dict[str, tuple[QWidget, Any]] = {}
        self._column = column(gap=10)
        self.setLayout(self._column)

    def show_sections(self, who: str, sections: tuple[Section, ...]) -> None:
        for at, section in enumerate(sections):
            if section.title not in self._shown:
                view = _VIEWS[type(section)](self._controller, self._px)
                self._shown[section.title] = titled(section.title, view, self._px), view
            box, view = self._shown[section.title]
            if self._column.indexOf(box) != at:
                self._column.removeWidget(box)
                self._column.insertWidget(at, box)
            view.show_section(who, section)
        for title, (box, _) in self._shown.items():
            box.setVisible(any(section.title == title for section in sections))
        self.setVisible(bool(sections))
