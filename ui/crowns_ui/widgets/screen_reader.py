"""Speaking to a screen reader, and showing it the buttons that are only painted."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPersistentModelIndex, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QWidget

_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.EnabledChange)


def announce(source: QWidget, words: str) -> None:
    if words and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), words))


@dataclass(frozen=True)
class Pressable:
    """Something painted that a click sets off."""

    name: str
    rect: QRect
    press: Callable[[], object]
    hint: str = ""


def dot_steps(name: str, rect: QRect, dots: int, marked: int, click_dot: Callable[[int], object]) -> list[Pressable]:
    """Two buttons do for a row of dots, however long."""
    steps = []
    if marked < dots:
        steps.append(Pressable(f"Mark a dot, {name}", rect, lambda: click_dot(marked)))
    if marked:
        steps.append(Pressable(f"Clear a dot, {name}", rect, lambda: click_dot(marked - 1)))
    return steps


class _StandIn(QAbstractButton):
    def __init__(self, pressable: Pressable, parent: QWidget) -> None:
        super().__init__(parent)
        self.pressable = pressable
        self.setAccessibleName(pressable.name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._press)

    def _press(self) -> None:
        self.pressable.press()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The view under it has painted it."""


class StandIns(QObject):
    """An unseen button over each painted one, made only while a screen reader listens.

    They are children of a layer beside the view, or beside an item view that holds it, since Qt reports no child of
    an item view but its rows.
    """

    def __init__(self, view: QWidget, pressables: Callable[[], Iterable[Pressable]]) -> None:
        super().__init__(view)
        self._view, self._pressables = view, pressables
        self._layer: QWidget | None = None
        self._buttons: dict[tuple[str, int], _StandIn] = {}
        self._due = False

    def refresh(self) -> None:
        """May be called while the view paints."""
        if not self._due and QAccessible.isActive():
            self._due = True
            QTimer.singleShot(0, self, self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES:
            self.refresh()
        return False

    def _follow(self) -> None:
        self._due = False
        view = self._view
        pressables = list(self._pressables()) if view.isVisible() and view.isEnabled() else []
        if self._layer is None and pressables:
            self._layer = self._new_layer()
        if self._layer is not None:
            self._layer.setGeometry(QRect(view.mapTo(self._layer.parentWidget() or view, QPoint()), view.size()))
            self._layer.setVisible(bool(pressables))
            self._place(pressables, self._layer)

    def _new_layer(self) -> QWidget:
        outermost = widget = self._view
        while parent := widget.parentWidget():
            widget = parent
            if isinstance(widget, QAbstractItemView):
                outermost = widget
        layer = QWidget(outermost.parentWidget())
        layer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Siblings are read in stacking order, and the buttons come straight after their view.
        layer.stackUnder(outermost)
        outermost.stackUnder(layer)
        self._view.installEventFilter(self)
        self._view.destroyed.connect(layer.deleteLater)
        return layer

    def _place(self, pressables: list[Pressable], layer: QWidget) -> None:
        """A button lasts as long as its name does, so that a reader keeps its place and never presses another."""
        before, self._buttons, seen = self._buttons, {}, Counter[str]()
        for pressable in pressables:
            seen[pressable.name] += 1
            key = pressable.name, seen[pressable.name]
            self._buttons[key] = button = before.get(key) or _StandIn(pressable, layer)
            button.pressable = pressable
            button.setAccessibleDescription(pressable.hint)
            button.setGeometry(pressable.rect)
            button.show()
        for key in before.keys() - self._buttons.keys():
            before[key].hide()
            before[key].deleteLater()
        if list(before) != list(self._buttons):
            for button in self._buttons.values():
                button.raise_()


class RowStandIns(StandIns):
    """For a scrolling list whose rows are clicked. Qt's own action on a row only selects it."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view, self._rows_in_sight)
        self._list = view
        model = view.model()
        for changed in (model.modelReset, model.rowsInserted, model.rowsRemoved, model.rowsMoved, model.dataChanged):
            changed.connect(self.refresh)
        view.verticalScrollBar().valueChanged.connect(self.refresh)
        view.installEventFilter(self)

    def _rows_in_sight(self) -> Iterator[Pressable]:
        view, model = self._list, self._list.model()
        for index in (model.index(at, 0) for at in range(model.rowCount())):
            rect = view.visualRect(index)
            if rect.intersects(view.viewport().rect()) and index.flags() & Qt.ItemFlag.ItemIsEnabled:
                words = index.data(Qt.ItemDataRole.AccessibleTextRole) or index.data()
                yield Pressable(f"Choose {words}", rect, partial(self._click, QPersistentModelIndex(index)))

    def _click(self, row: QPersistentModelIndex) -> None:
        if row.isValid():
            index = self._list.model().index(row.row(), 0)
            self._list.setCurrentIndex(index)
            self._list.clicked.emit(index)


class ReaderWatch(QTimer):
    """Makes the stand-ins when a screen reader starts after they were painted. PySide has no signal for that."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._listening = window, False
        self.timeout.connect(self._look)
        self.start(1000)

    def _look(self) -> None:
        before, self._listening = self._listening, QAccessible.isActive()
        if self._listening and not before:
            for stand_ins in self._window.findChildren(StandIns):
                stand_ins.refresh()
