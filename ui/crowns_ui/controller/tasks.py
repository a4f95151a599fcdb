"""Long work on a thread, with progress and Cancel. The work says how far it is through `crowns_desktop.progress`."""

import gc
import math
import sys
import time
from collections.abc import Callable
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.progress import Cancelled, Meter, watched

_POLL_MS = 30
_SPARE_POLL_MS, _SPARE_SECONDS = 8, 0.012
"""Work in spare time may go on this long after each poll. A busy window does not poll, and so is left in peace."""
_SWITCH_SECONDS = 0.0002
"""Each call from Qt into Python waits this long for its turn, and one paint makes hundreds."""
_MANY_OBJECTS = 100_000


class _Workers(set[object]):
    """While any thread works, the window gets its turn quickly, and no garbage is collected.

    A collection started by a worker would destroy dead widgets on the wrong thread.
    """

    def enter(self, worker: object) -> None:
        if not self:
            self._before = gc.isenabled(), sys.getswitchinterval()
            gc.disable()
            sys.setswitchinterval(_SWITCH_SECONDS)
        self.add(worker)

    def leave(self, worker: object) -> None:
        if worker not in self:
            return
        self.remove(worker)
        if not self:
            collecting, interval = self._before
            sys.setswitchinterval(interval)
            if gc.get_count()[0] > _MANY_OBJECTS:
                gc.freeze()  # searching all that the work made would hold the window; it is still freed when dropped
            if collecting:
                gc.enable()


workers = _Workers()


class Task(QObject):
    """One run of `work`, which must touch no widget. Every signal comes on the window's thread."""

    progressed = Signal(str, float)
    ended = Signal()
    """It comes first, and then one of the next three."""
    done = Signal(object)
    """With the result. Work that was cancelled too late to stop is done all the same."""
    refused = Signal(object)
    cancelled = Signal()

    def __init__(self, work: Callable[[], object], parent: QObject, in_spare_time: bool = False) -> None:
        super().__init__(parent)
        self._allowance = _SPARE_SECONDS if in_spare_time else math.inf
        self._work: Callable[[], object] | None = work
        self._meter = Meter()
        self._outcome: object = None
        self._thread = Thread(target=self._run, args=(work,), name="task")
        self._poll = QTimer(self, interval=_SPARE_POLL_MS if in_spare_time else _POLL_MS)
        self._poll.timeout.connect(self._look)

    def start(self) -> None:
        workers.enter(self)
        self._meter.allowed_until = time.perf_counter() + self._allowance
        self._thread.start()
        self._poll.start()

    def cancel(self) -> None:
        """It returns at once. The work stops at its next report."""
        self._meter.cancelled = True

    def abandon(self) -> None:
        """Cancel it, and hear no more of it."""
        self.blockSignals(True)
        self.cancel()

    @property
    def cancelling(self) -> bool:
        return self._meter.cancelled

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the work has ended within that time, in which case its signals have been sent."""
        self._meter.allowed_until = time.perf_counter() + self._allowance + (math.inf if seconds is None else seconds)
        self._thread.join(seconds)
        if self._thread.is_alive():
            return False
        if self in workers:
            self._end()
        return True

    def _run(self, work: Callable[[], object]) -> None:
        try:
            with watched(self._meter):
                self._outcome = work()
        except (Exception, Cancelled) as error:
            self._outcome = error

    def _look(self) -> None:
        if not self.wait(0):
            self.progressed.emit(self._meter.doing, self._meter.share)

    def _end(self) -> None:
        # The work is held until now, so that any widget in its closure is let go on this thread.
        outcome, self._outcome, self._work = self._outcome, None, None
        self._poll.stop()
        workers.leave(self)
        self.deleteLater()
        self.ended.emit()
        if isinstance(outcome, Cancelled):
            self.cancelled.emit()
        elif isinstance(outcome, Refusal):
            self.refused.emit(outcome)
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self.done.emit(outcome)


def running() -> list[Task]:
    return [worker for worker in workers if isinstance(worker, Task)]


def wait_for_all(cancelling: bool = False) -> None:
    """Until no task is left, counting those that others start as they end."""
    while tasks := running():
        if cancelling:
            tasks[0].cancel()
        tasks[0].wait()
