"""A window on a campaign, and a timed hand at its mouse and keys."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from crowns_ui.app.window import Window
from crowns_ui.controller.preferences import Preferences

W = TypeVar("W", bound=QWidget)
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def settle() -> None:
    """Layouts and paints each post more work, so it takes several passes until all is on screen."""
    for _ in range(8):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def shown(kind: type[W], area: QWidget) -> list[W]:
    return [widget for widget in area.findChildren(kind) if widget.isVisible()]


class Hand:
    def __init__(self, campaign: Path, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.window = Window(Preferences(campaign.parent, campaign.parent))
        self.window.resize(1366, 820)
        self.window.start(campaign)
        self.window.workspace.show_sheet()
        self.window.show()
        self.window.activateWindow()
        settle()
        self.controller = self.window.controller
        self.controller.backup_scheduler.wait()
        gc.freeze()  # as a launch does

    def timed(self, deed: Callable[[], object]) -> float:
        """Seconds until the window is repainted."""
        settle()
        began = self._clock()
        deed()
        settle()
        return self._clock() - began

    def click(self, widget: QWidget, point: QPoint | None = None) -> float:
        at = widget.mapTo(self.window, point or widget.rect().center())
        return self.timed(lambda: QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, at))
