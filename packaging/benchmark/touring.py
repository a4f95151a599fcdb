"""Every screen that the sidebar lists, with its tabs and searches, and every party-wide action.

Nothing is named here, so whatever is added to the app is measured too. Each stop has a process of its own, so that its
first opening pays for its imports. Times are the processor's, on the window's thread.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Literal

from hand import Hand, settle, shown
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from crowns_desktop.engine.questions import Answer, Question, leave_to_chance
from crowns_ui import theme
from crowns_ui.app.safety import overrides
from crowns_ui.controller import tasks
from crowns_ui.widgets.editors.fields import SearchField
from crowns_ui.widgets.editors.segments import Segments

Kind = Literal["first opening", "return", "search key", "party-wide action"]
Timing = tuple[Kind, str, float]
"""What was done, where, and the seconds it took."""

_ROUNDS = 3
_RETURNS = 5
_TYPED = "the wo"
_DRAWERS, _PARTY = "(drawers)", "(party)"


class Tour(Hand):
    def __init__(self, campaign: Path) -> None:
        super().__init__(campaign, time.thread_time)
        sidebar, self._middle, self._panel = self.window.workspace.areas
        self.screens = {one.text(): one for one in shown(QAbstractButton, sidebar) if one.isCheckable()}

    def _open(self, button: QAbstractButton) -> float:
        took = self.click(button)
        if not button.isChecked():
            raise SystemExit(f"“{button.text()}” did not open. {self.window.toast.text()}")
        tasks.wait_for_all()
        return took

    def _search(self, area: QWidget, place: str) -> Iterator[Timing]:
        """The slowest key, as a few words are typed and then rubbed out."""
        for field in shown(SearchField, area):
            self.click(field)
            keys = [partial(QTest.keyClicks, field, letter) for letter in _TYPED]
            keys += [partial(QTest.keyClick, field, Qt.Key.Key_Backspace)] * len(_TYPED)
            yield "search key", place, max(map(self.timed, keys))

    def _return(self, place: str, away: QAbstractButton, back: QAbstractButton) -> Iterator[Timing]:
        for _ in range(_RETURNS):
            self._open(away)
            yield "return", place, self._open(back)

    def screen(self, title: str) -> Iterator[Timing]:
        button = self.screens[title]
        if not button.isChecked():
            yield "first opening", title, self._open(button)
        yield from self._search(self._middle, title)
        yield from self._return(title, next(one for one in self.screens.values() if one is not button), button)
        for segments in shown(Segments, self._middle)[:1]:
            first, *others = shown(QAbstractButton, segments)
            for tab in others:
                place = f"{title}, {tab.text()}"
                yield "first opening", place, self._open(tab)
                yield from self._search(self._middle, place)
                yield from self._return(place, first, tab)

    def drawers(self) -> Iterator[Timing]:
        workspace = self.window.workspace
        openers: dict[str, Callable[[], object]] = {
            "Catalog": workspace.add_item,
            "Rules": workspace.panel.open_reference,
            "Earlier text": workspace.panel.open_earlier_text,
        }
        for place, opener in openers.items():
            yield "first opening", place, self.timed(opener)
            yield from self._search(self._panel, place)

    def party(self) -> Iterator[Timing]:
        """With the overview in front, which shows everyone. Each action is rolled to its end, and then undone."""
        controller, by_chance = self.controller, leave_to_chance(Random(1))

        def answer(question: Question) -> Answer | None:
            return by_chance(question) or next((option.key for option in question.options), None)

        self._open(list(self.screens.values())[1])
        party, before = controller.system.party, controller.campaign
        for action in (*party.actions(before), *party.clock(before)[1]):
            before = controller.campaign
            yield "party-wide action", action.label, self.timed(partial(controller.act, action.rule, answer))
            controller.cancel()
            if controller.campaign is not before:
                controller.undo()
            settle()


def _visit(campaign: Path, stop: str) -> list[str] | list[Timing]:
    """With no `stop`, list them."""
    overrides.guard()
    theme.follow_desktop(QApplication([]))
    tour = Tour(campaign)
    others = {_DRAWERS: tour.drawers, _PARTY: tour.party}
    found = list(others[stop]() if stop in others else tour.screen(stop)) if stop else [*tour.screens, *others]
    tour.window.close()
    return found


def _in_a_process(campaign: Path, stop: str = "") -> str:
    return subprocess.check_output([sys.executable, __file__, campaign, stop], text=True)


def stops_of(campaign: Path) -> list[str]:
    return list(json.loads(_in_a_process(campaign)))


def measure(campaign: Path, stops: Sequence[str], rounds: int = _ROUNDS) -> dict[tuple[Kind, str], float]:
    """The median seconds of each thing done in each place."""
    times: dict[tuple[Kind, str], list[float]] = defaultdict(list)
    for stop in list(stops) * rounds:
        for kind, place, took in json.loads(_in_a_process(campaign, stop)):
            times[kind, place].append(took)
    return {key: statistics.median(taken) for key, taken in times.items()}


def _fail(kind: type[BaseException], error: BaseException, trace: object) -> None:
    """Qt carries on after an exception, and a window that stopped half way would seem quick."""
    sys.__excepthook__(kind, error, error.__traceback__)
    os._exit(1)


if __name__ == "__main__":
    sys.excepthook = _fail
    print(json.dumps(_visit(Path(sys.argv[1]), sys.argv[2])))
