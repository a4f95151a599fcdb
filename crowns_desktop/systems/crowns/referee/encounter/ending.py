"""The end of a fight: wear, and the turn that it took."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.systems.crowns.combat import fight, wear
from crowns_desktop.systems.crowns.time import clock


def end_fight(play: Play) -> Asking[None]:
    """Roll wear, then let a turn pass, unless the fight is known to be outside a dungeon."""
    play.name = "end the fight"
    yield from wear.after_fight(play)
    ended = fight.current(play.campaign)
    fight.close(play)
    if ended is None or ended.dungeon:
        yield from clock.pass_time(play, 1)
