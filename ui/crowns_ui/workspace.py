"""An open campaign: the party on the left, a screen in the middle, the panel on the right."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from crowns_desktop.session import Session
from crowns_ui import referee_screens
from crowns_ui.creation.empty import EmptyParty
from crowns_ui.desk import Desk
from crowns_ui.panel.panel import Panel
from crowns_ui.roster.sidebar import Sidebar
from crowns_ui.sheet.page import SheetPage
from crowns_ui.widgets.basics import row
from crowns_ui.widgets.dialogs import ask_open_path

if TYPE_CHECKING:
    from crowns_ui.charts.screen import ChartsScreen
    from crowns_ui.creation.guide import Guide
    from crowns_ui.exchange.screen import ImportScreen
    from crowns_ui.house_rules.screen import HouseRulesScreen
    from crowns_ui.library.screen import LibraryScreen
    from crowns_ui.printing.screen import PrintScreen
    from crowns_ui.store.screen import StoreScreen


_SHEET, _TABLES, _LIBRARY, _GUIDE = "Sheet", "Tables", "Library", "Guide"


class Workspace(QFrame):
    def __init__(self, session: Session, character_id: str = "") -> None:
        super().__init__()
        self.setObjectName("workspace")
        self.desk = desk = Desk(session, self)
        desk.select(character_id)
        self._screens = QStackedWidget()
        self._screens.setObjectName("page")
        # A click on bare paper takes the focus, which is how a field being typed in is left.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stores: dict[str, StoreScreen] = {}
        self._screen_name = ""
        self._before_import: tuple[QWidget, str] | None = None
        self.panel = Panel(desk)
        screens: dict[str, Callable[[], object]] = {
            _SHEET: self.show_sheet,
            referee_screens.OVERVIEW: partial(self.show_page, referee_screens.OVERVIEW),
            **{title: partial(self.show_store, title) for title in desk.system.stores},
            **({_TABLES: self.show_charts} if desk.system.charts() else {}),
            _LIBRARY: self.show_library,
            "House rules": self.show_house_rules,
            "Print": self.show_print,
        }
        self._pages: dict[str, QWidget] = {}
        referee: dict[str, Callable[[], object]] = {
            title: partial(self.show_page, title) for title in referee_screens.titles(desk.system)
        }
        self._sidebar = Sidebar(desk, screens, referee, self.show_players_window)
        self.setLayout(row(self._sidebar, self._screens, self.panel, gap=0))
        desk.selected.connect(self._selected)
        desk.sheet_wanted.connect(self.show_sheet)
        desk.screen_wanted.connect(self.show_page)
        desk.changed_unseen.connect(self._reveal)
        desk.asked.connect(self._asked)
        desk.print_wanted.connect(self.show_print)
        self.show_sheet()

    @cached_property
    def _sheet(self) -> SheetPage:
        return SheetPage(self.desk)

    @cached_property
    def _empty(self) -> EmptyParty:
        return EmptyParty(self.desk)

    @cached_property
    def _guide(self) -> "Guide":
        from crowns_ui.creation.guide import Guide

        return Guide(self.desk)

    @cached_property
    def _house_rules(self) -> "HouseRulesScreen":
        from crowns_ui.house_rules.screen import HouseRulesScreen

        return HouseRulesScreen(self.desk)

    @cached_property
    def library_screen(self) -> "LibraryScreen":
        from crowns_ui.library.screen import LibraryScreen

        screen = LibraryScreen(self.desk)
        screen.import_wanted.connect(self.ask_to_import)
        screen.export_wanted.connect(self.export_library)
        return screen

    @cached_property
    def _charts(self) -> "ChartsScreen":
        from crowns_ui.charts.screen import ChartsScreen

        return ChartsScreen(self.desk)

    @cached_property
    def print_screen(self) -> "PrintScreen":
        from crowns_ui.printing.screen import PrintScreen

        return PrintScreen(self.desk)

    def _show(self, screen: QWidget, name: str = "") -> None:
        if self._screens.indexOf(screen) < 0:
            self._screens.addWidget(screen)
        if self._screens.currentWidget() is not screen:
            self.setFocus()
            self._screens.setCurrentWidget(screen)
        self._screen_name = name
        self._sidebar.mark_screen(name)

    def _leave_screen(self) -> None:
        self.desk.finish_typing()
        if self.desk.guided:
            self.desk.cancel()

    def show_sheet(self) -> None:
        self._leave_screen()
        self._show(self._sheet if self.desk.current else self._empty, _SHEET)

    def _selected(self) -> None:
        if not (self.desk.current and self._screen_name in (*self._stores, _LIBRARY)):
            self.show_sheet()

    def _reveal(self, character_id: str) -> None:
        """Undo never works unseen. The referee's screens show the whole party, so they stay."""
        if self._screen_name not in self._pages:
            self.desk.select(character_id)

    def show_store(self, title: str) -> None:
        from crowns_ui.store.screen import StoreScreen

        if self.desk.current is None:
            self.show_sheet()
            self.desk.told.emit("Roll an adventurer first.")
            return
        self._leave_screen()
        if title not in self._stores:
            self._stores[title] = StoreScreen(self.desk, title)
        self._show(self._stores[title], title)
        self._stores[title].search.setFocus()

    def show_page(self, title: str, tab: str = "") -> None:
        self._leave_screen()
        if title not in self._pages:
            self._pages[title] = referee_screens.make(self.desk, title)
        self._show(screen := self._pages[title], title)
        if tab and hasattr(screen, "turn_to"):
            screen.turn_to(tab)

    @cached_property
    def players_window(self) -> QWidget:
        from crowns_ui.players_window import PlayersWindow

        return PlayersWindow(self.desk, self)

    def show_players_window(self) -> None:
        self.players_window.show()
        self.players_window.raise_()

    def close_other_windows(self) -> None:
        for window in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if window.isWindow():
                window.close()

    def show_house_rules(self) -> None:
        self._leave_screen()
        self._show(self._house_rules, "House rules")

    def show_library(self) -> None:
        self._leave_screen()
        self._show(self.library_screen, _LIBRARY)

    def show_charts(self) -> None:
        self._leave_screen()
        self._show(self._charts, _TABLES)

    def pass_time(self) -> None:
        for offer in self.desk.system.clock(self.desk.campaign)[1][:1]:
            self.desk.act(offer.rule)

    def show_print(self, character_id: str = "") -> None:
        self._leave_screen()
        self.panel.close_drawer()
        self._show(self.print_screen, "Print")
        self.print_screen.open_for(character_id)

    @cached_property
    def _import(self) -> "ImportScreen":
        from crowns_ui.exchange.screen import ImportScreen

        screen = ImportScreen(self.desk)
        screen.closed.connect(lambda: self._show(*self._before_import) if self._before_import else self.show_sheet())
        return screen

    def ask_to_import(self) -> None:
        kinds = "Items, characters and campaigns (*.csv *.tsv *.txt *.json)"
        if path := ask_open_path(self, "Import", self.desk.session.file.path.parent, kinds):
            self.show_import(path)

    def show_import(self, path: Path) -> None:
        """Preview a file. Afterwards the screen that was in front comes back."""
        self._leave_screen()
        front = self._screens.currentWidget()
        if front and front is not self._import:
            self._before_import = None if isinstance(front, SheetPage | EmptyParty) else (front, self._screen_name)
        self._show(self._import)
        self._import.open_for(path)

    def export_campaign(self) -> None:
        from crowns_ui.exchange import exports

        exports.campaign(self.desk, self)

    def export_journal(self) -> None:
        from crowns_ui.exchange import exports

        exports.journal(self.desk, self)

    def export_library(self) -> None:
        from crowns_ui.exchange import exports

        exports.library(self.desk, self)

    def _asked(self) -> None:
        guiding = self._screen_name == _GUIDE
        if self.desk.guided and not guiding:
            self._show(self._guide, _GUIDE)
            self._guide.card.show_question()
            self._guide.card.take_focus()
        elif guiding and not self.desk.guided:
            self.show_sheet()

    def add_item(self) -> None:
        if self.desk.current:
            self.show_sheet()
            self.desk.catalog_wanted.emit(None)
        else:
            self.desk.told.emit("Roll an adventurer first: someone has to carry it.")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.desk.keeper.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An Esc that no field wanted cancels the waiting question, or else closes the panel's drawer."""
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.desk.waiting:
            self.desk.cancel()
        else:
            self.panel.close_drawer()
