"""A notice that stays until it is dealt with, with a button for each way forward."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_ui.widgets.basics import Button, empty, label, row
from crowns_ui.widgets.screen_reader import announce


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.words = label("", 15, wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.until_saved = False
        """It tells of a failed save, and so goes when one succeeds."""
        self._buttons = row()
        self.setLayout(line := row(self.words, self._buttons, margins=(16, 8, 12, 8)))
        line.setStretch(0, 1)
        self.hide()

    def present(self, message: str, ways: Mapping[str, Callable[[], object]], until_saved: bool = False) -> None:
        self.until_saved = until_saved
        self.words.setText(message)
        empty(self._buttons)
        for at, (text, chosen) in enumerate(ways.items()):
            self._buttons.addWidget(Button(text, chosen, "" if at else "primary"))
        self._buttons.addWidget(Button("Dismiss", self.hide, "link"))
        self.show()
        announce(self, message)
