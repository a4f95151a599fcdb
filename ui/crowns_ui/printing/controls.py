"""The small controls of the print screen."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from crowns_ui import painting, theme
from crowns_ui.widgets.basics import Button, row
from crowns_ui.widgets.fields import Field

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


class Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setAccessibleName("Progress")
        self.setFixedHeight(8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_share(self, share: float) -> None:
        self._share = share
        self.setAccessibleDescription(f"{share:.0%}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painting.bar(painter, self.rect(), self._share, "bar")
