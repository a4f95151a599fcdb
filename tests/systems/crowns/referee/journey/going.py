"""Shorthand for the tests of journeys."""

from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.systems.crowns.place import whereabouts
from crowns_desktop.systems.crowns.referee.journey import modes, obstacles
from crowns_desktop.systems.crowns.views.journey import journey_page

FAIR, RAINSTORM = (3, 4), (1, 1)
"""Spring's weather."""


def known(game):
    return whereabouts.journey(game.campaign)


def underground(game, lit=True):
    game.do(modes.go, "dungeon")
    game.do(whereabouts.overrule, lit=lit)


def outdoors(game, *answers):
    game.do(modes.go, "wilderness", answers=answers or (FAIR, 1))


def obstacle(game, preset, **changes):
    game.do(obstacles.add, preset)
    game.put(added := game.campaign.in_order(Obstacle)[-1].with_fields(changes))
    return added.id


def state_of(game, obstacle_id):
    return game.campaign.get(Obstacle, obstacle_id)


def pending(game):
    return [part.name for part in journey_page.page(game.campaign).groups[0].boxes[1].parts]
