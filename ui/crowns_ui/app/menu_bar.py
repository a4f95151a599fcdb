"""The menu bar, made from the table of commands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from crowns_ui import theme
from crowns_ui.app.campaign_window import CampaignWindow
from crowns_ui.app.commands import FIND, MENUS, REDO, UNDO, Command
from crowns_ui.widgets.basics import Button, literal


class MenuBar(QMenuBar):
    def __init__(self, window: CampaignWindow) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[Command, QAction] = {}
        self.setFont(theme.font(13))
        for title, commands in MENUS.items():
            menu = self.addMenu(title)
            menu.aboutToShow.connect(self._tick)
            for command in commands:
                self._add(menu, command)
        self._find = Button(f"{FIND.name}  ·  {FIND.shown_keys}", self._actions[FIND].trigger, "lamp", 13)
        self._find.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCornerWidget(self._find)
        window.refreshed.connect(self._refresh)

    def _add(self, menu: QMenu, command: Command) -> None:
        if command.starts_group:
            menu.addSeparator()
        action = self._actions[command] = menu.addAction(command.text)
        action.setShortcuts(command.shortcuts())
        action.setCheckable(command.is_chosen is not None)
        action.triggered.connect(lambda: command.run(self._window))

    def _tick(self) -> None:
        for command, action in self._actions.items():
            if command.is_chosen:
                action.setChecked(command.is_chosen(self._window))

    def _refresh(self) -> None:
        file = self._window.controller.session.file if self._window.open_path else None
        for command, action in self._actions.items():
            action.setEnabled(file is not None or not command.needs_campaign)
            action.setVisible(command.is_offered(self._window))
        self._find.setVisible(file is not None)
        for command, step in ((UNDO, file and file.to_undo), (REDO, file and file.to_redo)):
            self._actions[command].setText(f"{command.text} {literal(step.name)}" if step else command.text)
