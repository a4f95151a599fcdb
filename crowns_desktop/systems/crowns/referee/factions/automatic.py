"""Playing the faction turn without the referee, by the same rules and their suggested choices."""

from random import Random

from crowns_desktop.engine import questions
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, leave_to_chance
from crowns_desktop.systems.crowns.referee.factions import goals, order, raids, turn
from crowns_desktop.systems.crowns.referee.factions.records import Faction


def play_on(play: Play, whole: bool) -> Asking[None]:
    """To the end of the turn, which is begun if need be; or only to the end of this faction's part."""
    face = yield from questions.die("Leave it to fate", 100, "This one roll settles all the dice to come.")
    campaign = play.campaign
    fate = leave_to_chance(Random(f"{face} {order.turn(campaign)} {campaign.in_order(Faction)}"))
    questions.answer_all(_goes(play, whole), fate)
    play.name = "play the faction turn" if whole else "play a faction’s turn"


def _goes(play: Play, whole: bool) -> Asking[None]:
    if whole and not order.current(play.campaign):
        yield from turn.begin(play)
    yield from _go(play)
    while whole and order.current(play.campaign):
        yield from _go(play)


def _go(play: Play) -> Asking[None]:
    faction, go = order.acting(play.campaign)
    for _ in range(order.actions_left(play.campaign, go)):
        yield from _resupply(play, faction)
        pirates = "Piratical" in faction.tags and raids.victims(play.campaign, faction)
        yield from (
            raids.attack(play, eager=True)
            if pirates or goals.live(play.campaign, faction.id, True)
            else raids.scheme(play)
        )
    if not go.gathered:
        yield from turn.gather(play)
    for goal in goals.live(play.campaign, faction.id, False):
        if count := turn.affordable(play.campaign, goal):
            yield from turn.spend(play, goal.id, count)
    yield from _resupply(play, faction)
    for goal in goals.of(play.campaign, faction.id):
        if why := goals.obstacle(play.campaign, goal):
            play.log(f"{faction.name} abandons a goal", f"{why}.")
            play.remove(goal)
    has_room = not go.planned and len(goals.of(play.campaign, faction.id)) < goals.MOST
    if has_room and goals.likeliest(play.campaign, play.campaign.get(Faction, faction.id)):
        yield from goals.set_new(play, faction.id)
    turn.end_go(play)


def _resupply(play: Play, faction: Faction) -> Asking[None]:
    while turn.to_ready(play.campaign, faction.id):
        yield from turn.resupply(play)
