"""A few buttons side by side, of which one is chosen."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QButtonGroup, QFrame

from crowns_ui.widgets.basics import Button, row

T = TypeVar("T")


class Segments(QFrame, Generic[T]):
    def __init__(self, labels: Mapping[T, str], chosen: T, changed: Callable[[], object], look: str = "") -> None:
        super().__init__()
        self._buttons = {key: Button(text, changed, look, 13 if look else 14) for key, text in labels.items()}
        group = QButtonGroup(self)
        for button in self._buttons.values():
            button.setCheckable(True)
            group.addButton(button)
        self.choose(chosen)
        self.setLayout(row(*self._buttons.values(), gap=3))

    def choose(self, key: T) -> None:
        self._buttons[key].setChecked(True)

    @property
    def chosen(self) -> T:
        return next(key for key, button in self._buttons.items() if button.isChecked())
