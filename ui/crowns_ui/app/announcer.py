"""Telling a screen reader what each rule has rolled, and what it asks."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from crowns_desktop.engine.dice.dice import name_dice
from crowns_desktop.engine.procedure import Progress
from crowns_desktop.engine.questions import Adjust, Question
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.screen_reader import announce

_OPTIONS_READ = 6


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
        if question := now.question:
            if before and before.question and _answers(before) == _answers(now) and not parts:
                parts += [
                    words
                    for words in _asking(question, now.others)
                    if words not in _asking(before.question, before.others)
                ]
            else:
                parts += _asking(question, now.others)
            self._waiting = now
        elif not now.play.lines:
            parts.append(now.play.name)
        announce(self._source, _sentences(*parts))


def _answers(progress: Progress) -> int:
    return sum(not isinstance(given.answer, Adjust) for given in progress.procedure.given)


def _asking(question: Question, others: tuple[Question, ...]) -> list[str]:
    if others and not question.then:
        rows = (", ".join(filter(None, (one.title, one.brief, name_dice(one.dice)))) for one in (question, *others))
        return [question.part.title, f"{len(others) + 1} rolls", *rows]
    parts = [question.title, question.text]
    if question.dice:
        parts.append(f"Roll {name_dice(question.dice)}")
    parts += [f"With it, {name_dice(one.dice)} for {one.title}" for one in others]
    if len(question.options) > _OPTIONS_READ:
        parts.append(f"Choose one of {len(question.options)}")
    elif question.options:
        parts.append(f"Choose: {', '.join(option.label for option in question.options)}")
    return parts
