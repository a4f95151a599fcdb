"""The map of a level of 200 rooms, in a widget that fills a laptop's screen. Times are the processor's."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from hand import PLAIN, Hand
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crowns_desktop.engine.dungeons import editing, parts
from crowns_desktop.engine.play import Play
from crowns_desktop.model.dungeons import Box, Level, Obstacle, Passage, Room
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_ui.widgets.maps.dungeon_map import DungeonMap

_ACROSS, _DOWN, _PITCH = 20, 10, 8
ROOMS = _ACROSS * _DOWN


def _dig(play: Play) -> None:
    """Each room has a door to the east and one to the south. One in nine is round, and one in three has treasure."""
    chance, dungeon = Random(1), editing.add_dungeon(play)
    (level,) = parts.levels_of(play.campaign, dungeon.id)
    rooms = {}
    for at, (x, y) in enumerate(product(range(_ACROSS), range(_DOWN))):
        box = Box(x=x * _PITCH, y=y * _PITCH, width=chance.randint(3, 6), height=chance.randint(3, 6))
        rooms[x, y] = play.add(Room, level=level.id, number=at + 1, box=box, round=at % 9 == 0), box
        if at % 3 == 0:
            editing.add_hoard(play, rooms[x, y][0].id)
    for (x, y), (room, box) in rooms.items():
        east = tuple((box.x + step, box.y + 1) for step in range(box.width, _PITCH))
        south = tuple((box.x + 1, box.y + step) for step in range(box.height, _PITCH))
        for beyond, squares in (((x + 1, y), east), ((x, y + 1), south)):
            if beyond in rooms:
                passage = play.add(Passage, start=room.id, end=rooms[beyond][0].id, squares=squares)
                play.add(Obstacle, name="Door", passage=passage.id)


def _see(room: Room, play: Play) -> None:
    play.name = "see a room"
    play.put(replace(room, seen=True))


def measure(folder: Path) -> dict[str, float]:
    """Seconds until the widget is repainted. What is done many times a second is given by its 95th percentile."""
    path = folder / "dungeon.crowns"
    with Session.create(path, chance=Random(1)) as session:
        session.do(_dig)
    hand = Hand(path, time.thread_time)
    campaign, view = hand.controller.campaign, DungeonMap(hand.controller)
    view.resize(1366, 768)
    view.show()

    def repeated(deed: Callable[[int], object], times: int) -> list[float]:
        return [hand.timed(partial(deed, at)) for at in range(times)]

    def turn_wheel(at: int) -> None:
        middle, turn = QPointF(view.rect().center()), QPoint(0, 40)
        event = QWheelEvent(
            middle, middle, QPoint(), turn, Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(view, event)

    def change(at: int) -> None:
        hand.controller.act(partial(_see, campaign.in_order(Room)[at]))

    def pan(at: int) -> None:
        view.camera.pan(15 + 5j)
        view.update()

    def p95(times: list[float]) -> float:
        return statistics.quantiles(times, n=20)[-1]

    times = {"first": hand.timed(partial(view.show_level, campaign.in_order(Level)[0].id))}
    times["change"] = statistics.median(repeated(change, 9))
    times["hover"] = p95(
        repeated(lambda at: QTest.mouseMove(view.windowHandle(), QPoint(100 + 11 * at, 100 + 5 * at)), 100)
    )
    times["zoom"] = p95(repeated(turn_wheel, 20))
    times["sharpen"] = hand.timed(lambda: QTest.qWait(300))
    panned = repeated(pan, 100)
    times["pan"], times["pan, worst"] = p95(panned), max(panned)
    view.close()
    hand.window.close()
    return times
