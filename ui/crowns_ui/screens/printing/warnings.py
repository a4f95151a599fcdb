"""All of a job's warnings, in a box that scrolls. There may be thousands, and it lays out only those in sight."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from crowns_desktop.model.words import counted
from crowns_ui import theme
from crowns_ui.widgets.basics import column, heading


class Warnings(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self._title = heading("", "blood")
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName("Warnings")
        self._text.setFont(theme.font(13))
        self._text.setStyleSheet("QPlainTextEdit:!focus { border-color: transparent; } QPlainTextEdit { padding: 0; }")
        self._text.document().setDocumentMargin(0)
        self._text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setLayout(column(self._title, self._text, gap=2, margins=(10, 6, 4, 6)))

    def show_all(self, warnings: Sequence[str]) -> None:
        self._title.setText(counted(len(warnings), "warning").upper())
        self._text.setPlainText("\n".join(warnings))
        self.setFixedHeight(36 + 36 * min(3, len(warnings)))
        self.setVisible(bool(warnings))
        self._text.verticalScrollBar().setValue(0)  # Qt scrolls a line when it first shows, before it has a size
