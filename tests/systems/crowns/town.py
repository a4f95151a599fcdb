"""Shorthand for the tests of rests, time and town."""

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns import state
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.trade import treasure


def set_character_state(game, who, **changes):
    def setup(play):
        play.name = "set up"
        state.set_character_state(play, who, **changes)

    game.do(setup)


def set_campaign_state(game, **changes):
    def setup(play):
        play.name = "set up"
        state.set_campaign_state(play, **changes)

    game.do(setup)


def character_state(game, who):
    return state.character_state(game.who(who))


def table(game):
    return state.campaign_state(game.campaign)


def track(game, who, key):
    return game.who(who).tracks[key].value


def set_tracks(game, who, **values):
    for key, value in values.items():
        game.do(characters.set_track, who, key, value)


def conditions(game, who):
    return sorted(item.name for item in game.campaign.items_of(who) if item.kind == "condition")


def afflict(game, who, entries):
    for entry in entries.split():
        game.give(who, entry)


def wait(game, turns, *answers):
    return game.do(clock.wait, turns, answers=answers)


def keys(question):
    return [option.key for option in question.options]


def find_crowns(game, coins):
    """The id of a heap that is found on the ground."""
    game.do(treasure.find, answers=["coins", Adjust("n", coins), "ok"])
    return game.campaign.items_of(None, "ground")[-1].id


def carry_off(game, who, coins):
    game.do(moves.give, find_crowns(game, coins), who)
