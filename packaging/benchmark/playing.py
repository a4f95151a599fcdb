"""From the pointer's release to a durable commit and a repainted window."""

import gc
import mmap
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication
from sqlalchemy.orm import registry
from sqlmodel import Field, Session, SQLModel, create_engine

from crowns_ui.app.window import Window
from crowns_ui.controller.preferences import Preferences
from crowns_ui.screens.inventory.view import ZoneView
from crowns_ui.screens.roster.view import RosterView

ROUNDS = 300
_IN_A_ROW = 30
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class _Apart(SQLModel, registry=registry()):
    pass


class _Counter(_Apart, table=True):
    id: int = Field(primary_key=True)
    count: int


def _settle() -> None:
    """Layouts and paints each post more work, so it takes a few passes until all is on screen."""
    for _ in range(4):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class CampaignState:
    """A window on a campaign, and a hand that plays in it."""

    def __init__(self, campaign: Path) -> None:
        self.window = Window(Preferences(campaign.parent, campaign.parent))
        self.window.resize(1366, 820)
        self.window.start(campaign)
        self.window.show()
        _settle()
        self.controller = self.window.controller
        self.controller.backup_scheduler.wait()
        gc.freeze()  # as a launch does
        self._names = cycle(range(1, 7))

    def _point(self, view: QAbstractItemView, point: QPoint) -> QPoint:
        return view.viewport().mapTo(self.window, point)

    def _timed(self, deed: Callable[[], object]) -> float:
        _settle()
        before = self.controller.campaign, self.controller.current
        began = time.perf_counter()
        deed()
        _settle()
        took = time.perf_counter() - began
        if before[0] is self.controller.campaign and before[1] == self.controller.current:
            raise SystemExit(f"The benchmark's click did nothing. {self.window.toast.text()}")
        return took

    def _release(self, point: QPoint) -> float:
        return self._timed(lambda: QTest.mouseRelease(self.window.windowHandle(), _LEFT, _PLAIN, point))

    def _zones(self) -> list[ZoneView]:
        return [
            view
            for view in self.window.findChildren(ZoneView)
            if view.isVisible() and view.owner == self.controller.current
        ]

    def dot(self) -> float:
        view, row = next((view, row) for view in self._zones() for row in view.rows.rows if row.item.dots)
        point = self._point(view, view.dot_centres(row)[0])
        QTest.mousePress(self.window.windowHandle(), _LEFT, _PLAIN, point)
        return self._release(point)

    def drop(self) -> float:
        zones, handle = self._zones(), self.window.windowHandle()
        source, row = next(
            (view, row) for view in zones[::-1] for row in view.rows.rows if row.item.slots == 1 and not row.item.coins
        )
        target, free = next((view, rect) for view in zones for rect in view.stops() if not view.row_at(rect.center()))
        start, end = self._point(source, source.rect_of(row).center()), self._point(target, free.center())
        QTest.mousePress(handle, _LEFT, _PLAIN, start)
        for point in (start + QPoint(14, 8), end):
            QTest.mouseMove(handle, point)
        return self._release(end)

    def undo(self) -> float:
        return self._timed(self.controller.undo)

    def switch(self) -> float:
        roster = self.window.findChild(RosterView)
        assert roster
        point = self._point(roster, roster.visualRect(roster.rows.index(next(self._names))).center())
        return self._timed(lambda: QTest.mouseClick(self.window.windowHandle(), _LEFT, _PLAIN, point))

    def round(self) -> dict[str, float]:
        """The same first six of the party take turns, in either campaign."""
        return {"switch": self.switch(), "dot": self.dot(), "drop": self.drop(), "undo": self.undo()}


def measure(campaigns: dict[str, Path], folder: Path) -> dict[str, list[float]]:
    """Seconds for each deed and for the baseline. They take turns by the batch, so that all share any noise."""
    engine = create_engine(f"sqlite:///{folder / 'baseline.sqlite'}")
    _Apart.metadata.create_all(engine)
    tables = {name: CampaignState(path) for name, path in campaigns.items()}
    times: dict[str, list[float]] = defaultdict(list)
    with Session(engine, expire_on_commit=False) as session:
        session.add(counter := _Counter(id=1, count=0))
        for _ in range(ROUNDS // _IN_A_ROW):
            for _ in range(_IN_A_ROW):
                began = time.perf_counter()
                counter.count += 1
                session.commit()
                times["commit"].append(time.perf_counter() - began)
            for name, table in tables.items():
                for _ in range(_IN_A_ROW):
                    for deed, took in table.round().items():
                        times[f"{name} {deed}"].append(took)
    for table in tables.values():
        table.window.close()
    return times


def _resident() -> float:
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
    table = CampaignState(campaign)
    for _ in range(60):
        table.round()
    warm = _resident()
    for _ in range(-(-actions // 3)):
        table.round()
    after, listener, app = _resident(), _Listener(), QApplication.instance()
    assert app
    _spin(1)
    began = time.process_time()
    app.installEventFilter(listener)
    _spin(idle)
    app.removeEventFilter(listener)
    spent = time.process_time() - began
    table.window.close()
    return warm, after, listener.heard, spent
