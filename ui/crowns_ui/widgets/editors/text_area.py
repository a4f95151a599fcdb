"""Several lines of text that are edited where they stand."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from crowns_desktop.engine.actions import Setter
from crowns_desktop.model.texts import only_adds
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.unsaved import Draft
from crowns_ui.widgets.basics import add_entry
from crowns_ui.widgets.editors.fields import UndoKeys, set_tone
from crowns_ui.widgets.scrolling import keep_in_sight

_PAUSE_MS = 400
_MOST_LINES = 16


class TextArea(QPlainTextEdit):
    """It grows with its text, and is committed at each pause in typing. Unsaved, it is red.

    While it has the focus, Undo steps back through the typing a word at a time. For the campaign's own Undo, saves that
    only add text make one step, and a save that takes any away begins another, so that no saved text is merged away.
    """

    def __init__(self, controller: CampaignController, name: str, placeholder: str = "", least_lines: int = 2) -> None:
        super().__init__()
        self._controller, self._least_lines = controller, least_lines
        self._edit: Setter | None = None
        self._stored = ""
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._showing = False
        self._undo_keys: UndoKeys | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._save)
        # The page has not yet made room for a new line when the key that adds it is handled.
        self._following = QTimer(self, singleShot=True, interval=0)
        self._following.timeout.connect(self._follow_caret)
        self.textChanged.connect(self._typed)
        self.cursorPositionChanged.connect(self._following.start)
        self.document().documentLayout().documentSizeChanged.connect(self._grow)
        controller.finishing.connect(self.finish)
        controller.acted.connect(self._forget_steps)

    def show_value(self, stored: str, edit: Setter) -> None:
        another = edit != self._edit
        if another:
            self.finish()
        self._edit, self._stored = edit, stored
        draft = self._controller.unsaved.drafts.get(repr(edit))
        text = draft.text if draft else stored
        set_tone(self, "blood" if draft and draft.text != stored else "")
        if not self._pause.isActive() and (another or text != self.toPlainText()):
            self._showing = True
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self._showing = False

    def _typed(self) -> None:
        if not self._showing:
            self._pause.start()

    def _forget_steps(self) -> None:
        self.document().clearUndoRedoStacks()

    def _end_undo_step(self) -> None:
        """Qt joins typing to the step before it only in a document that is marked as modified."""
        self.document().setModified(False)

    def _save(self) -> None:
        if edit := self._edit:
            self._end_undo_step()
            text, field = self.toPlainText(), repr(edit)
            if not only_adds(self._stored, text):
                self._controller.session.stop_typing()
            self._controller.unsaved.drafts[field] = Draft(self.accessibleName(), text)
            set_tone(self, "" if self._controller.type_in(edit.to(text), field) else "blood")

    def finish(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._save()

    def _grow(self) -> None:
        # Qt counts one line for a paragraph that it has not yet had to lay out.
        for number in range(min(self.blockCount(), _MOST_LINES)):
            self.blockBoundingRect(self.document().findBlockByNumber(number))
        lines = max(self._least_lines, min(_MOST_LINES, int(self.document().size().height())))
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + (18 if self._least_lines > 1 else 13))
        self._following.start()

    def _follow_caret(self) -> None:
        if self.hasFocus():
            keep_in_sight(self.viewport(), self.cursorRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._grow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isspace():
            self._end_undo_step()
        super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        add_entry(menu, "Earlier text", self._controller.earlier_text_wanted.emit)
        menu.popup(event.globalPos())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.finish()
        self._controller.session.stop_typing()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._undo_keys = self._undo_keys or UndoKeys(self, self._own_steps)

    def _own_steps(self) -> tuple[bool, bool]:
        """Past the first of its own steps, Undo stops: the campaign's last step would be that very undoing."""
        typed = self.document().isUndoAvailable() or self.document().isRedoAvailable()
        return typed, typed
