"""Places where a carried tile could land, and finding one's way between them with the arrow keys."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractItemView, QWidget

from crowns_desktop.engine.actions import Rule, intent
from crowns_desktop.engine.inventory import moves, several
from crowns_desktop.model.item import Item

T = TypeVar("T")

ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


@dataclass(frozen=True, eq=False)
class Target:
    view: QAbstractItemView
    rect: QRect
    """In the view's viewport."""
    rule: Rule
    turned: bool | None = None
    """How the tile would lie, if the target is a set of slots and not a whole area or a name."""

    def rect_in(self, widget: QWidget) -> QRect:
        return QRect(widget.mapFromGlobal(self.view.viewport().mapToGlobal(self.rect.topLeft())), self.rect.size())


@runtime_checkable
class DropSite(Protocol):
    def targets(self, items: Sequence[Item], turned: bool) -> list[Target]: ...


def giving(items: Sequence[Item], taker: str) -> Rule:
    if items[1:]:
        return intent(several.give, [item.id for item in items], taker)
    return intent(moves.give, items[0].id, taker)


def nearest_towards(start: QRect, way: QPoint, others: Iterable[T], rect_of: Callable[[T], QRect]) -> T | None:
    """The nearest of `others` in the direction `way`, preferring those in line with `start`."""

    def beyond(rect: QRect) -> int:
        near, far = rect.topLeft() - start.topLeft(), rect.bottomRight() - start.bottomRight()
        return min(QPoint.dotProduct(near, way), QPoint.dotProduct(far, way))

    def cost(other: T) -> float:
        rect = rect_of(other)
        if way.x():
            aside, skew = max(rect.top() - start.bottom(), start.top() - rect.bottom()), rect.top() - start.top()
        else:
            aside, skew = max(rect.left() - start.right(), start.left() - rect.right()), rect.left() - start.left()
        return beyond(rect) + (1000 + 3 * aside if aside >= 0 else 0) + abs(skew) / 10

    return min((other for other in others if beyond(rect_of(other)) > 8), key=cost, default=None)
