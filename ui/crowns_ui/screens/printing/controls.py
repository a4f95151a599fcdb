"""The small controls of the print screen."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFrame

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
        self._field = Field(name, "0")
        self._field.setFont(theme.font(13, "bold"))
        self._field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), self))
        self._field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._field.setFixedSize(46, 26)
        self._field.textEdited.connect(lambda: changed())
        fewer, more = Button("−", lambda: self._add(-1), "chip", 13), Button("+", lambda: self._add(1), "chip", 13)
        fewer.setAccessibleName(f"Fewer {name.lower()}")
        more.setAccessibleName(f"More {name.lower()}")
        self.setLayout(row(fewer, self._field, more, gap=3))

    @property
    def value(self) -> int:
        return int(self._field.text() or 0)

    def _add(self, step: int) -> None:
        self._field.setText(str(max(0, min(MOST_COPIES, self.value + step)) or ""))
        self._changed()
