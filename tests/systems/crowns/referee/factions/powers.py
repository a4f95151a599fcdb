"""Factions set up by hand."""

from crowns_desktop.systems.crowns.referee.factions import possessions, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import Asset, Faction, Goal
from tests.systems.crowns.fights import arrange

_KINDS = {kind[0]: kind for kind in possessions.KINDS}


def faction(game, name, assets="ee", *tags, resources=0):
    """`assets` has the first letter of each one's kind. They are named `Red 0`, `Red 1`…"""

    def setup(play):
        new = play.add(Faction, name=name, tags=tags, resources=resources)
        for at, letter in enumerate(assets):
            possessions.grant(play, new.id, f"{name} {at}", _KINDS[letter])

    arrange(game, setup)
    return game.campaign.in_order(Faction)[-1].id


def asset(game, name):
    return next((one for one in game.campaign.in_order(Asset) if one.name == name), None)


def goal(game, owner, kind="earn", target=None, marked=0):
    new = Goal(id=f"{owner} {kind}", faction=owner, kind=kind, target=target and asset(game, target).id, marked=marked)
    game.put(new)
    return new.id


def marked(game, goal_id):
    return game.campaign.get(Goal, goal_id).marked


def resources(game, *factions):
    return tuple(game.campaign.get(Faction, one).resources for one in factions)


def acting(game):
    return turn_order.acting(game.campaign)[0].name
