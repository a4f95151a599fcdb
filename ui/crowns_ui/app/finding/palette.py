"""The finder's card, which lies over the window: a field, and under it what it finds."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QListView, QWidget
from shiboken6 import isValid

from crowns_desktop.engine.content.search import Searchable, words_of
from crowns_desktop.progress import give_way
from crowns_desktop.views.findable import texts_of
from crowns_ui import theme
from crowns_ui.app.finding.results import ROW_HEIGHT, Lead, ResultDelegate, Results
from crowns_ui.controller.tasks import Task
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import ENTER, STRETCH, column, frame, label, native_keys, row
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.screen_reader import RowStandIns

_WIDTH, _MOST_ROWS, _CHROME = 660, 9, 100
_MOST_LISTED = 200
_STEPS = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Tab: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Backtab: -1,
    Qt.Key.Key_PageDown: _MOST_ROWS,
    Qt.Key.Key_PageUp: -_MOST_ROWS,
}
_PASSING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


def _index(leads: Iterable[Lead]) -> Searchable[Lead]:
    def read(lead: Lead) -> Sequence[str]:
        give_way()
        return texts_of(lead)

    return Searchable(leads, read)


class Palette(QFrame):
    """It is made for one search, and goes when that ends."""

    chosen = Signal(object)

    def __init__(
        self, over: QWidget, prompt: str, first: Sequence[Lead], every: Iterable[Lead], keys_of: Callable[[Lead], str]
    ) -> None:
        """The `first` are listed until something is typed. `every` is gone through on a thread."""
        super().__init__(over)
        self._over, self._first, self._came_from = over, first, over.window().focusWidget()
        self._every: Searchable[Lead] | None = None
        self.results = Results(self)
        self._field = Field("Find", prompt)
        self._field.setFont(theme.font(20))
        self._field.textChanged.connect(self._find)
        self._field.installEventFilter(self)
        self._list = QListView()
        self._list.setAccessibleName("Found")
        self._list.setModel(self.results)
        self._list.setItemDelegate(ResultDelegate(self.results, keys_of))
        RowStandIns(self._list)
        self._list.setUniformItemSizes(True)
        self._list.setMouseTracking(True)
        self._list.setFocusProxy(self._field)
        self._list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._list.clicked.connect(self._choose)
        self._note = label("", 13, "italic", "soft")
        keys = label(f"Arrows choose · {native_keys('Enter')} goes · {native_keys('Esc')} closes", 13, tone="soft")
        foot = row(self._note, STRETCH, keys, margins=(4, 0, 4, 0))
        self._card = frame(column(self._field, self._list, foot, margins=(12, 12, 12, 8)), "palette")
        self._card.setParent(self)
        self.setFocusProxy(self._field)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        over.installEventFilter(self)
        self._task = Task(partial(_index, every), over)
        self._task.done.connect(self._indexed)
        self._task.start()
        self._find()
        self.show()
        self._field.setFocus()

    def _indexed(self, every: Searchable[Lead]) -> None:
        self._every = every
        if self._field.text():
            self._find()

    def _find(self) -> None:
        text = self._field.text()
        self.results.typed = typed = words_of(text)
        found = self._first if not typed else self._every.find(text) if self._every else ()
        self.results.reset_rows(found[:_MOST_LISTED])
        self._list.setCurrentIndex(self.results.index(0))
        if typed and self._every is None:
            self._note.setText("Looking…")
        elif len(found) > _MOST_LISTED:
            self._note.setText(f"The best {_MOST_LISTED} of {len(found):,}")
        else:
            self._note.setText("" if found else "Nothing has those words.")
        self._fit()

    def _fit(self) -> None:
        self.setGeometry(self._over.rect())
        top, width = self.height() // 10, min(_WIDTH, self.width() - 32)
        rows = min(len(self.results.rows), _MOST_ROWS, (self.height() - top - _CHROME - 16) // ROW_HEIGHT)
        self._list.setFixedHeight(rows * ROW_HEIGHT)
        self._card.setGeometry((self.width() - width) // 2, top, width, self._card.sizeHint().height())

    def _step(self, by: int) -> None:
        if count := len(self.results.rows):
            at = self._list.currentIndex().row() + by
            self._list.setCurrentIndex(self.results.index(at % count if abs(by) == 1 else max(0, min(at, count - 1))))

    def _choose(self) -> None:
        if self.results.typed and self._every is None:
            self._task.wait()
        if (index := self._list.currentIndex()).isValid():
            self.dismiss()
            self.chosen.emit(self.results.rows[index.row()])

    def dismiss(self) -> None:
        """The keyboard goes back to where it was, unless it has gone elsewhere already."""
        if self.isHidden():
            return
        self._field.removeEventFilter(self)
        if isValid(self._task):
            self._task.abandon()
        if focus.is_in(self):
            back = self._came_from
            (back if back and isValid(back) and back.isVisible() else self._over).setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The field keeps the focus, and steers the list."""
        if watched is self._over:
            if event.type() == QEvent.Type.Resize:
                self._fit()
        elif isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in _PASSING:
            self.dismiss()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._press(Qt.Key(event.key()))
        return False

    def _press(self, key: Qt.Key) -> bool:
        if key in _STEPS:
            self._step(_STEPS[key])
        elif key in ENTER:
            self._choose()
        elif key == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            return False
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("night", 150))
