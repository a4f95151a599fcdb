"""Guided creation: the current question at full width, while the panel lists what is settled so far."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.log import LogLine
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.panel.question import QuestionCard
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, label, row, scrolling

_DIE = 52
_WIDEST = 1000
_NOTHING_KEPT = "Nothing is kept until the last step, and Back takes back any of them."


class LastResult(QWidget):
    """The dice just rolled, large enough for the whole table to see, and what came of them."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.setFixedHeight(_DIE + 16)
        controller.asked.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._controller.waiting.play.lines if self._controller.waiting else []
        line = lines[-1] if lines else LogLine(title="Roll here, or type what your own dice show", text=_NOTHING_KEPT)
        with QPainter(self) as painter:
            for index, face in enumerate(line.dice):
                die = QRect(index * (_DIE + 6), 4, _DIE, _DIE)
                painting.box(painter, die, "card", "ink", radius=10, weight=1.8)
                painting.text(painter, die, str(face), 26, "bold", align=painting.CENTRE)
            left = len(line.dice) * (_DIE + 6) + (8 if line.dice else 0)
            words = QRect(left, 4, self.width() - left, _DIE // 2)
            painting.text(painter, words, line.title, 15, "bold", "soft")
            painting.text(painter, words.translated(0, _DIE // 2), line.text, 18)


class Guide(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        rest = Button(
            "Roll the rest for me", lambda: controller.hand_over(leave_to_chance(controller.session.chance)), "link", 15
        )
        self.card = QuestionCard(controller, guided=True)
        controller.asked.connect(self.card.show_question)
        page = column(
            row(label("A new adventurer", 34, "bold"), STRETCH, rest),
            LastResult(controller),
            self.card,
            STRETCH,
            margins=(24, 8, 24, 16),
        )
        (paper := frame(page)).setMaximumWidth(_WIDEST)
        self.setLayout(column(scrolling(paper)))
