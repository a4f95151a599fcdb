"""A drop-down list that shows labels and answers with keys."""

from collections.abc import Mapping

from PySide6.QtCore import Signal

from crowns_ui.widgets.editors.fields import Picker


class KeyPicker(Picker):
    chosen = Signal(str)
    """The key that the user picked."""

    def __init__(self, name: str, choices: Mapping[str, str]) -> None:
        super().__init__(name)
        self.offer(choices)
        self.activated.connect(self._announce)

    def offer(self, choices: Mapping[str, str]) -> None:
        self._keys = list(choices)
        self.clear()
        self.addItems(list(choices.values()))

    def _announce(self) -> None:
        self.chosen.emit(self.key())

    def key(self) -> str:
        return self._keys[self.currentIndex()]

    def show_key(self, key: str) -> None:
        if key in self._keys:
            self.setCurrentIndex(self._keys.index(key))
