"""The sidebar's list of screens, grouped by use."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QSpacerItem

from crowns_desktop.views import screens
from crowns_desktop.views.screens import Screen
from crowns_ui.widgets.basics import STRETCH, Button, column, empty, heading, row

_MOST_ROWS = 11
"""With more screens than this, the lesser ones share the row of the screen that they go with."""
_GAP, _ROW, _LEAST_ROW = 18, 26, 20
"""Gaps and rows close up in a low window."""


class _Link(Button):
    def __init__(self, screen: Screen, show: Callable[[Screen], object], look: str, size: int) -> None:
        super().__init__(screen.title, partial(show, screen), look, size)
        self.setCheckable(True)
        self.setMinimumHeight(_LEAST_ROW)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), _ROW)


class ScreenLinks(QFrame):
    def __init__(self, show: Callable[[Screen], object]) -> None:
        super().__init__()
        self.setObjectName("bare")
        self._show = show
        self.buttons: dict[Screen, Button] = {}
        self._column = column(gap=0)
        self.setLayout(self._column)

    def list_screens(self, listed: Sequence[Screen]) -> None:
        empty(self._column)
        self.buttons = {}
        keys = {screen.key for screen in listed} if len(listed) > _MOST_ROWS else set()
        for section, title in screens.SECTIONS.items():
            self._column.addSpacerItem(QSpacerItem(0, _GAP, vData=QSizePolicy.Policy.Maximum))
            self._column.addLayout(row(heading(title, "mist", 11), STRETCH, margins=(10, 0, 0, 0)))
            for screen in listed:
                if screen.section == section and screen.beside not in keys:
                    lesser = [other for other in listed if keys and other.beside == screen.key]
                    self._column.addLayout(self._row(screen, lesser))

    def _row(self, screen: Screen, lesser: Sequence[Screen]) -> QHBoxLayout:
        line = row(self._link(screen, "nav", 15), *(self._link(other, "aside", 13) for other in lesser), gap=0)
        line.setStretch(0, 1)
        return line

    def _link(self, screen: Screen, look: str, size: int) -> Button:
        self.buttons[screen] = _Link(screen, self._show, look, size)
        return self.buttons[screen]

    def mark(self, shown: Screen) -> None:
        for screen, button in self.buttons.items():
            button.setChecked(screen == shown)
