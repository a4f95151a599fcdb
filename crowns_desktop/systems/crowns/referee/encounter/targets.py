"""The foe that each of the party keeps aiming at."""

from crowns_desktop.engine import tracker
from crowns_desktop.engine.actions import Rule
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.combat.records import Encounter


def of_member(campaign: Campaign, now: Encounter, who: str) -> str:
    """One who has none of their own joins in on the foe last aimed at."""
    ids = sorted((foe.id for foe in fight.in_sight(campaign)), key=lambda foe_id: foe_id != now.target)
    return tracker.target_of(now, who, ids)


def at_target(play: Play, who: str, rule: Rule) -> Asking[None]:
    now = fight.at_hand(play)
    play.put(replace(now, target=of_member(play.campaign, now, who)))
    yield from rule(play) or ()
    if fight.current(play.campaign):
        tracker.aim(play, Encounter, who, fight.at_hand(play).target)
