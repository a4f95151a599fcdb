"""The Help menu's two notes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QWidget

from crowns_ui.widgets.basics import STRETCH, Button, column, label, row

_KEYS = {
    "Tab, arrows": "Go from slot to slot, and from zone to zone",
    "Space": "Pick a tile up, or put it down; on an empty slot, add one",
    "R": "Turn a long tile; right-click does the same while dragging",
    "Esc": "Put a carried tile back, or cancel a question",
    "1, 2, 3": "Mark or clear that dot",
    "Enter": "Everything that can be done with the tile",
    "Enter on a score": "Roll a save; type a number, or press F2, to change it",
    "Shift+F1": "Look up a rule",
    "G": "Put the tile on the ground",
    "F2": "Rename or edit the tile, or change the number",
    "Del": "Remove the tile, or clear the condition",
}


def _show(parent: QWidget, title: str, content: QLayout) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = row(STRETCH, Button("Close", dialog.accept))
    dialog.setLayout(column(label(title, 24, "bold"), content, close, gap=10, margins=(24, 16, 24, 16)))
    dialog.show()


def show_keys(parent: QWidget) -> None:
    grid = QGridLayout()
    grid.setHorizontalSpacing(20)
    for line, (key, meaning) in enumerate(_KEYS.items()):
        grid.addWidget(label(key, style="bold"), line, 0)
        grid.addWidget(label(meaning), line, 1)
    _show(parent, "Keys on a sheet", grid)


def show_about(parent: QWidget) -> None:
    from crowns_ui.credits import About

    About(parent).show()
