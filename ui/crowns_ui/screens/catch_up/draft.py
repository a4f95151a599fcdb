"""What has been entered and not yet committed. It is kept with the preferences, so it outlasts the window."""

from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from PySide6.QtCore import QObject, QTimer, Signal

from crowns_desktop.views.catching_up import Blank, Entered
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.preferences import Preferences

_KEPT = TypeAdapter(list[tuple[Blank, str]])
_PAUSE_MS = 400


class PaperDraft(QObject):
    changed = Signal()

    def __init__(self, controller: CampaignController, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._identity = preferences, controller.session.file.identity
        self.entered: Entered = {}
        with suppress(ValidationError):
            self.entered = dict(_KEPT.validate_json(preferences.catch_up(self._identity)))
        self.is_begun = bool(self.entered)
        self._past: list[tuple[Blank | None, Entered]] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._keep)
        controller.finishing.connect(self._finish)

    def enter(self, blank: Blank, text: str) -> None:
        """No text takes the entry away. Entries in a row in one blank are undone as one."""
        if text != self.entered.get(blank, ""):
            if not self._past or self._past[-1][0] != blank or not text:
                self._past.append((blank if text else None, self.entered))
            self._become({key: one for key, one in {**self.entered, blank: text}.items() if one})

    def clear(self) -> None:
        self._past.append((None, self.entered))
        self._become({})

    def undo(self) -> Blank | None:
        """Gives a blank that it changed."""
        if not self._past:
            return None
        undone = self.entered
        self._become(self._past.pop()[1])
        return next((blank for blank, _ in undone.items() ^ self.entered.items()), None)

    def start_from(self, entered: Entered) -> None:
        """After a commit. It is written at once, so that nothing can be counted twice."""
        self._past.clear()
        self._become(entered)
        self.is_begun = False
        self._finish()

    def _become(self, entered: Entered) -> None:
        self.entered, self.is_begun = entered, True
        self._pause.start()
        self.changed.emit()

    def _finish(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._keep()

    def _keep(self) -> None:
        text = _KEPT.dump_json(list(self.entered.items())).decode() if self.entered else ""
        self._preferences.keep_catch_up(self._identity, text)
