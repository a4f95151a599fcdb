"""A control for each kind of print option."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.options import Choice, Count, Option, Setting, Switch
from crowns_ui import theme
from crowns_ui.widgets.basics import Button, row
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.editors.segments import Segments


class Toggle(Button):
    """Square, where one of a set of choices is round."""

    def __init__(self, text: str, changed: Callable[[], object]) -> None:
        super().__init__(text, changed, "chip", 13)
        self.setProperty("square", True)
        self.setCheckable(True)

    @property
    def chosen(self) -> Setting:
        return self.isChecked()

    def choose(self, setting: Setting) -> None:
        self.setChecked(bool(setting))


class Quantity(QFrame):
    def __init__(self, option: Count, name: str, changed: Callable[[], object]) -> None:
        super().__init__()
        self._option, self._changed = option, changed
        self.chosen = self._before_typing = option.least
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

    def choose(self, setting: Setting) -> None:
        self.chosen = int(setting)
        self._show()

    def _typed(self, text: str) -> None:
        """What is not yet a number leaves the last that was."""
        with suppress(Refusal):
            self._set(read_number(text or "0", self._before_typing))

    def _add(self, step: int) -> None:
        self._set(self.chosen + step)
        self._show()

    def _set(self, count: int) -> None:
        self.chosen = max(self._option.least, min(self._option.most, count))
        self._changed()

    def _show(self) -> None:
        self._before_typing = self.chosen
        self._field.setText(str(self.chosen or ""))


Control = Toggle | Quantity | Segments[Setting]


def control_for(option: Option, name: str, setting: Setting, changed: Callable[[], object]) -> Control:
    def segments(words: Mapping[Setting, str]) -> Segments[Setting]:
        choices = Segments(words, setting, changed, "chip")
        choices.setAccessibleName(name)
        return choices

    control: Control
    match option:
        case Count():
            control = Quantity(option, name, changed)
        case Choice():
            control = segments(dict(option.choices.items()))
        case Switch(either=(off, on)):
            control = segments({False: off, True: on})
        case _:
            control = Toggle(name, changed)
    control.choose(setting)
    control.setToolTip(option.hint)
    return control
