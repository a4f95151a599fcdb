import pytest

from crowns_desktop.engine.inventory import moves
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.party.resting import rest
from crowns_desktop.systems.crowns.state import end_effect
from crowns_desktop.systems.crowns.time import days
from crowns_desktop.systems.crowns.vocabulary import durations
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH
from tests.helpers import at, refused
from tests.systems.crowns.town import (
    afflict,
    character_state,
    conditions,
    set_campaign_state,
    set_character_state,
    set_tracks,
    track,
    wait,
)

SLEPT, AWAKE = Adjust("slept", 1), Adjust("awake", 1)


@pytest.fixture
def edith(game):
    return game.adventurer()


def test_the_clock_reads_days_watches_and_turns(game):
    wait(game, DAY + WATCH + 2)
    assert game.system.party.clock(game.campaign)[0] == "Spring 2 · watch 2 · turn 3"


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (0, "0 turns"),
        (1, "1 turn"),
        (72, "2 watches"),
        (324, "2 days and 1 watch"),
        (183, "1 day, 1 watch and 3 turns"),
    ],
)
def test_a_span_of_time_is_told_exactly(turns, words):
    assert durations.span(turns) == words


def test_a_torch_takes_a_match_and_a_hand_and_goes_out_with_each_dot(game, edith):
    torch = game.give(edith, "torches")
    game.do(lights.light, torch)
    wait(game, 5)
    assert (game.item(torch).place.zone, game.item(torch).marked, track(game, edith, "matches")) == ("hands", 0, 1)
    assert wait(game, 20).notices == ["Edith’s light goes out. Torches: 2 clear dots left."]
    assert (game.item(torch).marked, game.item(torch).traits.get("lit")) == (1, None)


def test_a_light_needs_a_match_and_a_torch_a_free_hand(game, edith):
    torch, lantern = game.give(edith, "torches"), game.give(edith, "lantern")
    game.give(edith, "maul")
    assert "free hand" in refused(game.do, lights.light, torch)
    set_tracks(game, edith, matches=3)
    assert "out of matches" in refused(game.do, lights.light, lantern)


def test_a_torchbearer_strikes_the_leaders_match(game, edith):
    game.do(lights.light, game.give(game.follower(edith, "torchbearer"), "torches"))
    assert track(game, edith, "matches") == 1


def test_a_worn_lantern_burns_through_its_dots_and_a_dot_of_oil_refills_it(game, edith):
    lantern = game.give(edith, "lantern", "worn")
    game.do(lights.light, lantern)
    wait(game, 13)
    assert (game.item(lantern).marked, game.system.views.face(game.item(lantern)).caption) == (2, "Lit · 5 turns")
    assert "oil" in refused(game.do, lights.refill, lantern)
    oil = game.give(edith, "oil")
    game.do(lights.refill, lantern)
    assert (lights.turns_left(game.item(lantern)), game.item(oil).marked) == (18, 1)
    wait(game, 18)
    assert game.item(lantern).spent


def test_a_stowed_light_goes_out_and_keeps_what_is_left_of_its_dot(game, edith):
    torch = game.give(edith, "torches")
    game.do(lights.light, torch)
    wait(game, 4)
    game.do(moves.move, torch, at(edith, "pack"))
    wait(game, 10)
    assert (game.item(torch).marked, lights.turns_left(game.item(torch))) == (0, 2)


def test_a_day_takes_a_ration_and_exhausts_whoever_did_not_sleep(game, edith):
    wait(game, DAY, AWAKE, "ok")
    assert (track(game, edith, "rations"), conditions(game, edith)) == (1, ["Exhausted"])


def test_each_hungry_day_adds_starving_and_each_meal_takes_one_away(game, edith):
    set_tracks(game, edith, rations=3)
    wait(game, 2 * DAY, SLEPT, "ok", SLEPT, "ok")
    assert conditions(game, edith) == ["Starving"] * 2
    crop = game.give(edith, "dried-crop")
    wait(game, DAY, SLEPT, "ok")
    assert (conditions(game, edith), game.item(crop).marked) == (["Starving"], 1)


def test_a_meal_eaten_early_or_provided_is_not_taken_again(game, edith):
    game.do(days.eat, edith)
    assert "already eaten" in refused(game.do, days.eat, edith)
    wait(game, 2 * DAY, SLEPT, "ok", SLEPT, Adjust("provided", 1), "ok")
    assert (track(game, edith, "rations"), conditions(game, edith)) == (1, [])
    afflict(game, edith, "starving starving")
    game.do(days.eat, edith)
    game.do(days.eat, edith)
    assert conditions(game, edith) == []


def test_a_sleep_across_midnight_serves_only_one_day(game, edith):
    set_campaign_state(game, turn=DAY - 10)
    game.do(rest, edith, answers=["sleep", "outside", 1, "ok"])
    assert conditions(game, edith) == []
    wait(game, DAY, AWAKE, "ok")
    assert conditions(game, edith) == ["Exhausted"]


def test_a_second_sleep_across_midnight_serves_the_next_day(game, edith):
    set_character_state(game, edith, slept_until=DAY)
    set_campaign_state(game, turn=DAY - 10)
    game.do(rest, edith, answers=["sleep", "outside", 1, "ok"])
    wait(game, DAY, "ok")
    assert conditions(game, edith) == []


def test_animals_share_the_partys_feed_and_the_one_left_out_is_named_first(game, edith):
    first, second = game.follower(edith, "warhorse"), game.follower(edith, "warhorse")
    feed = game.give(edith, "animal-feed", marked=2)
    wait(game, DAY, SLEPT, "ok")
    assert f"{game.who(second).name} will gain Starving (nothing to eat)." in game.asked[0].text
    assert (game.item(feed).spent, conditions(game, first), conditions(game, second)) == (True, [], ["Starving"])


def test_effects_end_on_their_turn(game, edith):
    set_character_state(game, edith, effects={"focus": 6})
    wait(game, 5)
    assert character_state(game, edith).effects == {"focus": 6}
    wait(game, 1)
    assert character_state(game, edith).effects == {}


@pytest.mark.parametrize("early", [False, True])
def test_a_raised_servant_falls_when_its_service_ends(game, edith, early):
    servant = game.follower(edith, "servant")
    set_character_state(game, servant, effects={"service": 3})
    game.do(end_effect, servant, "service") if early else wait(game, 3)
    assert game.who(servant).status == "dead"


@pytest.mark.parametrize(("answer", "status"), [("yes", "dead"), ("no", "active")])
def test_an_hour_untended_is_death_unless_the_table_says_otherwise(game, edith, answer, status):
    set_character_state(game, edith, fell_at=0)
    wait(game, 5)
    wait(game, 1, answer)
    assert (game.who(edith).status, character_state(game, edith).fell_at) == (status, None)
