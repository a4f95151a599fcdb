"""From the pointer's release to a durable commit and a repainted window."""

import gc
import mmap
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from hand import LEFT, PLAIN, Hand, shown
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication
from sqlalchemy.orm import registry
from sqlmodel import Field, Session, SQLModel, create_engine

from crowns_ui.screens.inventory.view import ZoneView
from crowns_ui.screens.roster.view import RosterView

ROUNDS = 300
_IN_A_ROW = 30


class _Apart(SQLModel, registry=registry()):
    pass


class _Counter(_Apart, table=True):
    id: int = Field(primary_key=True)
    count: int


class Player(Hand):
    """Plays at the sheet. Times are by the clock, so they include the wait for the disk."""

    def __init__(self, campaign: Path) -> None:
        super().__init__(campaign, time.perf_counter)
        self._names = cycle(range(1, 7))

    def _point(self, view: QAbstractItemView, point: QPoint) -> QPoint:
        return view.viewport().mapTo(self.window, point)

    def _timed(self, deed: Callable[[], object]) -> float:
        before = self.controller.campaign, self.controller.current
        took = self.timed(deed)
        if before[0] is self.controller.campaign and before[1] == self.controller.current:
            raise SystemExit(f"The benchmark's click did nothing. {self.window.toast.text()}")
        return took

    def _release(self, point: QPoint) -> float:
        return self._timed(lambda: QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, point))

    def _zones(self) -> list[ZoneView]:
        return [view for view in shown(ZoneView, self.window) if view.owner == self.controller.current]

    def dot(self) -> float:
        view, row = next((view, row) for view in self._zones() for row in view.rows.rows if row.item.dots)
        point = self._point(view, view.dot_centres(row)[0])
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, point)
        return self._release(point)

    def drop(self) -> float:
        zones, handle = self._zones(), self.window.windowHandle()
        source, row = next(
            (view, row) for view in zones[::-1] for row in view.rows.rows if row.item.slots == 1 and not row.item.coins
        )
        target, free = next((view, rect) for view in zones for rect in view.stops() if not view.row_at(rect.center()))
        start, end = self._point(source, source.rect_of(row).center()), self._point(target, free.center())
        QTest.mousePress(handle, LEFT, PLAIN, start)
        for point in (start + QPoint(14, 8), end):
            QTest.mouseMove(handle, point)
        return self._release(end)

    def undo(self) -> float:
        return self._timed(self.controller.undo)

    def switch(self) -> float:
        roster = self.window.findChild(RosterView)
        assert roster
        point = self._point(roster, roster.visualRect(roster.rows.index(next(self._names))).center())
        return self._timed(lambda: QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, point))

    def round(self) -> dict[str, float]:
        """The same first six of the party take turns, in either campaign."""
        return {"switch": self.switch(), "dot": self.dot(), "drop": self.drop(), "undo": self.undo()}


def commits(folder: Path, clock: Callable[[], float], count: int = _IN_A_ROW) -> list[float]:
    """The baseline: seconds for each durable one-row commit."""
    engine = create_engine(f"sqlite:///{folder / 'baseline.sqlite'}")
    _Apart.metadata.create_all(engine)
    times = []
    with Session(engine, expire_on_commit=False) as session:
        counter = session.merge(_Counter(id=1, count=0))
        session.commit()
        for _ in range(count):
            began = clock()
            counter.count += 1
            session.commit()
            times.append(clock() - began)
    engine.dispose()
    return times


def measure(campaigns: dict[str, Path], folder: Path) -> dict[str, list[float]]:
    """Seconds for each deed and for the baseline. They take turns by the batch, so that all share any noise."""
    players = {name: Player(path) for name, path in campaigns.items()}
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(ROUNDS // _IN_A_ROW):
        times["commit"] += commits(folder, time.perf_counter)
        for name, player in players.items():
            for _ in range(_IN_A_ROW):
                for deed, took in player.round().items():
                    times[f"{name} {deed}"].append(took)
    for player in players.values():
        player.window.close()
    return times


def resident() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


class _Listener(QObject):
    heard = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.heard += 1
        return False


def _spin(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def endure(campaign: Path, actions: int, idle: float) -> tuple[float, float, int, float]:
    """MiB once warm and after `actions` more, with a switch to every three; then events and CPU seconds while idle."""
    player = Player(campaign)
    for _ in range(60):
        player.round()
    warm = resident()
    for _ in range(-(-actions // 3)):
        player.round()
    after, listener, app = resident(), _Listener(), QApplication.instance()
    assert app
    _spin(1)
    began = time.process_time()
    app.installEventFilter(listener)
    _spin(idle)
    app.removeEventFilter(listener)
    spent = time.process_time() - began
    player.window.close()
    return warm, after, listener.heard, spent
