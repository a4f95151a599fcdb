"""A player's app knows nothing of the world, even what a referee left in the file."""

from random import Random

import pytest

from crowns_desktop.engine import roster
from crowns_desktop.engine.questions import OK, Adjust
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.party.resting import rest
from crowns_desktop.systems.crowns.place.whereabouts import leave_town, mode, overrule
from crowns_desktop.systems.crowns.referee.encounter.ending import end_fight
from crowns_desktop.systems.crowns.referee.settlements.buying import purchase
from crowns_desktop.systems.crowns.state import campaign_state
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.trade.treasure import find
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH
from tests.helpers import Game


@pytest.fixture(scope="module")
def sample():
    game = Game()
    game.chance = Random(11)
    for rule in game.system.creation.sample:
        game.by_chance(rule)
    game.do(leave_town)
    return game.campaign


@pytest.fixture(params=["dungeon", "wilderness"])
def switched(sample, request):
    game = Game()
    game.campaign = sample
    game.do(overrule, mode=request.param)
    assert mode(game.campaign) == request.param
    game.do(roster.set_role, "player")
    return game


def world(game):
    return list(game.campaign.referee_records())


def test_hours_ask_nothing_and_weeks_leave_the_world_as_it_was(switched):
    before, start = world(switched), campaign_state(switched.campaign).turn
    switched.do(clock.wait, WATCH)
    switched.do(clock.wait, 8 * DAY, answers=[Adjust("provided", 1), Adjust("slept", 1), OK] * 8)
    assert campaign_state(switched.campaign).turn == start + WATCH + 8 * DAY
    switched.by_chance(end_fight)
    assert world(switched) == before and fight.current(switched.campaign) is None


def test_the_market_and_a_full_rest_are_within_reach(switched):
    before, who = world(switched), switched.adventurer("Wulf", coins=90)
    switched.do(purchase, card("rope"), who)
    switched.do(purchase, card("cart"), who, answers=[OK])
    adventurers = len(switched.campaign.active_adventurers())
    switched.do(rest, who, answers=["full", OK, *["done"] * adventurers])
    assert switched.names(who) == ["Rope, 30 ft"] and world(switched) == before


def test_a_meal_is_bought_at_nightfall_only_if_the_player_says_so():
    game = Game()
    edith = game.adventurer(coins=50)
    game.put(game.who(edith).with_track("rations", 99))
    game.do(roster.set_role, "player")
    game.do(clock.wait_for_dawn, answers=[OK, 1])
    offers = [control for control in game.asked[0].controls if control.key.startswith(("meal", "bunkhouse"))]
    assert len(offers) == 2 and (game.who(edith).coins, game.names(edith)) == (50, ["Starving"])


def test_a_player_finds_what_the_referee_names_and_rolls_no_secret(switched):
    switched.do(find, answers=["coins", Adjust("n", 30), OK])
    assert [option.key for option in switched.asked[0].options] == ["coins", "gems", "art"]
