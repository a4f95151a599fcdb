"""A widget that shows elements: it paints their marks, and is the parent of their controls."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar, cast

from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from crowns_desktop.engine.actions import Action
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.action_bar import BUTTON_GAP, ActionButton, by_button
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.elements import Block, Element, Mark, control, space, wrapped

W = TypeVar("W", bound=QWidget)
_NOTHING = space()


class Canvas(QWidget):
    """Its parent asks how tall it would be at a width, and then places it. Controls are kept, and used again."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.controller = controller
        self.marks: list[tuple[QRect, Mark]] = []
        self.reading_order: list[QWidget] = []
        """The controls that it shows."""
        self._build: Callable[[], tuple[Element, Element]] = lambda: (_NOTHING, _NOTHING)
        self._elements = _NOTHING, _NOTHING
        self._blocks = Block(0, 0), Block(0, 0)
        self._laid_for: int | None = None
        self._placed: tuple[object, int] | None = None
        self._in_use: list[tuple[tuple[Hashable, object], QWidget]] = []
        self._unclaimed: list[tuple[tuple[Hashable, object], QWidget]] = []
        self._spare: dict[Hashable, list[QWidget]] = defaultdict(list)

    def compose(self, build: Callable[[], tuple[Element, Element]], afresh: bool = False) -> None:
        """Show what `build` gives: a body, and a foot that stays at the bottom.

        A control stays with the thing that it showed before, focus and all, unless this is `afresh`.
        """
        before, self._unclaimed, self._in_use = self.reading_order, self._in_use, []
        if afresh:
            self._put_by_unclaimed()
        self._build, self._elements, self._laid_for = build, build(), None
        self._put_by_unclaimed()
        self.reading_order = [widget for _, widget in self._in_use]
        self.update()
        for widget in before:
            if widget not in self.reading_order:
                widget.hide()

    def fold_or_unfold(self, record_id: str) -> None:
        self.controller.finish_typing()
        self.controller.unfolded ^= {record_id}
        self.compose(self._build)
        self.updateGeometry()

    def _put_by_unclaimed(self) -> None:
        while self._unclaimed:
            (kind, _), widget = self._unclaimed.pop()
            self._spare[kind].append(widget)

    def claim(self, kind: Hashable, make: Callable[[], W], subject: object = None) -> W:
        """A control, while composing: the one that showed `subject`, or a spare one of its `kind`, or a new one."""
        key = kind, subject
        if (at := next((at for at, (known, _) in enumerate(self._unclaimed) if known == key), None)) is not None:
            _, widget = self._unclaimed.pop(at)
        elif self._spare[kind]:
            widget = self._spare[kind].pop()
        else:
            (widget := make()).setParent(self)
        self._in_use.append((key, widget))
        return cast("W", widget)

    def buttons(self, actions: Sequence[Action], look: str = "") -> Element:
        def button(text: str, shared: Sequence[Action]) -> Element:
            urgent = shared[0].urgent
            made = self.claim((ActionButton, look, urgent), lambda: ActionButton(self.controller, look, urgent), text)
            made.present(text, shared)
            return control(made)

        return wrapped((button(*one) for one in by_button(actions).items()), BUTTON_GAP, BUTTON_GAP)

    @property
    def takes_focus(self) -> bool:
        return any(widget.focusPolicy() != Qt.FocusPolicy.NoFocus for widget in self.reading_order)

    def height_at(self, width: int) -> int:
        if width != self._laid_for:
            body, foot = self._elements
            self._laid_for, self._blocks = width, (body(width), foot(width))
        return sum(block.height for block in self._blocks)

    def place(self, rect: QRect) -> None:
        self.height_at(rect.width())
        self.setGeometry(rect)
        laid_anew = self._placed is None or self._placed[0] is not self._blocks
        if not laid_anew and self._placed and self._placed[1] == rect.height():
            return
        self._placed = self._blocks, rect.height()
        (body, foot), before, self.marks = self._blocks, self.marks, []
        for where, thing in (*body.contents, *foot.at(0, rect.height() - foot.height)):
            if isinstance(thing, Mark):
                self.marks.append((where, thing))
            else:
                thing.setGeometry(where)
                thing.show()
        if laid_anew:
            # Each control that was just changed or shown has asked for the layout that it now has.
            QCoreApplication.removePostedEvents(self, QEvent.Type.LayoutRequest.value)
        self.setAccessibleDescription(". ".join(mark.words for _, mark in self.marks if mark.words))
        if [where for where, _ in before] != [where for where, _ in self.marks]:
            self.update()

    def paint_ground(self, painter: QPainter) -> None:
        """Whatever lies under the marks."""

    def paintEvent(self, event: QPaintEvent) -> None:
        exposed = event.rect().adjusted(-4, -4, 4, 4)
        with QPainter(self) as painter:
            self.paint_ground(painter)
            for rect, mark in self.marks:
                if exposed.intersects(rect):
                    mark.paint(painter, rect)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.LayoutRequest:
            # A control has changed size, as one does while it is typed in.
            self._laid_for = None
            self.updateGeometry()
        elif kind == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            hints = (mark.hint for rect, mark in self.marks if mark.hint and rect.contains(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip("", next(hints, "")), self)
            return True
        return super().event(event)
