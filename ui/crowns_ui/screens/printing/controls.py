"""A control for each kind of print option."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.options import Choice, Count, Option, Setting, Several, Switch
from crowns_ui import theme
from crowns_ui.widgets.basics import STRETCH, Button, column, row
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.editors.segments import Segments

_ACROSS = 2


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
        assert isinstance(setting, int)
        self.chosen = setting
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


class Toggles(QFrame):
    def __init__(self, option: Several, changed: Callable[[], object]) -> None:
        super().__init__()
        self._toggles = {key: Toggle(words, changed) for key, words in option.choices.items()}
        toggles = list(self._toggles.values())
        lines = (row(*toggles[at : at + _ACROSS], STRETCH, gap=3) for at in range(0, len(toggles), _ACROSS))
        self.setLayout(column(*lines, gap=3, margins=(8, 0, 0, 0)))

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(key for key, toggle in self._toggles.items() if toggle.isChecked())

    def choose(self, setting: Setting) -> None:
        assert isinstance(setting, tuple)
        for key, toggle in self._toggles.items():
            toggle.setChecked(key in setting)

    def offer(self, keys: Collection[str]) -> None:
        for key, toggle in self._toggles.items():
            toggle.setVisible(key in keys)


Control = Toggle | Toggles | Quantity | Segments[Setting]


def control_for(option: Option, name: str, setting: Setting, changed: Callable[[], object]) -> Control:
    def segments(words: Mapping[Setting, str]) -> Segments[Setting]:
        choices = Segments(words, setting, changed, "chip")
        choices.setAccessibleName(name)
        return choices

    control: Control
    match option:
        case Count():
            control = Quantity(option, name, changed)
        case Several():
            control = Toggles(option, changed)
            control.setAccessibleName(name)
        case Choice():
            control = segments(dict(option.choices.items()))
        case Switch(either=(off, on)):
            control = segments({False: off, True: on})
        case _:
            control = Toggle(name, changed)
    control.choose(setting)
    control.setToolTip(option.hint)
    return control
