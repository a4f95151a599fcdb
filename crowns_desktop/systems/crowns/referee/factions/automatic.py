"""Playing the faction turn without the referee, by the same rules and their suggested choices."""

from random import Random

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, leave_to_chance
from crowns_desktop.systems.crowns.referee.factions import goals, raids, turn, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import (
    PIRATICAL,
    Faction,
)


def play_on(play: Play, whole: bool) -> Asking[None]:
    """To the end of the turn, which is begun if need be; or only to the end of this faction's part."""
    face = yield from questions.die(
        "Leave it to fate", 100, "This one roll settles all the dice to come.", whose=REFEREE
    )
    campaign = play.campaign
    fate = leave_to_chance(Random(f"{face} {turn_order.turn(campaign)} {campaign.in_order(Faction)}"))
    questions.answer_all(_play_parts(play, whole), fate)
    play.name = "play the faction turn" if whole else "play a faction’s turn"


def _play_parts(play: Play, whole: bool) -> Asking[None]:
    if whole and not turn_order.current(play.campaign):
        yield from turn.begin(play)
    yield from _play_part(play)
    while whole and turn_order.current(play.campaign):
        yield from _play_part(play)


def _play_part(play: Play) -> Asking[None]:
    faction, progress = turn_order.acting(play.campaign)
    for _ in range(turn_order.actions_left(play.campaign, progress)):
        yield from _resupply(play, faction)
        pirates = PIRATICAL in faction.tags and raids.victims(play.campaign, faction)
        yield from (
            raids.attack(play, eager=True)
            if pirates or goals.live(play.campaign, faction.id, True)
            else raids.scheme(play)
        )
    if not progress.gathered:
        yield from turn.gather(play)
    for goal in goals.live(play.campaign, faction.id, False):
        if count := turn.affordable(play.campaign, goal):
            yield from turn.spend(play, goal.id, count)
    yield from _resupply(play, faction)
    for goal in goals.of(play.campaign, faction.id):
        if why := goals.obstacle(play.campaign, goal):
            play.log(f"{faction.name} abandons a goal", f"{why}.")
            play.remove(goal)
    has_room = not progress.planned and len(goals.of(play.campaign, faction.id)) < goals.MOST
    if has_room and goals.likeliest(play.campaign, play.campaign.get(Faction, faction.id)):
        yield from goals.set_new(play, faction.id)
    turn.end_part(play)


def _resupply(play: Play, faction: Faction) -> Asking[None]:
    while turn.to_ready(play.campaign, faction.id):
        yield from turn.resupply(play)
