"""Guided creation: the current question at full width, while the panel lists what is settled so far."""

from PySide6.QtWidgets import QFrame

from crowns_desktop.rules.questions import leave_to_chance
from crowns_ui.desk import Desk
from crowns_ui.panel.question import QuestionCard
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row, scrolling


class Guide(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        rest = Button("Roll the rest for me", lambda: desk.hand_over(leave_to_chance(desk.session.chance)), "link", 15)
        self.card = QuestionCard(desk, guided=True)
        page = column(
            row(label("A new adventurer", 34, "bold"), STRETCH, rest),
            self.card,
            STRETCH,
            margins=(24, 8, 24, 16),
        )
        self.setLayout(column(scrolling(frame(page))))
