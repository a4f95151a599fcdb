"""Telling a screen reader what each rule has rolled, and what it asks."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from crowns_desktop.engine.dice.dice import name_dice
from crowns_desktop.engine.procedure import Progress
from crowns_desktop.engine.questions import Question
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.screen_reader import announce


def _sentences(*parts: str) -> str:
    return " ".join(part if part.endswith((".", "?", "!", "…")) else f"{part}." for part in parts if part)


class Announcer(QObject):
    """A waiting rule runs again after each answer or edit, so only what is new is said."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self._source = parent
        self._waiting: Progress | None = None
        controller.advanced.connect(self._say)

    def _say(self, now: Progress) -> None:
        before = self._waiting if self._waiting and self._waiting.procedure.seed == now.procedure.seed else None
        said = before.play.lines if before else []
        parts = []
        for at, line in enumerate(now.play.lines):
            in_a_message = now.question is None and f"{line.title}. {line.text}" in now.play.notices
            if not in_a_message and said[at : at + 1] != [line]:
                rolled = f"Rolled {', '.join(map(str, line.dice))}" if line.dice else ""
                parts += [line.title, rolled, line.text]
        if now.question:
            parts += _news(now.question, before.question if before and not parts else None)
            self._waiting = now
        announce(self._source, _sentences(*parts))


def _news(question: Question, before: Question | None) -> list[str]:
    """After an adjustment, only the odds and the dice can have changed."""
    roll = f"Roll {name_dice(question.dice)}" if question.dice else ""
    if before and before.title == question.title:
        return [question.text if question.text != before.text else "", roll if question.dice != before.dice else ""]
    return [question.title, question.text, roll]
