"""The waiting question: roll its dice, type the table's own, or pick an option."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import dice
from crowns_desktop.rules.questions import Question, Typed
from crowns_ui.desk import Desk
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row
from crowns_ui.widgets.choices import Choices
from crowns_ui.widgets.fields import Field


class QuestionCard(QFrame):
    """Shows the desk's question: those of guided creation at full width, all others in the panel."""

    def __init__(self, desk: Desk, guided: bool = False) -> None:
        super().__init__()
        self._desk, self._guided = desk, guided
        self._question: Question | None = None
        self.setObjectName("question")
        self._title = label("", 24 if guided else 18, "bold", wrap=True)
        self._text = label("", 15 if guided else 14, tone="soft", wrap=True)
        self._error = label("", 13, tone="blood", wrap=True)
        self._roll = Button("", self._roll_dice, "primary")
        self._roll.setMinimumWidth(104)
        self._faces = Field("What I rolled")
        self._faces.returnPressed.connect(self._read_dice)
        self._faces.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._dice_row = frame(row(self._roll, label("or I rolled", 13, tone="soft"), self._faces, gap=6))
        self._entry = Field("Answer")
        self._entry.returnPressed.connect(self._read_entry)
        self._entry_row = frame(row(self._entry, Button("OK", self._read_entry)))
        for line in (self._dice_row, self._entry_row):
            line.setMaximumWidth(380)
        self._choices = Choices("Options")
        self._choices.chosen.connect(desk.answer)
        self._back = Button("‹ Back", desk.back, "link", 13)
        footer = row(self._back, STRETCH, Button("Cancel", desk.cancel, "link", 13))
        parts = (self._title, self._text, self._dice_row, self._entry_row, self._error, self._choices, footer)
        self.setLayout(column(*parts, gap=6, margins=(18, 12, 18, 10) if guided else (12, 8, 12, 6)))
        self.hide()

    def show_question(self) -> None:
        waiting = self._desk.waiting if self._desk.guided == self._guided else None
        before, question = self._question, waiting.question if waiting else None
        self._question = question
        self.setVisible(question is not None)
        if waiting is None or question is None:
            return
        self._title.setText(question.title)
        self._text.setText(question.text)
        self._text.setVisible(bool(question.text))
        self._error.hide()
        self._dice_row.setVisible(bool(question.dice))
        self._roll.setText(f"Roll {dice.name_dice(question.dice)}")
        self._faces.setPlaceholderText(f"like {dice.example_faces(question.dice)}" if question.dice[1:] else "")
        self._entry_row.setVisible(bool(question.prompt))
        self._entry.setPlaceholderText(question.prompt)
        self._choices.offer(question.options, (6 if len(question.options) > 12 else 3) if self._guided else 1)
        self._back.setVisible(waiting.can_go_back)
        if before is None or before.title != question.title:
            self._faces.clear()
            self._entry.clear()
            self.take_focus()

    def take_focus(self) -> None:
        if question := self._question:
            first = self._entry if question.prompt else self._faces if question.dice else self._choices
            first.setFocus(Qt.FocusReason.OtherFocusReason)

    def _roll_dice(self) -> None:
        if self._question:
            self._faces.clear()
            self._desk.answer(dice.roll(self._question.dice, self._desk.session.chance))

    def _read_dice(self) -> None:
        """Enter on an empty field rolls, so that a whole procedure can be played from one key."""
        if self._question is None or not self._faces.text().strip():
            self._roll_dice()
            return
        try:
            faces = dice.read_faces(self._faces.text(), self._question.dice)
        except Refusal as refusal:
            self._error.setText(str(refusal))
            self._error.show()
            self._faces.selectAll()
        else:
            self._faces.clear()
            self._desk.answer(faces)

    def _read_entry(self) -> None:
        if self._question and self._question.dice and not self._entry.text().strip():
            self._roll_dice()
        else:
            self._desk.answer(Typed(self._entry.text()))
