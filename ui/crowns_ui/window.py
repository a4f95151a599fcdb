"""The main window: the welcome screen, or one open campaign."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedLayout, QWidget

from crowns_desktop.files import safe_stem
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.registry import DEFAULT_SYSTEM
from crowns_desktop.session import Session
from crowns_desktop.storage.campaign_file import NOT_SAVED, SUFFIX
from crowns_ui import painting, theme
from crowns_ui.commands import MENUS, REDO, UNDO, Command
from crowns_ui.desk import Desk
from crowns_ui.exchange import drops
from crowns_ui.preferences import Preferences
from crowns_ui.safety.banner import Banner
from crowns_ui.safety.recovery import Recovery
from crowns_ui.widgets.basics import column, frame, literal
from crowns_ui.widgets.dialogs import ask_open_path
from crowns_ui.widgets.toast import Toast
from crowns_ui.workspace import Workspace

if TYPE_CHECKING:
    from crowns_ui.welcome.screen import Welcome

APP_NAME = "Crowns Desktop"
SAMPLE_NAME = "The Barrow Road"
_FRAME = QSize(4, 36)


class Window(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._workspace: Workspace | None = None
        self._actions: dict[Command, QAction] = {}
        self._welcome: Welcome | None = None
        self.banner, self._content = Banner(), QStackedLayout()
        self.setCentralWidget(frame(whole := column(self.banner, self._content, gap=0)))
        whole.setStretch(1, 1)
        self.toast = Toast(self)
        self.recovery: Recovery = Recovery(self, preferences.campaigns_folder)
        self.setWindowIcon(painting.app_icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(1200, 620)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1366, 820)))
        self.restoreGeometry(preferences.geometry)
        self.menuBar().setFont(theme.font(13))
        for title, commands in MENUS.items():
            menu = self.menuBar().addMenu(title)
            for command in commands:
                self._add_command(menu, command)

    def _add_command(self, menu: QMenu, command: Command) -> None:
        if command.starts_group:
            menu.addSeparator()
        action = self._actions[command] = menu.addAction(command.text)
        for key in command.keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            action.setShortcuts([*action.shortcuts(), *bound])
        action.triggered.connect(lambda: command.run(self))

    @property
    def workspace(self) -> Workspace:
        if self._workspace is None:
            raise Refusal("No campaign is open.")
        return self._workspace

    @property
    def desk(self) -> Desk:
        return self.workspace.desk

    def start(self, path: Path | None = None) -> None:
        """Open the campaign asked for, or else carry on where the user left off."""
        if path := path or self._preferences.left_open:
            self.open_campaign(path)
        else:
            self.show_welcome()

    @property
    def open_path(self) -> Path | None:
        return self.desk.session.file.path if self._workspace else None

    def show_welcome(self) -> None:
        from crowns_ui.welcome.screen import Welcome

        if self.recovery.holds_back(self.show_welcome):
            return
        if self._workspace:
            self.close_campaign()
            self._preferences.opened(None)
        if self._welcome is None:
            self._welcome = welcome = Welcome()
            welcome.new_wanted.connect(self.new_campaign)
            welcome.sample_wanted.connect(lambda system: self.new_campaign(SAMPLE_NAME, system, sample=True))
            welcome.open_wanted.connect(self.ask_to_open)
            welcome.recent_wanted.connect(lambda path: self.open_campaign(Path(path)))
            self._content.addWidget(welcome)
        self._content.setCurrentWidget(self._welcome)
        self.toast.hide()
        self._welcome.present({path: self._preferences.name_of(path) for path in self._preferences.recent()})
        self._refresh()

    def new_campaign(self, name: str, system: str = DEFAULT_SYSTEM, sample: bool = False) -> None:
        """The file goes to the user's campaigns folder under a free name, so that no dialog is in the way."""

        def create() -> Session:
            folder, stem = self._preferences.campaigns_folder, safe_stem(name)
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(f"Could not make the folder {folder}: {error.strerror}.") from error
            paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
            return Session.create(next(path for path in paths if not path.exists()), system, name=name, sample=sample)

        self._enter(create, self._preferences.campaigns_folder)

    def ask_to_open(self) -> None:
        kinds = f"Crowns campaigns (*{SUFFIX})"
        if path := ask_open_path(self, "Open a campaign", self._preferences.campaigns_folder, kinds):
            self.open_campaign(path)

    def open_campaign(self, path: Path) -> bool:
        if self.open_path and self.open_path.resolve() == path.resolve():
            self.toast.say(f"{path.name} is the campaign that is open.")
            return True
        return self._enter(lambda: Session.open(path.absolute()), path)

    def _enter(self, opening: Callable[[], Session], path: Path) -> bool:
        """Whatever is open stays open unless the other campaign really opens."""
        if self.recovery.holds_back(lambda: self._enter(opening, path)):
            return False
        try:
            session = opening()
        except Refusal as refusal:
            if not self._workspace:
                self.show_welcome()
            self.recovery.report(refusal, path)
            return False
        self.banner.hide()
        self.close_campaign()
        if self._welcome:
            self._discard(self._welcome)
            self._welcome = None
        try:
            self._workspace = Workspace(session, self._preferences.character)
        except Exception:
            session.close()
            self.show_welcome()
            raise
        self._content.addWidget(self._workspace)
        self._workspace.setFocus()
        self._preferences.opened(session.file.path)
        self.desk.told.connect(self.toast.say)
        self.desk.troubled.connect(self.recovery.report)
        self.desk.keeper.failed.connect(self._backup_failed)
        self.desk.changed.connect(self._saved)
        self._refresh()
        return True

    def _saved(self) -> None:
        self.toast.hide()
        if self.banner.words.text().startswith(NOT_SAVED):
            self.banner.hide()
        self._refresh()

    def _backup_failed(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            raise error
        self.recovery.report(error)

    def _discard(self, screen: QWidget) -> None:
        self._content.removeWidget(screen)
        screen.hide()
        screen.deleteLater()

    def close_campaign(self, backing_up: bool = True) -> None:
        if not self._workspace:
            return
        desk = self.desk
        desk.finish_typing()
        desk.cancel()
        self._preferences.character = desk.current or ""
        self._preferences.name_campaign(desk.session.file.path, desk.campaign.settings.name)
        self._workspace.close_other_windows()
        self._discard(self._workspace)
        self._workspace = None
        self.banner.hide()
        try:
            desk.keeper.close(backing_up)
        except Refusal as refusal:
            self.banner.present(str(refusal), {})
        finally:
            desk.session.close()

    def _refresh(self) -> None:
        for command, action in self._actions.items():
            action.setEnabled(self._workspace is not None or not command.needs_campaign)
        file = self.desk.session.file if self._workspace else None
        for command, step in ((UNDO, file and file.to_undo), (REDO, file and file.to_redo)):
            self._actions[command].setText(f"{command.text} {literal(step.name)}" if step else command.text)
        # Qt reads [*] in a title as its own mark, and a doubled one as the text itself.
        name = f"{self.desk.campaign.settings.name.replace('[*]', '[*][*]')} – " if self._workspace else ""
        self.setWindowTitle(f"{name}{APP_NAME}")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        drops.offer(event)

    def dropEvent(self, event: QDropEvent) -> None:
        drops.take(self, event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.recovery.holds_back(self.close):
            event.ignore()
            return
        self._preferences.geometry = self.saveGeometry()
        self.hide()
        self.close_campaign()
        super().closeEvent(event)
