"""macOS names a double-clicked file in an event, where other desktops start the program with its path."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from crowns_ui.app.campaign_window import CampaignWindow


class FileOpener(QObject):
    """An event filter for the application. Every event passes through it, so only macOS should have one."""

    def __init__(self, window: CampaignWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return False
        self._window.open_campaign(Path(event.file()))
        self._window.raise_()
        return True
