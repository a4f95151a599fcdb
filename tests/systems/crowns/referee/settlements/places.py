"""Shorthand for the tests of settlements."""

from crowns_desktop.systems.crowns.place.records import Holding, Settlement
from crowns_desktop.systems.crowns.referee.settlements import owning, towns
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.time.days import Pastime
from crowns_desktop.systems.crowns.vocabulary.durations import DAY
from tests.helpers import store


def settle(game, name="Ashford", size=0, **fields):
    """The party is in the first one made."""
    game.do(towns.add, name, size)
    game.put(game.campaign.in_order(Settlement)[-1].with_fields(fields))
    return game.campaign.in_order(Settlement)[-1].id


def own(game, town, sort, owner, **fields):
    """Already open, unless `fields` say otherwise."""

    def setup(play):
        play.name = "set up"
        play.put(owning.grant(play, town, sort, owner).with_fields({"days_to_build": 0, **fields}))

    game.do(setup)
    return game.campaign.in_order(Holding)[-1].id


def holding(game, holding_id):
    return game.campaign.get(Holding, holding_id)


def services_of(game, town):
    return game.campaign.get(Settlement, town).services


def days_pass(game, days):
    """Nothing may be asked."""
    game.do(clock.pass_time, days * DAY, Pastime(sheltered=True, provided_for=True))


def stall(game, who, title):
    return next(one for one in store(game.system, game.campaign, game.who(who), "market").stalls if one.title == title)


def ware(game, who, title, name):
    return next(one for one in stall(game, who, title).wares if one.name == name)
