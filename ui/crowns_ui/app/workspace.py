"""An open campaign: the party on the left, a screen in the middle, the panel on the right."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from crowns_desktop.session import Session
from crowns_ui.app import navigation
from crowns_ui.app.preferences import Preferences
from crowns_ui.controller import tasks
from crowns_ui.controller.campaign_controller import Desk
from crowns_ui.screens import screens
from crowns_ui.screens.creation.empty import EmptyParty
from crowns_ui.screens.panel.panel import Panel
from crowns_ui.screens.roster.sidebar import Sidebar
from crowns_ui.screens.sheet.screen import SheetPage
from crowns_ui.screens.sheet.zoom import Zoom
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import row
from crowns_ui.widgets.dialogs import ask_open_path

if TYPE_CHECKING:
    from crowns_ui.screens.creation.guide import Guide
    from crowns_ui.screens.exchange.screen import ImportScreen
    from crowns_ui.screens.printing.screen import PrintScreen

_GUIDE, _IMPORT = "Guide", "Import"


class Workspace(QFrame):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.setObjectName("workspace")
        self._preferences = preferences
        self.desk = desk = Desk(session, self)
        desk.select(preferences.character)
        self.zoom = Zoom(preferences, self)
        self._stack = QStackedWidget()
        self._stack.setObjectName("page")
        # A click on bare paper takes the focus, which is how a field being typed in is left.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._made: dict[str, QWidget] = {}
        self._front = self._before_import = screens.SHEET
        self._players_window: QWidget | None = None
        self.panel = Panel(desk)
        self._sidebar = Sidebar(desk, self.show_screen, self.show_players_window)
        self.areas = self._sidebar, self._stack, self.panel
        self.setLayout(row(*self.areas, gap=0))
        navigation.bind_screens(self)
        desk.selected.connect(self._selected)
        desk.sheet_wanted.connect(self.show_sheet)
        desk.screen_wanted.connect(self.show_screen)
        desk.changed_unseen.connect(self._reveal)
        desk.asked.connect(self._asked)
        desk.print_wanted.connect(self.show_print)
        self.zoom.changed.connect(lambda: desk.told.emit(f"The sheet is at {self.zoom.scale.percent}%."))
        self.show_sheet()

    @cached_property
    def _sheet(self) -> SheetPage:
        return SheetPage(self.desk, self.zoom)

    @cached_property
    def _empty(self) -> EmptyParty:
        return EmptyParty(self.desk)

    @cached_property
    def _guide(self) -> "Guide":
        from crowns_ui.screens.creation.guide import Guide

        return Guide(self.desk)

    @cached_property
    def print_screen(self) -> "PrintScreen":
        from crowns_ui.screens.printing.screen import PrintScreen

        return PrintScreen(self.desk)

    @cached_property
    def _import(self) -> "ImportScreen":
        from crowns_ui.screens.exchange.screen import ImportScreen

        screen = ImportScreen(self.desk)
        screen.closed.connect(lambda: self.return_to(self._before_import))
        return screen

    def _show(self, screen: QWidget, title: str) -> None:
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        if self._stack.currentWidget() is not screen:
            if focus.is_in(self._stack):
                focus.step_out(self._stack, focus.bookmark(self))
            self._stack.setCurrentWidget(screen)
        self._front = title
        self._sidebar.mark_screen(title)

    def _leave_screen(self) -> None:
        self.desk.finish_typing()
        if self.desk.guided:
            if self.desk.unfinished:
                self.desk.told.emit("The new adventurer was not finished, so nobody joined the party.")
            self.desk.cancel()

    def show_sheet(self) -> None:
        self._leave_screen()
        self._show(self._sheet if self.desk.current else self._empty, screens.SHEET)

    def show_print(self, character_id: str = "") -> None:
        self._leave_screen()
        self.panel.close_drawer()
        self._show(self.print_screen, screens.PRINT)
        self.print_screen.open_for(character_id)

    def show_screen(self, title: str, tab: str = "") -> None:
        if title == screens.SHEET:
            self.show_sheet()
        elif title == screens.PRINT:
            self.show_print()
        elif title in self.desk.system.stores and self.desk.current is None:
            self.show_sheet()
            self.desk.told.emit("Roll an adventurer first.")
        else:
            self._leave_screen()
            self._show(screen := self._made.get(title) or self._make(title), title)
            if tab and hasattr(screen, "turn_to"):
                screen.turn_to(tab)

    def _make(self, title: str) -> QWidget:
        screen = self._made[title] = screens.make(self.desk, title)
        if hasattr(screen, "import_wanted"):
            screen.import_wanted.connect(self.ask_to_import)
        return screen

    def return_to(self, title: str) -> None:
        """A screen that was in front earlier, or the sheet if the sidebar does not list it."""
        self.show_screen(title if self._sidebar.lists(title) else screens.SHEET)

    def _selected(self) -> None:
        if not (self.desk.current and self._front in (*self.desk.system.stores, screens.LIBRARY)):
            self.show_sheet()

    def _reveal(self, character_id: str) -> None:
        """Undo never works unseen. The overview and the referee's screens show the whole party, so they stay."""
        if self._front not in (screens.OVERVIEW, *screens.of_referee(self.desk.system)):
            self.desk.select(character_id)

    @property
    def players_window(self) -> QWidget:
        from crowns_ui.screens.players_window import PlayersWindow

        if self._players_window is None:
            self._players_window = window = PlayersWindow(self.desk, self)
            window.restoreGeometry(self._preferences.place_of("players"))
            if window.screen() is self.screen():
                # With its own monitor gone, it must not bury the referee's window.
                window.setWindowState(Qt.WindowState.WindowNoState)
        return self._players_window

    def show_players_window(self) -> None:
        self.players_window.show()
        self.players_window.raise_()

    def put_away(self) -> None:
        """Remember how things stand, and close the other windows."""
        tasks.wait_for_all(cancelling=True)
        desk, kept = self.desk, self._preferences
        kept.character, kept.screen = desk.current or "", self._front
        kept.name_campaign(desk.session.file.path, desk.campaign.settings.name)
        if self._players_window:
            kept.keep_place("players", self._players_window.saveGeometry())
        for window in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if window.isWindow():
                window.close()

    def pass_time(self) -> None:
        for offer in self.desk.system.clock(self.desk.campaign)[1][:1]:
            self.desk.act(offer.rule)

    def ask_to_import(self) -> None:
        kinds = "Items, characters and campaigns (*.csv *.tsv *.txt *.json)"
        if path := ask_open_path(self, "Import", self.desk.session.file.path.parent, kinds):
            self.show_import(path)

    def show_import(self, path: Path) -> None:
        """Preview a file. Afterwards the screen that was in front comes back."""
        self._leave_screen()
        if self._front != _IMPORT:
            self._before_import = self._front
        self._show(self._import, _IMPORT)
        self._import.open_for(path)

    def _asked(self) -> None:
        guiding = self._front == _GUIDE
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
