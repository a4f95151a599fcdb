"""The waiting question: set its controls, then roll its dice, type the table's own, or pick an option."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from crowns_desktop.engine.dice import dice
from crowns_desktop.engine.questions import OK, Adjust, Answer, Question, Typed
from crowns_desktop.model.refusal import Refusal
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.panel.controls import Controls
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import ENTER, STRETCH, Button, column, frame, label, literal, row, scrolling
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.lists.choices import Choices
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.screen_reader import announce

WIDTH = 280
_AROUND_BODY = 16
_CHOOSE = "Something is at stake. Click a choice, or reach it with the arrows."


class QuestionCard(QFrame):
    """Shows the controller's question: those of guided creation at full width, all others in the panel."""

    _entered = Signal()

    def __init__(self, controller: CampaignController, guided: bool = False) -> None:
        super().__init__()
        self._controller, self._guided = controller, guided
        self._question: Question | None = None
        self._adjusting = False
        self._came_from: focus.Bookmark | None = None
        self.setObjectName("question")
        self._title = Prose(24 if guided else 18, "bold")
        self._text = Prose(15 if guided else 14, colour="soft")
        self._error = Prose(13, colour="blood")
        self._controls = Controls()
        self._controls.adjusted.connect(self._adjust)
        self._confirm = Button("", self._go_on, "primary")
        self._roll = Button("", self._roll_dice, "primary")
        self._roll.setMinimumWidth(96)
        self._faces = Field("What I rolled")
        self._or = label("or I rolled", 13, tone="soft")
        self._dice_row = frame(row(self._roll, self._or, self._faces, gap=6))
        self._entry = Field("Answer")
        self._entry_row = frame(row(self._entry, Button("OK", self._read_entry)))
        for line in (self._dice_row, self._entry_row, self._confirm):
            line.setMaximumWidth(380)
        self._choices = Choices("Options")
        self._choices.chosen.connect(self._answer)
        self._entered.connect(lambda: self._read_entry() if self._entry.hasFocus() else self._go_on())
        self._back = Button("‹ Back", controller.back, "link", 13)
        ways_out = row(self._back, STRETCH, Button("Cancel", controller.cancel, "link", 13))
        # The text changes length with each adjustment, so it goes below the controls, which then hold still.
        asking = (self._controls, self._text)
        answering = (self._dice_row, self._confirm, self._entry_row, self._error, self._choices)
        # However many options there are, the ways out stay in sight: beside the title, or under what scrolls.
        self._area = None
        if guided:
            top = row(self._title, ways_out)
            top.setStretch(0, 1)
            self.setLayout(column(top, *asking, *answering, gap=7, margins=(18, 14, 18, 16)))
        else:
            self.body = frame(column(self._title, *asking, *answering, gap=7, margins=(12, 8, 0, 2)))
            # A width that depended on the scroll bar would change the height, which would change the scroll bar.
            self.body.setFixedWidth(WIDTH - 16)
            self._area = scrolling(self.body)
            self._area.setWidgetResizable(False)
            ways_out.setContentsMargins(12, 0, 12, 0)
            self.setLayout(column(self._area, ways_out, gap=4, margins=(0, 2, 0, 6)))
            self.setFixedWidth(WIDTH)
        self.hide()

    def fit(self, most: int) -> None:
        """In the panel the card takes the height that it needs, and scrolls only if that is more than `most`."""
        self.body.resize(self.body.width(), needed := self.body.sizeHint().height())
        self.setFixedHeight(max(0, min(needed + self._back.sizeHint().height() + _AROUND_BODY, most)))

    def show_question(self) -> None:
        waiting = self._controller.waiting if self._controller.guided == self._guided else None
        before, question = self._question, waiting.question if waiting else None
        self._question = question
        fresh = not self._adjusting and (question != before or self._controller.answered)
        if before is None:
            self._came_from = focus.bookmark(self)
        if fresh and focus.is_in(self):
            focus.step_out(self, None if question else self._came_from)
        self.setVisible(question is not None)
        if waiting is None or question is None:
            return
        self._title.set_text(question.title)
        self._text.set_text(question.text)
        self._controls.show_controls(question.controls, fresh)
        self._complain(self._controls.complaint, again=False)
        self._dice_row.setVisible(bool(question.dice))
        self._roll.setText(f"Roll {dice.name_dice(question.dice)}")
        cramped = len(question.dice) > 2 and not self._guided
        example = f"{'or type' if cramped else 'like'} {dice.example_faces(question.dice)}"
        self._or.setHidden(cramped)
        self._faces.setPlaceholderText(example if question.dice[1:] else "")
        self._confirm.setText(literal(question.confirm))
        self._confirm.setVisible(bool(question.confirm))
        self._entry_row.setVisible(bool(question.prompt))
        self._entry.setPlaceholderText(question.prompt)
        self._choices.offer(question.options, (6 if len(question.options) > 12 else 3) if self._guided else 1)
        self._choices.start_on(question.default)
        self._back.setVisible(waiting.can_go_back)
        if fresh:
            self._faces.clear()
            self._entry.clear()
            if self._area:
                self._area.verticalScrollBar().setValue(0)
            self.take_focus()

    def _complain(self, words: str, again: bool = True) -> None:
        if again or words != self._error.text:
            announce(self, words)
        self._error.set_text(words)

    def take_focus(self) -> None:
        if question := self._question:
            number = self._controls.first_field()
            wanted: tuple[tuple[object, QWidget | None], ...] = (
                (question.prompt, self._entry),
                (question.dice and question.options and number, number),
                (question.dice, self._faces),
                (question.options and not question.confirm, self._choices),
                (True, number or self._confirm),
            )
            if first := next(widget for offered, widget in wanted if offered):
                first.setFocus(
                    Qt.FocusReason.TabFocusReason if focus.by_keys(self) else Qt.FocusReason.OtherFocusReason
                )
            if isinstance(first, QLineEdit):
                first.selectAll()

    def _adjust(self, adjustment: Adjust) -> None:
        self._adjusting = True
        self._controller.answer(adjustment)
        self._adjusting = False
        if not focus.is_in(self):
            self.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._entered.emit()
        else:
            super().keyPressEvent(event)

    def _answer(self, answer: Answer) -> None:
        """Nothing is answered while a number is wrong, since the question still holds its last good value."""
        if not self._controls.complaint:
            self._controller.answer(answer)

    def _roll_dice(self) -> None:
        if self._question:
            self._answer(dice.roll(self._question.dice, self._controller.session.chance))

    def _go_on(self) -> None:
        """Enter confirms, reads the typed dice, or with none typed rolls, so one key can play a whole procedure."""
        question, typed = self._question, self._faces.text().strip()
        if question and question.confirm:
            self._answer(OK)
        elif question and question.dice and typed:
            try:
                self._answer(dice.read_faces(typed, question.dice))
            except Refusal as refusal:
                self._complain(str(refusal))
                self._faces.selectAll()
        elif question and question.dice:
            self._roll_dice()
        elif question and question.default:
            self._answer(question.default.key)
        else:
            if question and question.options:
                self._complain(self._controls.complaint or _CHOOSE)
            self.take_focus()

    def _read_entry(self) -> None:
        if self._question and self._question.dice and not self._entry.text().strip():
            self._roll_dice()
        else:
            self._answer(Typed(self._entry.text()))
