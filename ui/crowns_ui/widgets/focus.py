"""Where the keyboard is. Tab follows the layout as it stands, whenever its widgets were made."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLayout,
    QLineEdit,
    QMainWindow,
    QStackedWidget,
    QWidget,
)
from shiboken6 import isValid

from crowns_ui.widgets.scrolling import reveal

TABS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_BY_KEYS = {QEvent.Type.KeyPress: True, QEvent.Type.ShortcutOverride: True, QEvent.Type.MouseButtonPress: False}


def _is_stop(widget: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)
    return takes_tab and widget.isVisible() and widget.isEnabled() and widget.height() > 0 and not widget.focusProxy()


def _laid_out(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    parts = {layout.indexOf(one): [one] for one in widgets}
    parts.update({layout.indexOf(one): list(_laid_out(one, widgets)) for one in inner})
    return (widget for at in sorted(parts) if at >= 0 for widget in parts[at])


def _children(area: QWidget) -> list[QWidget]:
    """In the `reading_order` that a widget may state; or that of its layout, and then line by line."""
    if hasattr(area, "reading_order"):
        return list(area.reading_order)
    shown = [one for one in area.children() if isinstance(one, QWidget) and one.isVisible() and not one.isWindow()]
    laid = list(_laid_out(layout, shown)) if shown[1:] and (layout := area.layout()) else []
    return laid + sorted((one for one in shown if one not in laid), key=lambda one: (one.y(), one.x()))


def stops(area: QWidget) -> Iterator[QWidget]:
    """Whatever Tab rests on, in reading order."""
    if _is_stop(area):
        yield area
    for child in _children(area):
        yield from stops(child)


def give(widget: QWidget, reason: Qt.FocusReason = Qt.FocusReason.TabFocusReason) -> None:
    """Focus as the keyboard gives it: ringed, and in sight."""
    reveal(widget)
    widget.setFocus(reason)


def is_in(area: QWidget) -> bool:
    held = area.window().focusWidget()
    return held is not None and area.isAncestorOf(held)


def _entrance(area: QWidget) -> QWidget | None:
    """Not a field if that can be helped, since a stray key would type over its text."""
    return next((one for one in stops(area) if not isinstance(one, QLineEdit)), None) or next(stops(area), None)


def enter(area: QWidget) -> bool:
    """Go to where the keyboard last was in `area`, or else to its beginning. False if it has nowhere to rest."""
    last = area.focusWidget()
    if stop := last if last and _is_stop(last) else _entrance(area):
        give(stop)
    return stop is not None


def _ancestry(widget: QWidget | None) -> Iterator[QWidget]:
    while widget:
        yield widget
        widget = widget.parentWidget()


def _name_of(widget: QWidget) -> str:
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


class Bookmark:
    """A place to come back to, even if the widget that was there has been rebuilt or has gone."""

    def __init__(self, widget: QWidget) -> None:
        self._name = _name_of(widget)
        self._within = [(around, widget.mapTo(around, QPoint())) for around in _ancestry(widget)]

    def find(self) -> QWidget | None:
        """The widget, or else its namesake or nearest neighbour in the closest thing around it that is left."""
        for around, point in self._within:
            if not (isValid(around) and around.isVisible()):
                continue
            if isinstance(around, QStackedWidget):
                return _entrance(around)
            if near := list(stops(around)):
                away = {one: (one.mapTo(around, QPoint()) - point).manhattanLength() for one in near}
                return min(near, key=lambda one: (_name_of(one) != self._name, away[one]))
        return None


class KeyboardWindow(QMainWindow):
    """Between widgets the focus rests on the page, so that keys such as Esc still have somewhere to go."""

    def __init__(self) -> None:
        super().__init__()
        self.by_keys = False
        """Whether a key was pressed more lately than a mouse button."""
        self.left: Bookmark | None = None
        """Where Tab goes on from while the focus rests on the page."""
        self._returning = QTimer(self, singleShot=True, interval=0)
        self._returning.timeout.connect(self._return)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)
        super().showEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (by_keys := _BY_KEYS.get(event.type(), self.by_keys)) != self.by_keys:
            self.by_keys = by_keys
            # Its ring is drawn only while the keyboard is steering.
            if held := self.focusWidget():
                (held.viewport() if isinstance(held, QAbstractScrollArea) else held).update()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        held = self.focusWidget()
        # Qt also calls this when the widget with the focus is hidden or disabled.
        if held and not (held.isVisible() and held.isEnabled()):
            if self.isVisible():
                step_out(held, Bookmark(held) if self.by_keys else None)
            return False
        order = list(stops(self))[:: 1 if forward else -1]
        start = held if held in order else self.left and self.left.find()
        if order:
            stop = order[(order.index(start) + 1) % len(order)] if start and start in order else order[0]
            give(stop, TABS[not forward])
        return True

    def return_to(self, place: Bookmark) -> None:
        """Once the action under way has rebuilt what it will, unless it gives the focus to something itself."""
        self.left = place
        self._returning.start()

    def _return(self) -> None:
        if not ((held := self.focusWidget()) and _is_stop(held)):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            if stop := self.left and self.left.find():
                give(stop)


def by_keys(widget: QWidget) -> bool:
    return isinstance(window := widget.window(), KeyboardWindow) and window.by_keys


def bookmark(widget: QWidget) -> Bookmark | None:
    """Where the keyboard is in the window of `widget`. Someone who is using the mouse has no place to lose."""
    held = widget.window().focusWidget()
    return Bookmark(held) if held and _is_stop(held) and by_keys(widget) else None


def step_out(widget: QWidget, back_to: Bookmark | None = None) -> None:
    """Hand the focus to the page around `widget`, and from there to a bookmark."""
    window = widget.window()
    if isinstance(window, KeyboardWindow):
        window.left = bookmark(widget)
        if back_to:
            window.return_to(back_to)
    pages = (one for one in _ancestry(widget.parentWidget()) if one.focusPolicy() == Qt.FocusPolicy.ClickFocus)
    next(pages, window).setFocus()
