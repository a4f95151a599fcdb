"""The foe that each of the party keeps aiming at."""

from crowns_desktop.engine import tracker
from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat import fight, foes
from crowns_desktop.systems.crowns.combat.records import Encounter


def at_target(play: Play, who: str, rule: Rule) -> Asking[None]:
    now = fight.at_hand(play)
    play.put(replace(now, target=foes.kept_target(play.campaign, now, who)))
    yield from rule(play) or ()
    if fight.current(play.campaign):
        tracker.aim(play, Encounter, who, fight.at_hand(play).target)
