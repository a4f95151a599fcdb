"""The waiting question: set its controls, then roll its dice, type the table's own, or pick an option."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from crowns_desktop.engine import table_habits
from crowns_desktop.engine.dice import dice
from crowns_desktop.engine.dice.dice import Faces
from crowns_desktop.engine.procedure import Progress
from crowns_desktop.engine.questions import OK, Adjust, Answer, Question, Typed
from crowns_desktop.model.refusal import Refusal
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.panel.controls import Controls
from crowns_ui.screens.panel.roll_list import FacesField, RollList
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import ENTER, STRETCH, Button, column, frame, label, literal, row, scrolling, set_tip
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.lists.action_list import pop_up_actions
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
        self._others: tuple[Question, ...] = ()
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
        self._faces = FacesField("What I rolled")
        self._or = label("or I rolled", 13, tone="soft")
        self._dice_row = frame(row(self._roll, self._or, self._faces, gap=6))
        self._rolls = RollList()
        self._rolls.typed.connect(self._name_the_rest)
        self._faces.ended.connect(self._rolls.move_on)
        self._rest = Button("", self._roll_the_rest, "primary")
        self._singly = Button("One at a time", controller.ask_singly, "link", 13)
        set_tip(self._singly, "Ask each roll by itself, with its odds and modifiers")
        self._habit = Button("", self._offer_habits, "link", 13)
        self._entry = Field("Answer")
        self._entry_row = frame(row(self._entry, Button("OK", self._read_entry)))
        for line in (self._dice_row, self._entry_row, self._confirm):
            line.setMaximumWidth(380)
        self._choices = Choices("Options")
        self._choices.chosen.connect(self._answer)
        self._entered.connect(lambda: self._read_entry() if self._entry.hasFocus() else self._go_on())
        self._back = Button("‹ Back", controller.back, "link", 13)
        self._ways_out = ways_out = row(
            self._rest, self._back, STRETCH, Button("Cancel", controller.cancel, "link", 13)
        )
        # The text changes length with each adjustment, so it goes below the controls, which then hold still.
        asking = (self._controls, self._text, row(self._singly, STRETCH))
        answering = (self._dice_row, self._rolls, self._confirm, self._entry_row, self._error, self._choices)
        # However many options there are, the ways out stay in sight: beside the title, or under what scrolls.
        self._area = None
        if guided:
            top = row(self._title, ways_out)
            top.setStretch(0, 1)
            self.setLayout(column(top, *asking, *answering, self._habit, gap=7, margins=(18, 14, 18, 16)))
        else:
            self.body = frame(
                column(self._title, *asking, *answering, row(self._habit, STRETCH), gap=7, margins=(12, 8, 0, 2))
            )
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
        self.setFixedHeight(max(0, min(needed + self._ways_out.sizeHint().height() + _AROUND_BODY, most)))

    def show_question(self) -> None:
        waiting = self._controller.waiting if self._controller.guided == self._guided else None
        before, question = self._question, waiting.question if waiting else None
        self._question, self._others = question, waiting.others if waiting else ()
        fresh = not self._adjusting and (question != before or self._controller.answered)
        if before is None:
            self._came_from = focus.bookmark(self)
        if fresh and focus.is_in(self):
            focus.step_out(self, None if question else self._came_from)
        self.setVisible(question is not None)
        if waiting is None or question is None:
            return
        self._show_rolls(waiting, question)
        self._show_habit(question)
        self._title.set_text(question.part.title if self._listing else question.title)
        self._text.set_text("" if self._listing else question.text)
        self._controls.show_controls(() if self._listing else question.controls, fresh)
        self._complain(self._controls.complaint, again=False)
        self._dice_row.setVisible(bool(question.dice) and not self._listing)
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

    @property
    def _listing(self) -> bool:
        """The question is only the first row of a list. One that leads to the other rolls is shown whole instead."""
        return bool(self._question and self._others and not self._question.then)

    def _show_rolls(self, waiting: Progress, question: Question) -> None:
        rolls = (question, *self._others) if self._listing else self._others
        self._rolls.show_rolls(rolls, waiting.procedure.seed, sum(one.decided for one in waiting.procedure.given))
        self._faces.one_die = bool(self._others) and len(question.dice) == 1
        self._rest.setVisible(self._listing)
        self._singly.setVisible(self._listing)
        self._name_the_rest()

    def _name_the_rest(self) -> None:
        self._rest.setText("Go on" if self._rolls.is_full else "Roll the rest")

    def _show_habit(self, question: Question) -> None:
        self._habit.setVisible(question.offer is not None)
        if question.offer:
            character = self._controller.campaign.character(question.offer.who)
            self._habit.setText(f"{table_habits.SPENDING[character.spending]} ›")
            set_tip(self._habit, f"When {character.name} is asked this, from now on")

    def _offer_habits(self) -> None:
        if self._question and (offer := self._question.offer):
            character = self._controller.campaign.character(offer.who)
            pop_up_actions(
                self._controller, table_habits.spending_actions(self._controller.system, character), self._habit
            )

    def _complain(self, words: str, again: bool = True) -> None:
        if again or words != self._error.text:
            announce(self, words)
        self._error.set_text(words)

    def take_focus(self) -> None:
        if self._listing:
            self._rolls.rows[0].take_focus()
        elif question := self._question:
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

    def _answer(self, answer: Answer, others: Sequence[Faces | None] = ()) -> None:
        """Nothing is answered while a number is wrong, since the question still holds its last good value."""
        if not self._controls.complaint:
            self._controller.answer(answer, others)

    def _roll_dice(self) -> None:
        if self._question and (typed := self._rolls.read()) is not None:
            self._answer_rolling((self._question, *self._others), (None, *typed))

    def _roll_the_rest(self) -> None:
        if self._question and (typed := self._rolls.read()) is not None:
            self._answer_rolling((self._question, *self._others), typed)

    def _answer_rolling(self, rolls: Sequence[Question], typed: Sequence[Faces | None]) -> None:
        chance = self._controller.session.chance
        first, *others = (faces or dice.roll(one.dice, chance) for one, faces in zip(rolls, typed, strict=True))
        self._answer(first, others)

    def _go_down_the_list(self) -> None:
        """Enter never rolls for a row that was left blank: it stops at the button that does."""
        if self._rolls.read() is None:
            return
        if self._rolls.is_full:
            self._roll_the_rest()
        elif not self._rolls.move_on():
            focus.give(self._rest)

    def _go_on(self) -> None:
        """Enter confirms, reads the typed dice, or with none typed rolls, so one key can play a whole procedure."""
        question, typed = self._question, self._faces.text().strip()
        if self._listing:
            self._go_down_the_list()
        elif question and question.confirm:
            self._answer(OK)
        elif question and question.dice and typed:
            try:
                faces = dice.read_faces(typed, question.dice)
            except Refusal as refusal:
                self._complain(str(refusal))
                self.take_focus()
                return
            if (others := self._rolls.read()) is not None:
                self._answer(faces, others)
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
