"""Drawing larger or smaller than actual size."""

from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QObject

from crowns_ui.widgets.lists.rows import RowDelegate, Rows

T = TypeVar("T")


@dataclass(frozen=True)
class Scale:
    """Turns a length or a type size at actual size into pixels."""

    percent: int = 100

    def __call__(self, length: float) -> int:
        return round(length * self.percent / 100)


ACTUAL = Scale()


class ScaledDelegate(RowDelegate[T]):
    def __init__(self, model: Rows[T], parent: QObject, px: Scale) -> None:
        super().__init__(model, parent)
        self.px = px
