"""Errors that nobody expected. Qt hands those of slots and paints to `sys.excepthook`, and carries on."""

import sys
import threading
import time
import traceback

from PySide6.QtCore import QObject, Qt, Signal

from crowns_desktop import error_log
from crowns_ui.app.safety.notice import Notice
from crowns_ui.app.safety.recovery import Recovery

_TITLE = "Something went wrong"
_WORDS = (
    "This is a fault in Crowns Desktop, not yours. What was saved is safe, and any roll or move under way has been "
    "cancelled. To report it, copy the text below."
)
_AGAIN = "The same fault came up again. What was saved is safe."
_DRAWING = ("paint", "data", "sizeHint")
_QUIET_SECONDS = 1


class Errors(QObject):
    """Each fault is logged and shown once. Showing it repaints the window, which may well raise it again."""

    _raised = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.recovery: Recovery | None = None
        """That of the main window, once there is one."""
        self._notice: Notice | None = None
        self._last_seen: dict[object, float] = {}
        # Queued, since no dialog may open during a paint or on another thread.
        self._raised.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda kind, error, trace: self.report(error)
        threading.excepthook = lambda raised: self.report(raised.exc_value or raised.exc_type())

    def report(self, error: BaseException) -> None:
        """From any thread. It is logged at once, in case the event loop never runs again."""
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault, now = (type(error), *frames[-1:]), time.monotonic()
        before, self._last_seen[fault] = self._last_seen.get(fault), now
        if before is None:
            self._raised.emit((error_log.details(error), error_log.record(error)))
        elif now - before > _QUIET_SECONDS and not any(code.co_name.startswith(_DRAWING) for code, _ in frames):
            self._raised.emit(None)

    def _handle(self, new: tuple[str, str] | None) -> None:
        window = self.recovery.host if self.recovery else None
        try:
            if window and window.open_path:
                window.controller.recover()
        except Exception as error:
            self.report(error)
        self._last_seen = dict.fromkeys(self._last_seen, time.monotonic())
        if self.recovery and self.recovery.blames_damage():
            return
        if new:
            self._show(*new)
        elif window and not self._notice:
            window.toast.say(_AGAIN)

    def _show(self, details: str, where: str) -> None:
        if self._notice:
            self._notice.text.appendPlainText(details)
            return
        window = self.recovery.host.window() if self.recovery else None
        way = "Carry on" if window else "Quit"
        self._notice = Notice(window, _TITLE, f"{_WORDS} {where}", details, {way: lambda: None})
        self._notice.finished.connect(self._dismissed)
        self._notice.open()

    def _dismissed(self) -> None:
        self._notice = None
