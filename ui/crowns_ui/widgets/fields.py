"""Text that is edited where it stands. Undo and redo belong to the campaign, so the fields let those keys through."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCursor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy, QToolTip, QWidget

from crowns_desktop.model.values import MAX_LINE, MAX_NAME
from crowns_desktop.printing.shapes import Style
from crowns_desktop.rules.offers import Setter
from crowns_ui import focus, painting, theme
from crowns_ui.desk import Desk
from crowns_ui.safety.unsaved import Draft
from crowns_ui.widgets.basics import tooltip

_PAUSE_MS = 400


def _asks_for_history(event: QEvent) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def set_tone(widget: QWidget, tone: str) -> None:
    if (widget.property("tone") or "") != tone:
        widget.setProperty("tone", tone)
        widget.style().polish(widget)


class Field(QLineEdit):
    def __init__(self, name: str, placeholder: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setFont(theme.font(15))

    def event(self, event: QEvent) -> bool:
        return False if _asks_for_history(event) else super().event(event)


class BoundField(Field):
    """Shows a stored value, and commits what was typed on Enter, on leaving, or when the desk says so."""

    def __init__(self, desk: Desk, name: str, commit: Callable[[str], object], placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._desk, self._commit = desk, commit
        self._stored = ""
        self.setMaxLength(MAX_NAME if name.lower().endswith("name") else MAX_LINE)
        self._select_on_release = self._tabbed_to = False
        self.editingFinished.connect(self.finish)
        desk.finishing.connect(self.finish)

    def show_value(self, text: str) -> None:
        self._stored = text
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            with self._desk.telling():
                self._commit(self.text())
            self.show_value(self._stored)
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setText(self._stored)
        else:
            super().keyPressEvent(event)
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and self._tabbed_to:
            self.selectAll()
        elif (entered or event.key() == Qt.Key.Key_Escape) and self.hasFocus():
            focus.step_out(self)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._select_on_release = event.reason() == Qt.FocusReason.MouseFocusReason
        self._tabbed_to = event.reason() in focus.TABS

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._select_on_release and not self.hasSelectedText():
            self.selectAll()
        self._select_on_release = False


class InlineField(BoundField):
    """Reads as plain print until it is clicked, and is as wide as its text, or ends in an ellipsis."""

    def __init__(
        self,
        desk: Desk,
        name: str,
        commit: Callable[[str], object],
        size: int,
        style: Style = "regular",
        tone: str = "",
    ) -> None:
        super().__init__(desk, name, commit, f"{name.lower()}?")
        self._size, self._style = size, style
        self.setObjectName("inline")
        self.setProperty("tone", tone)
        self.setFont(theme.font(size, style))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setTextMargins(0, -1, 0, 1)
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text() or self.placeholderText())
        # Small print is as tall as a label, so that the two share a baseline.
        return QSize(width + 8, min(self.fontMetrics().height(), self.font().pixelSize() + 14))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(60, 1000))

    @property
    def cut_short(self) -> bool:
        return not self.hasFocus() and bool(self.text()) and self.sizeHint().width() > self.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.cut_short:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            room = self.rect().adjusted(3, -1, -1, -1)
            painting.text(painter, room, self.text(), self._size, self._style, self.property("tone") or "ink")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self.cut_short:
            QToolTip.showText(QCursor.pos(), tooltip("", self.text()), self)
            return True
        return super().event(event)


class TextArea(QPlainTextEdit):
    """Several lines that grow with their text, and are committed at each pause in typing. Unsaved, they are red."""

    def __init__(self, desk: Desk, name: str, placeholder: str = "", least_lines: int = 2) -> None:
        super().__init__()
        self._desk, self._least_lines = desk, least_lines
        self._edit: Setter | None = None
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._showing = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._save)
        self.textChanged.connect(self._typed)
        self.document().documentLayout().documentSizeChanged.connect(self._grow)
        desk.finishing.connect(self.finish)

    def show_value(self, stored: str, edit: Setter) -> None:
        if self._pause.isActive() and repr(edit) != repr(self._edit):
            self.finish()
        self._edit = edit
        draft = self._desk.unsaved.drafts.get(repr(edit))
        text = draft.text if draft else stored
        set_tone(self, "blood" if draft and draft.text != stored else "")
        if not self._pause.isActive() and text != self.toPlainText():
            self._showing = True
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self._showing = False

    def _typed(self) -> None:
        if not self._showing:
            self._pause.start()

    def _save(self) -> None:
        if edit := self._edit:
            text, field = self.toPlainText(), repr(edit)
            self._desk.unsaved.drafts[field] = Draft(self.accessibleName(), text)
            set_tone(self, "" if self._desk.type_in(edit.to(text), field) else "blood")

    def finish(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._save()

    def _grow(self) -> None:
        lines = max(self._least_lines, min(16, int(self.document().size().height())))
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + (18 if self._least_lines > 1 else 13))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._grow()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.finish()
        self._desk.session.stop_typing()

    def event(self, event: QEvent) -> bool:
        return False if _asks_for_history(event) else super().event(event)


class Picker(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFont(theme.font(15))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change what passes under the pointer."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tip = QPoint(self.width() - 14, self.height() // 2 + 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(painting.pen("soft", 1.5))
            painter.drawPolyline([tip + QPoint(-4, -4), tip, tip + QPoint(4, -4)])
