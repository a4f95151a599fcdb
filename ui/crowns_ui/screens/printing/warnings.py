"""All of a job's warnings, in a box that scrolls."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_desktop.model.words import counted
from crowns_ui.widgets.basics import STRETCH, column, frame, heading, scrolling
from crowns_ui.widgets.prose import Prose


class Warnings(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self._title = heading("", "blood")
        self._text = Prose(13)
        self._area = scrolling(frame(column(self._text, STRETCH, gap=0)))
        self._area.setAccessibleName("Warnings")
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setLayout(column(self._title, self._area, gap=2, margins=(10, 6, 4, 6)))

    def show_all(self, warnings: Sequence[str]) -> None:
        self._title.setText(counted(len(warnings), "warning").upper())
        self._text.set_text("\n".join(warnings))
        self.setFixedHeight(36 + 36 * min(3, len(warnings)))
        self.setVisible(bool(warnings))
