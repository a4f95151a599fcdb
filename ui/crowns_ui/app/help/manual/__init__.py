"""The manual in docs/manual/, read inside the app."""

from PySide6.QtWidgets import QWidget


def show(parent: QWidget) -> None:
    from crowns_ui.app.help.manual.window import open_beside

    open_beside(parent)
