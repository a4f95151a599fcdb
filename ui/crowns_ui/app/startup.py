"""Opening the main window, with the guards that play runs under."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from crowns_ui.app.finder import FileOpener
from crowns_ui.app.safety import ending, overrides
from crowns_ui.app.safety.errors import Errors
from crowns_ui.app.window import Window
from crowns_ui.controller.preferences import Preferences


def open_window(app: QApplication, file: Path | None) -> Window | None:
    """None if no window could be made, in which case a dialog is about to say why."""
    errors = Errors()
    errors.install()
    overrides.guard()
    try:
        window = Window(Preferences.of_user())
        ending.watch(app, window)
        if sys.platform == "darwin":
            app.installEventFilter(FileOpener(window))
    except Exception as error:
        errors.report(error)
        return None
    errors.recovery = window.recovery
    try:
        window.start(file)
    except Exception as error:
        errors.report(error)
    window.show()
    return window
