"""Warbands and walls set up by hand."""

from crowns_desktop.systems.crowns.referee.warbands import upkeep
from crowns_desktop.systems.crowns.referee.warbands.records import Fortification, Stronghold, Warband
from tests.systems.crowns.fights import arrange


def _add(game, kind, **fields):
    arrange(game, lambda play: play.add(kind, **fields) and None)
    return game.campaign.in_order(kind)[-1].id


def warband(game, name="Spears", resolve=8, **fields):
    return _add(game, Warband, **{"name": name, "resolve": resolve, "max_resolve": 8, **fields})


def enemy(game, **fields):
    return warband(game, **{"name": "Raiders", "ours": False, **fields})


def stronghold(game, ours=True, **resolve):
    layers = [
        Fortification(kind=kind.replace("_", "-"), resolve=number, maximum=number) for kind, number in resolve.items()
    ]
    return _add(game, Stronghold, name="Keep", ours=ours, layers=layers)


def band(game, band_id):
    return game.campaign.get(Warband, band_id)


def walls(game):
    return game.campaign.in_order(Stronghold)[-1].layers


def days_pass(game, days, answers=()):
    def rule(play):
        play.name = "wait"
        for _ in range(days):
            yield from upkeep.day_ends(play)

    game.do(rule, answers=answers)
