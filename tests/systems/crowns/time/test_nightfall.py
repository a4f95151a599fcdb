import pytest

from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.party import resting, resuming
from crowns_desktop.systems.crowns.referee.journey import travel
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH
from tests.systems.crowns.referee.journey.going import FAIR, RAINSTORM, outdoors, pending
from tests.systems.crowns.referee.settlements.places import settle
from tests.systems.crowns.town import (
    afflict,
    character_state,
    conditions,
    set_campaign_state,
    set_tracks,
    table,
    track,
    wait,
)

HOLDS, WEARS = 1, 5
"""A bedroll's die."""
QUIET, ENCOUNTER, TINKER = 1, 6, 1
MORNING = (FAIR, QUIET)


@pytest.fixture
def edith(game):
    return game.adventurer(coins=20)


@pytest.fixture
def horse(game, edith):
    return game.follower(edith, "horse")


def day_end(game):
    return next(question for question in game.asked if question.title.startswith("Day "))


def test_a_day_in_town_buys_the_horse_its_feed_and_harms_nobody(game, edith, horse):
    defiance = track(game, horse, "defiance")
    wait(game, DAY, "ok", HOLDS)
    assert day_end(game).confirm == "Pay 4 crowns and go on"
    assert (conditions(game, edith), conditions(game, horse), track(game, horse, "defiance")) == ([], [], defiance)
    wait(game, 2 * DAY, "ok", HOLDS, "ok", HOLDS)
    assert (game.who(edith).coins, [item.marked for item in game.campaign.items_of(horse)]) == (16, [3])


def test_one_lot_of_feed_serves_three_animals_even_with_nowhere_to_stow_it(game, edith, horse):
    animals = [horse, game.follower(edith, "horse"), game.follower(edith, "horse")]
    for who, slots in ((edith, 10), *((animal, 4) for animal in animals)):
        for _ in range(slots):
            game.give(who, "chalk")
    wait(game, DAY, "ok", HOLDS)
    assert (game.who(edith).coins, [conditions(game, animal) for animal in animals]) == (16, [[], [], []])


def test_feed_can_be_declined_and_the_horse_is_then_starving_with_its_def_whole(game, edith, horse):
    defiance = track(game, horse, "defiance")
    wait(game, DAY, Adjust(f"animal-feed {horse}", 0), "ok", HOLDS)
    assert f"{game.who(horse).name} will gain Starving (nothing to eat)." in game.asked[1].text
    assert (game.who(edith).coins, conditions(game, horse)) == (20, ["Starving"])
    assert track(game, horse, "defiance") == defiance
    wait(game, DAY, "ok", HOLDS)
    assert conditions(game, horse) == []


def test_nothing_is_for_sale_in_the_wilds_and_a_collapse_is_foretold(game, edith, horse):
    afflict(game, horse, "starving")
    set_campaign_state(game, turn=DAY - 1)
    outdoors(game)
    wait(game, 1, "ok", HOLDS, Adjust(f"who {edith}", 0), "ok", *MORNING)
    assert "incapacitated by a pack full of conditions" in day_end(game).text
    assert (game.who(edith).coins, character_state(game, horse).fell_at) == (20, DAY)


def test_the_partys_fund_is_not_spent_unasked(game):
    pauper = game.adventurer()
    horse = game.follower(pauper, "horse")
    set_campaign_state(game, fund=50)
    wait(game, DAY, "ok", HOLDS)
    assert (table(game).fund, conditions(game, horse)) == (50, ["Starving"])
    wait(game, DAY, Adjust(f"animal-feed {horse}", 1), "ok", "ok", HOLDS)
    assert (table(game).fund, conditions(game, horse)) == (46, [])


@pytest.mark.parametrize("lacking", ["rations", "bedroll"])
def test_whoever_lacks_supplies_in_town_takes_a_bunk(game, edith, lacking):
    set_tracks(game, edith, **{lacking: 3})
    wait(game, DAY, "ok")
    assert (game.who(edith).coins, track(game, edith, "rations"), track(game, edith, "bedroll")) == (18, 1, 0)
    assert (conditions(game, edith), track(game, edith, "resolve")) == ([], 6)


def test_a_settlement_with_no_inn_sells_a_meal(game, edith):
    settle(game, services=("store",))
    set_tracks(game, edith, rations=3)
    wait(game, DAY, "ok", HOLDS)
    assert (game.who(edith).coins, conditions(game, edith)) == (15, [])


def test_an_idle_day_has_its_sleep_which_wears_the_bedroll_and_ends_exhaustion(game, edith):
    afflict(game, edith, "exhausted")
    wait(game, DAY, "ok", WEARS)
    assert (track(game, edith, "rations"), track(game, edith, "bedroll"), conditions(game, edith)) == (1, 1, [])
    wait(game, DAY, Adjust("awake", 1), "ok")
    assert conditions(game, edith) == ["Exhausted"]


def test_a_night_in_the_rain_with_no_bedroll_is_foretold(game, edith):
    set_tracks(game, edith, bedroll=3)
    outdoors(game, RAINSTORM, QUIET)
    wait(game, DAY, QUIET, "ok", *MORNING)
    assert day_end(game).text.splitlines()[:2] == [
        "Edith will gain Exhausted (rainstorm, and no bedroll).",
        "Edith has no bedroll, and will wake at 0 resolve.",
    ]
    assert (conditions(game, edith), track(game, edith, "resolve")) == (["Exhausted"], 0)


def test_a_long_wait_tells_whose_food_will_run_out(game, edith):
    game.do(towns.add, "Ashford", 1)
    wait(game, 4 * DAY, *["ok", HOLDS] * 3, "ok")
    assert game.asked[0].text.endswith("Days of food, of the 4 needed: Edith 3.")


def three_watches_on_the_road(game):
    for answers in (["ok", *MORNING], ["ok", QUIET], ["ok"]):
        game.do(travel.travel_on, answers=answers)
        assert "Exhausted" not in game.asked[0].text


def test_three_watches_of_travel_leave_one_for_sleep(game, edith):
    three_watches_on_the_road(game)
    wait(game, WATCH, "ok", HOLDS, *MORNING)
    assert conditions(game, edith) == []


def test_four_watches_of_travel_exhaust_rider_and_horse_as_both_questions_warn(game, edith, horse):
    game.give(edith, "animal-feed")
    defiance = track(game, horse, "defiance")
    three_watches_on_the_road(game)
    game.do(travel.travel_on, answers=["ok", "ok", *MORNING])
    assert f"so Exhausted: Edith, {game.who(horse).name}." in game.asked[0].text
    assert "Edith will gain Exhausted (no watch left for sleep)." in day_end(game).text
    assert (conditions(game, edith), conditions(game, horse)) == (["Exhausted"], ["Exhausted"])
    assert track(game, horse, "defiance") == defiance


def test_a_broken_sleep_counts_only_once_it_is_finished(game, edith):
    afflict(game, edith, "exhausted")
    outdoors(game, FAIR, ENCOUNTER, 1)
    game.do(resting.rest, answers=["sleep", "outside", HOLDS, TINKER])
    assert (conditions(game, edith), character_state(game, edith).slept_until) == (["Exhausted"], 0)
    wait(game, 12)
    assert pending(game)[0] == "Cut short, with 5 hours to go"
    game.do(game.system.party.clock(game.campaign)[1][-1].rule)
    assert (conditions(game, edith), character_state(game, edith).slept_until, table(game).turn) == (
        [],
        DAY,
        WATCH + 12,
    )


def test_a_broken_long_rest_restores_nothing_until_it_is_finished(game, edith):
    set_tracks(game, edith, resolve=1)
    outdoors(game, FAIR, ENCOUNTER, 1)
    game.do(resting.rest, answers=["long", TINKER])
    assert track(game, edith, "resolve") == 1
    game.do(resuming.carry_on, answers=["none"])
    assert (track(game, edith, "resolve"), table(game).turn) == (6, WATCH)


def test_what_is_foraged_in_the_last_watch_is_eaten_that_night(game, edith):
    set_tracks(game, edith, rations=3)
    set_campaign_state(game, turn=DAY - WATCH)
    outdoors(game)
    game.do(resting.rest, answers=["long", "forage", 1, "ok", HOLDS, *MORNING])
    assert conditions(game, edith) == []
