"""Working out the odds of the fights that are in sight, in the window's spare time."""

import time
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Protocol
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from crowns_desktop.engine.simulation import Score
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.session import Session
from crowns_ui.controller.tasks import Task

PAUSE_MS = 200
"""After a change, since another often follows."""
_BETWEEN_MS = 1
_STINT_SECONDS = 0.4
"""Garbage is collected, and the figures are shown, only between tasks. So each is short."""


class Watcher(Protocol):
    @property
    def watching(self) -> str:
        """The id of the encounter whose odds it shows, if somebody can see them."""


def _stint(scores: Iterator[Score]) -> Score:
    until = time.perf_counter() + _STINT_SECONDS
    return next(score for score in scores if score.is_refined or time.perf_counter() > until)


class OddsCounter(QObject):
    """The encounters in sight take turns, until each is refined. Any change to the campaign starts them all again."""

    counted = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._watchers: WeakSet[Watcher] = WeakSet()
        self._results: dict[str, Score | Refusal] = {}
        self._runs: dict[str, Iterator[Score]] = {}
        self._task: Task | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    def result(self, encounter: str) -> Score | Refusal:
        return self._results.get(encounter, Score())

    def watch(self, watcher: Watcher) -> None:
        """It has come into sight."""
        self._watchers.add(watcher)
        if not self._task and not self._timer.isActive() and self._wanted(watcher.watching):
            self._timer.start(PAUSE_MS)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    def forget(self) -> None:
        """The campaign has changed."""
        if self._task:
            self._task.abandon()
        self._task, self._results, self._runs = None, {}, {}
        if self._watchers:
            self._timer.start(PAUSE_MS)
        self.counted.emit()

    def _wanted(self, encounter: str) -> bool:
        result = self.result(encounter)
        return bool(encounter) and isinstance(result, Score) and not result.is_refined

    def _go_on(self) -> None:
        self.counted.emit()
        system = self._session.system
        wanted = [encounter for watcher in self._watchers if self._wanted(encounter := watcher.watching)]
        if not wanted or not system.simulation:
            return
        fights = {key: result.fights for key, result in self._results.items() if isinstance(result, Score)}
        encounter = min(wanted, key=lambda key: fights.get(key, 0))
        if encounter not in self._runs:
            # One seed, so that a fight that has not changed keeps its figures.
            self._runs[encounter] = system.simulation.fights(self._session.campaign, system, encounter, Random(0))
        self._task = Task(partial(_stint, self._runs[encounter]), self, in_spare_time=True)
        self._task.ended.connect(partial(self._ended, encounter))
        self._task.done.connect(partial(self._take, encounter))
        self._task.refused.connect(partial(self._take, encounter))
        self._task.start()

    def _ended(self, encounter: str) -> None:
        """Unless a result follows, its run is over: it was cancelled, or it failed and would fail again."""
        self._task = None
        self._results[encounter] = Refusal("The odds could not be worked out.")
        self._timer.start(_BETWEEN_MS)

    def _take(self, encounter: str, result: Score | Refusal) -> None:
        self._results[encounter] = result
