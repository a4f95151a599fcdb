"""Finding and moving the scroll area around a view."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QAbstractItemView, QScrollArea, QWidget


def scroll_area_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    while parent is not None and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    return parent


def bring_into_view(view: QAbstractItemView, rect: QRect) -> None:
    if (area := scroll_area_of(view)) and (page := area.widget()):
        centre = view.viewport().mapTo(page, rect.center())
        area.ensureVisible(centre.x(), centre.y(), 0, rect.height() // 2 + 24)
    else:
        view.scrollTo(view.indexAt(rect.center()))
