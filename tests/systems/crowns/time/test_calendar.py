from dataclasses import replace

import pytest

from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.party import resting
from crowns_desktop.systems.crowns.place.records import Journey
from crowns_desktop.systems.crowns.referee.encounter import infection
from crowns_desktop.systems.crowns.referee.settlements import storefronts
from crowns_desktop.systems.crowns.referee.warbands import upkeep
from crowns_desktop.systems.crowns.time import calendar, clock
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH
from tests.helpers import refused
from tests.systems.crowns.referee.journey.going import pending, underground
from tests.systems.crowns.town import character_state, set_campaign_state, set_character_state, table, wait


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (0, "1 of spring, year 1"),
        (89, "90 of spring, year 1"),
        (90, "1 of summer, year 1"),
        (361, "2 of spring, year 2"),
    ],
)
def test_a_season_is_ninety_days_and_a_year_four_seasons(game, days, words):
    set_campaign_state(game, turn=days * DAY + WATCH + 8)
    assert game.system.date(game.campaign) == f"Day {words} · second watch · turn 9"
    assert calendar.date(game.campaign).time_of_day == "Afternoon, 13:20"


def test_the_length_of_a_season_is_a_house_rule(game):
    game.do(set_house_rule, "season days", 10)
    wait(game, 25 * DAY)
    assert game.system.party.clock(game.campaign)[0] == "Autumn 6 · watch 1 · turn 1"


def test_setting_the_clock_lets_no_time_pass(game):
    edith = game.adventurer()
    set_character_state(game, edith, effects={"focus": 5}, fell_at=0)
    for field, value in (("season", 4), ("day", 12), ("year", 3), ("watch", 3), ("turn", 7)):
        game.do(calendar.set_date, field, value)
    assert game.system.date(game.campaign) == "Day 12 of winter, year 3 · third watch · turn 7"
    assert (table(game).turn, character_state(game, edith).effects, character_state(game, edith).fell_at) == (
        78,
        {"focus": 83},
        78,
    )
    assert "from 1 to 90" in refused(game.do, calendar.set_date, "day", 91)


def test_a_campaign_that_enters_no_mode_rolls_nothing_and_keeps_no_journey(game):
    wait(game, 3 * DAY)
    assert not game.campaign.table(Journey)


def test_what_is_pending_counts_down(game):
    edith, wulf = game.adventurer(), game.adventurer("Wulf")
    game.do(lights.light, game.give(edith, "torches"))
    set_character_state(game, game.follower(edith, "laborer"), wage=5, owed=15)
    set_character_state(game, wulf, fell_at=0, fed_until=DAY, slept_until=DAY, effects={"focus": 9})
    underground(game)
    game.do(clock.wait, 2)
    assert pending(game) == [
        "Wulf dies in 4 turns",
        "Wandering monsters in 1 turn",
        "A light goes out in 4 turns",
        "An effect ends in 7 turns",
        "Yet to eat: Edith",
        "Yet to sleep: Edith",
        "Wages due: 15 crowns",
    ]


def test_each_days_end_and_each_party_rest_reach_the_other_subjects(game):
    heard, happenings = [], game.system.happenings
    assert happenings.party_rests is upkeep.after_rest
    listening = replace(
        happenings,
        day_ends=tuple(lambda play, rule=rule: heard.append(rule) or () for rule in happenings.day_ends),
        party_rests=lambda play, kind: heard.append(kind) or (),
    )
    game.system = replace(game.system, happenings=listening)
    wait(game, DAY)
    edith, _ = game.adventurer(), game.adventurer("Wulf")
    game.do(resting.rest, edith, answers=[Adjust("alone", 1), "short"])
    game.do(resting.rest, answers=["short"])
    game.do(resting.rest, answers=["long", "none", "none"])
    assert heard == [upkeep.day_ends, storefronts.day_ends, infection.day_ends, "short", "long"]
