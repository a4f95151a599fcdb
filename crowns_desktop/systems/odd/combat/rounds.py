"""Rounds. The hack has no rule for who goes first, so by default the party does, unless it may be surprised."""

from functools import partial

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.engine.skirmishes import turns
from crowns_desktop.engine.skirmishes.foes import ROUND, round_of
from crowns_desktop.engine.together import together
from crowns_desktop.systems.odd.character import rests, saves
from crowns_desktop.systems.odd.foes import FOES
from crowns_desktop.systems.odd.terms import DEXTERITY


def _react(who: str, play: Play) -> Asking[None]:
    ready = yield from saves.save(play, who, DEXTERITY, "A failure acts after the foes.", "Ready.", "Surprised.")
    turns.set_first(play, who, ready)


def next_round(play: Play, surprise: bool = False) -> Asking[None]:
    number = round_of(play.campaign) + 1
    play.name = f"begin round {number}"
    if number > 1:
        yield from rests.elapse(play, ROUND)
    turns.open_round(play, number, [one.id for one in play.campaign.party()])
    if surprise:
        yield from together(play, "Dexterity saves", [partial(_react, one.id) for one in FOES.fighters(play.campaign)])


def end_fight(play: Play) -> Asking[None]:
    play.name = "end the fight"
    yield from rests.pass_time(play, ROUND)
