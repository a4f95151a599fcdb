"""The small controls of the print screen."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_ui import theme
from crowns_ui.widgets.basics import Button, row
from crowns_ui.widgets.editors.fields import Field

MOST_COPIES = 999


def toggle(text: str, on: bool, changed: Callable[[], object]) -> Button:
    """Square, where one of a set of choices is round."""
    button = Button(text, changed, "chip", 13)
    button.setProperty("square", True)
    button.setCheckable(True)
    button.setChecked(on)
    return button


class Quantity(QFrame):
    def __init__(self, name: str, changed: Callable[[], object]) -> None:
        super().__init__()
        self._changed = changed
        self.value = self._before_typing = 0
        self._field = Field(name, "0")
        self._field.setFont(theme.font(13, "bold"))
        self._field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._field.setFixedSize(46, 26)
        self._field.textEdited.connect(self._typed)
        self._field.editingFinished.connect(self._show)
        fewer, more = Button("−", lambda: self._add(-1), "chip", 13), Button("+", lambda: self._add(1), "chip", 13)
        fewer.setAccessibleName(f"Fewer {name.lower()}")
        more.setAccessibleName(f"More {name.lower()}")
        self.setLayout(row(fewer, self._field, more, gap=3))

    def _typed(self, text: str) -> None:
        """What is not yet a number leaves the last that was."""
        with suppress(Refusal):
            self._set(read_number(text or "0", self._before_typing))

    def _add(self, step: int) -> None:
        self._set(self.value + step)
        self._show()

    def _set(self, value: int) -> None:
        self.value = max(0, min(MOST_COPIES, value))
        self._changed()

    def _show(self) -> None:
        self._before_typing = self.value
        self._field.setText(str(self.value or ""))
