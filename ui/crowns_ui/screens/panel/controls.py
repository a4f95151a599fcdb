"""A question's picks, numbers and toggles."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from crowns_desktop.engine.questions import Adjust, Control
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_ui.widgets.basics import ENTER, Button, column, label, literal, row
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.flow import Flow

Adjusted = Callable[[int], None]


class _Chip(Button):
    """As with a check box, Space switches it and Enter is for the question."""

    def __init__(self, text: str, pressed: Callable[[], object]) -> None:
        super().__init__(text, pressed, "chip", 13)
        self.setCheckable(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Toggle(QFrame):
    def __init__(self, control: Control, adjusted: Adjusted) -> None:
        super().__init__()
        self._chip = _Chip("", lambda: adjusted(int(self._chip.isChecked())))
        self._chip.setProperty("square", True)
        self.setLayout(row(self._chip))

    def show_control(self, control: Control) -> None:
        self._chip.setText(
            literal(self._chip.fontMetrics().elidedText(control.label, Qt.TextElideMode.ElideRight, 220))
        )
        self._chip.setAccessibleName(control.label)
        self._chip.setChecked(bool(control.value))


class Pick(Flow):
    def __init__(self, control: Control, adjusted: Adjusted) -> None:
        super().__init__(3, 3)
        self._adjusted = adjusted
        self._chips = [self._choice(at, text) for at, text in enumerate(control.choices)]
        title = label(control.label, 13, tone="soft")
        title.setMinimumHeight(24)
        self.show_only([title, *self._chips])

    def _choice(self, at: int, text: str) -> Button:
        return _Chip(text, lambda: self._adjusted(at))

    def show_control(self, control: Control) -> None:
        for at, chip in enumerate(self._chips):
            chip.setChecked(at == control.value)


class Number(QFrame):
    """Each keystroke adjusts the question, so that the odds follow. Up and down step by one."""

    def __init__(self, control: Control, adjusted: Adjusted) -> None:
        super().__init__()
        self._control, self._adjusted = control, adjusted
        self.complaint = ""
        self._before_typing = control.value
        self.field = Field(control.label)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setObjectName("figure")
        self.field.setFixedWidth(42 if control.most < 1000 else 74)
        self.field.textEdited.connect(self._typed)
        self.field.editingFinished.connect(self._show_sum)
        self._label = label(control.label, 13, tone="soft")
        self.setLayout(row(self._label, self.field, gap=4))

    def show_control(self, control: Control) -> None:
        self._control = control
        if not self.field.isModified():
            self._before_typing = control.value
            self.field.setText(str(control.value) if control.value or control.least > 0 else "")
        self.field.setPlaceholderText("0")

    def _show_sum(self) -> None:
        if self.field.isModified() and not self.complaint:
            self.field.setModified(False)
            self.show_control(self._control)

    def _typed(self, text: str) -> None:
        control, self.complaint = self._control, ""
        try:
            before = self._before_typing if control.takes_changes else None
            unfinished = text.rstrip().endswith(("+", "-", "−"))
            value = read_number(f"{text}0" if unfinished else text, before) if text.strip() else 0
            if not control.least <= value <= control.most:
                raise Refusal(f"{control.label} can be from {control.least:,} to {control.most:,}.")
        except Refusal as refusal:
            self.complaint, value = str(refusal), control.value
        self._adjusted(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
            return
        value = self._control.value + (1 if event.key() == Qt.Key.Key_Up else -1)
        self.field.setText(str(max(self._control.least, min(value, self._control.most))))
        self._typed(self.field.text())


_KINDS: dict[str, type[Toggle | Pick | Number]] = {"pick": Pick, "number": Number, "toggle": Toggle}


class Controls(QFrame):
    adjusted = Signal(Adjust)

    def __init__(self) -> None:
        super().__init__()
        self._shown: dict[tuple[object, ...], Toggle | Pick | Number] = {}
        self._picks = column(gap=4)
        self._rows = {"number": Flow(10, 4), "toggle": Flow(4, 4)}
        self.setLayout(column(self._picks, *self._rows.values(), gap=5))

    def show_controls(self, controls: Sequence[Control], fresh: bool) -> None:
        """Widgets outlive an adjustment, so that the one being typed in keeps its caret."""
        wanted: dict[tuple[object, ...], Control] = {(c.kind, c.key, c.choices): c for c in controls}
        for key in [key for key in self._shown if fresh or key not in wanted]:
            gone = self._shown.pop(key)
            gone.hide()
            gone.deleteLater()
        for key, control in wanted.items():
            if key not in self._shown:
                self._shown[key] = self._make(control)
            self._shown[key].show_control(control)
        for kind, line in self._rows.items():
            line.show_only(parts := [made for key, made in self._shown.items() if key[0] == kind])
            line.setVisible(bool(parts))
            line.arrange()
        self.setVisible(bool(controls))

    def _make(self, control: Control) -> Toggle | Pick | Number:
        made = _KINDS[control.kind](control, lambda value: self.adjusted.emit(Adjust(control.key, value)))
        if control.kind not in self._rows:
            self._picks.addWidget(made)
        return made

    def _numbers(self) -> list[Number]:
        return [made for made in self._shown.values() if isinstance(made, Number)]

    @property
    def complaint(self) -> str:
        return next((number.complaint for number in self._numbers() if number.complaint), "")

    def first_field(self) -> QWidget | None:
        return next((number.field for number in self._numbers()), None)
