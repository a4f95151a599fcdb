"""The base of the sheet's delegates."""

from typing import TypeVar

from PySide6.QtCore import QObject

from crowns_ui.sheet.zoom import Scale
from crowns_ui.widgets.rows import Rows, SteadyDelegate

T = TypeVar("T")


class ScaledDelegate(SteadyDelegate[T]):
    def __init__(self, model: Rows[T], parent: QObject, px: Scale) -> None:
        super().__init__(model, parent)
        self.px = px
