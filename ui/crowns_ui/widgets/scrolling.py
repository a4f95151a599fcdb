"""Finding and moving the scroll area around a view."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Signal
from PySide6.QtWidgets import QAbstractItemView, QApplication, QScrollArea, QWidget

_AIR = 24


def scroll_area_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    while parent is not None and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    return parent


class Sight(QObject):
    """How much of a widget its scroll area shows, for a widget that builds no more than that."""

    moved = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._area: QScrollArea | None = None

    def follow(self) -> None:
        """Once the widget is in its area."""
        if self._area is None and (area := scroll_area_of(self._widget)):
            self._area = area
            area.verticalScrollBar().valueChanged.connect(self.moved)
            area.verticalScrollBar().rangeChanged.connect(self.moved)

    @property
    def room(self) -> int:
        return self._area.viewport().height() if self._area else self._widget.window().height()

    @property
    def depth(self) -> int:
        """How far down the widget the foot of the area is."""
        return self.room - (self._widget.mapTo(self._area.viewport(), QPoint()).y() if self._area else 0)


def reveal(widget: QWidget) -> None:
    """Scroll no further than it takes. A widget taller than the area fills it."""
    if (area := scroll_area_of(widget)) and (page := area.widget()):
        bar, room = area.verticalScrollBar(), area.viewport().height()
        top = widget.mapTo(page, QPoint()).y() - _AIR
        foot_in_sight = top + widget.height() + 2 * _AIR - room
        least, most = sorted((foot_in_sight, top))
        bar.setValue(max(least, min(bar.value(), most)))


def keep_in_sight(widget: QWidget, rect: QRect) -> None:
    """Scroll the page around `widget` until that part of it shows."""
    # Each widget that grows asks its parent for room in turn.
    ancestor = widget.parentWidget()
    while ancestor:
        QApplication.sendPostedEvents(ancestor, QEvent.Type.LayoutRequest)
        ancestor = ancestor.parentWidget()
    if (area := scroll_area_of(widget)) and (page := area.widget()):
        centre = widget.mapTo(page, rect.center())
        area.ensureVisible(centre.x(), centre.y(), 0, rect.height() // 2 + _AIR)


def bring_into_view(view: QAbstractItemView, rect: QRect) -> None:
    if scroll_area_of(view):
        keep_in_sight(view.viewport(), rect)
    else:
        view.scrollTo(view.indexAt(rect.center()))
