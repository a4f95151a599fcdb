"""The base of the sheet's delegates."""

from typing import TypeVar

from PySide6.QtCore import QObject

from crowns_ui.screens.sheet.zoom import Scale
from crowns_ui.widgets.rows import RowDelegate, Rows

T = TypeVar("T")


class ScaledDelegate(RowDelegate[T]):
    def __init__(self, model: Rows[T], parent: QObject, px: Scale) -> None:
        super().__init__(model, parent)
        self.px = px
