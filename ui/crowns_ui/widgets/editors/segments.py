"""A few buttons side by side, of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QFrame

from crowns_ui.widgets.basics import Button, row

T = TypeVar("T")


class Segments(QFrame, Generic[T]):
    def __init__(self, labels: Mapping[T, str], chosen: T, changed: Callable[[], object], look: str = "") -> None:
        super().__init__()
        self._changed = changed
        self._buttons = {
            key: Button(text, partial(self._pressed, key), look, 13 if look else 14) for key, text in labels.items()
        }
        for button in self._buttons.values():
            button.setCheckable(True)
        self.choose(chosen)
        self.setLayout(row(*self._buttons.values(), gap=3))

    def _pressed(self, key: T) -> None:
        self.choose(key)
        self._changed()

    def choose(self, key: T) -> None:
        """A QButtonGroup would do this, but it takes all its buttons but one out of the tab order."""
        for other, button in self._buttons.items():
            button.setChecked(other == key)

    @property
    def chosen(self) -> T:
        return next(key for key, button in self._buttons.items() if button.isChecked())
