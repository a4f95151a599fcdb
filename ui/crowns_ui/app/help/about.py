"""The Help menu's two notes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from crowns_ui.widgets.basics import STRETCH, Button, column, label, row


def _show(parent: QWidget, title: str, content: QLayout) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = row(STRETCH, Button("Close", dialog.accept))
    dialog.setLayout(column(label(title, 24, "bold"), content, close, gap=10, margins=(24, 16, 24, 16)))
    dialog.show()


def show_about(parent: QWidget) -> None:
    from crowns_ui.app.help.credits import About

    About(parent).show()
