"""How large the sheet is drawn."""

from PySide6.QtCore import QObject, Signal

from crowns_ui.controller.preferences import Preferences
from crowns_ui.widgets.lists.scale import ACTUAL, Scale

STEPS = (70, 80, 90, 100, 115, 130, 150, 175)


class Zoom(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.scale = next((Scale(step) for step in STEPS if str(step) == preferences.zoom), ACTUAL)

    def step(self, steps: int) -> None:
        at = STEPS.index(self.scale.percent) + steps
        self._set(Scale(STEPS[max(0, min(at, len(STEPS) - 1))]))

    def reset(self) -> None:
        self._set(ACTUAL)

    def _set(self, scale: Scale) -> None:
        self.scale = scale
        self._preferences.zoom = str(scale.percent)
        self.changed.emit()
