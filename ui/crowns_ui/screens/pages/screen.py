"""A screen that shows a page, with its title, tabs and buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from crowns_desktop.engine.content.search import rank, words_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.views.pages import Group, Page, words_on
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.groups import GroupsView
from crowns_ui.screens.pages.info_box import InfoBoxView
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, column, empty, frame, label, row, scrolling, show_if
from crowns_ui.widgets.fields import SearchField
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.segments import Segments


class PageScreen(QFrame):
    def __init__(self, controller: CampaignController, title: str, source: Callable[[Campaign, str], Page]) -> None:
        super().__init__()
        self._controller, self._source = controller, source
        self.page = Page(())
        self.tab = ""
        self._tabs: Segments[str] | None = None
        self._tab_row = row()
        self._subtitle = Prose(15, "italic", "soft")
        self._actions = ActionBar(controller)
        self.search = SearchField(f"the {title.lower()}")
        self.search.setFixedWidth(200)
        self.search.textChanged.connect(self.refresh)
        self._groups = GroupsView(controller)
        self.tools = row(self._actions, self.search)
        self.tools.setStretchFactor(self._actions, 1)
        self.tools.setAlignment(self.search, Qt.AlignmentFlag.AlignRight)
        head = row(label(title, 34, "bold"), STRETCH, self._tab_row)
        self.area = scrolling(frame(column(self._groups, STRETCH, margins=(24, 2, 14, 16))), steady=True)
        self.whole = column(column(head, self._subtitle, 4, self.tools, gap=2, margins=(24, 8, 24, 0)), self.area)
        self.setLayout(self.whole)
        controller.changed.connect(self.refresh)
        controller.cursor_wanted.connect(self._give_cursor)

    def _give_cursor(self, key: str) -> None:
        if self.isVisible():
            self.search.clear()
            for view in (view for view in self.findChildren(InfoBoxView) if view.box.key == key):
                view.take_cursor()
                QTimer.singleShot(30, view, partial(self.area.ensureWidgetVisible, view))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def turn_to(self, tab: str) -> None:
        if tab != self.tab:
            self._controller.finish_typing()
            self.tab = tab
            self.search.clear()
            self.area.verticalScrollBar().setValue(0)
            self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        before, self.page = self.page, self._source(self._controller.campaign, self.tab)
        tabs = self.page.tabs
        self.tab = self.tab if self.tab in tabs else next(iter(tabs), "")
        if tabs != before.tabs:
            empty(self._tab_row)
            self._tabs = Segments(tabs, self.tab, self._tab_clicked) if tabs else None
            if self._tabs:
                self._tab_row.addWidget(self._tabs)
                self._tabs.show()
        if self._tabs:
            self._tabs.choose(self.tab)
        self._subtitle.set_text(self.page.subtitle)
        self._actions.show_actions(self.page.actions)
        show_if(self.search, self.page.searchable)
        self._groups.present(self._searched())

    def _tab_clicked(self) -> None:
        self.turn_to(self._tabs.chosen if self._tabs else "")

    def _searched(self) -> list[Group]:
        if not (typed := words_of(self.search.text())):
            return list(self.page.groups)
        found = [
            replace(group, boxes=boxes)
            for group in self.page.groups
            if (boxes := tuple(one for one in group.boxes if rank(typed, one.title, words_on(one)) is not None))
        ]
        if not self.page.groups:
            return []
        return found or [Group("", (), empty="Nothing here has those words.")]
