"""The odds of five against six, in the window: the wait for them, and how the window fares meanwhile."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from hand import Hand, shown
from holding import longest_hold
from playing import resident
from PySide6.QtCore import QEventLoop

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.simulation import Score
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.combat.joining import open_fight
from crowns_desktop.systems.crowns.referee.encounter import add_foes, bestiary
from crowns_desktop.systems.crowns.vocabulary.screen_keys import ENCOUNTER, FIGHT_TAB
from crowns_ui.screens.pages.odds_view import OddsView

_PARTY, _FOES = 5, 6


@dataclass(frozen=True)
class Waits:
    """In seconds by the clock, and MiB."""

    first: float
    refined: float
    fights: int
    hold: float
    memory_before: float
    memory_after: float


def _meet(play: Play) -> Asking[None]:
    play.name = "meet wolves"
    open_fight(play, "Wolves")
    yield from add_foes.add_several(play, FIGHT, bestiary.entry_of(play.campaign, "Wolf").monster, _FOES)


def _count_until(hand: Hand, enough: Callable[[Score], bool]) -> Score:
    loop, (view,) = QEventLoop(), shown(OddsView, hand.window)
    hand.controller.odds.counted.connect(loop.quit)
    while isinstance(view.result, Score) and not enough(view.result):
        loop.exec()
    if not isinstance(view.result, Score):
        raise SystemExit(f"The fight has no odds. {view.result}")
    return view.result


def measure(folder: Path) -> Waits:
    path = folder / "odds.crowns"
    with Session.create(path, chance=Random(1)) as session:
        for _ in range(_PARTY):
            session.do(session.system.creation.roll_adventurer)
        session.do(_meet)
    hand = Hand(path, time.perf_counter)
    first = hand.timed(lambda: hand.controller.screen_wanted.emit(ENCOUNTER, FIGHT_TAB))
    began = time.perf_counter() - first
    _count_until(hand, lambda score: score.fights > 0)
    first, before = time.perf_counter() - began, resident()
    hold = longest_hold(lambda: None)
    score = _count_until(hand, lambda score: score.is_refined)
    waits = Waits(first, time.perf_counter() - began, score.fights, hold, before, resident())
    hand.window.close()
    return waits
