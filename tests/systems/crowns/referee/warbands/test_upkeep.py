"""Forming, paying, equipping, training and resting a warband."""

import pytest

from crowns_desktop.engine.questions import OK
from crowns_desktop.systems.crowns.referee.warbands import equipment, forming, training, upkeep
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from crowns_desktop.systems.crowns.state import campaign_state, set_campaign_state, set_character_state
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.vocabulary.durations import DAY
from tests.helpers import refused
from tests.systems.crowns.fights import arrange, on, teach
from tests.systems.crowns.referee.warbands.armies import band, days_pass, enemy, warband


def banker(game, crowns):
    who = game.adventurer()
    arrange(game, set_character_state, who, banked=crowns)
    return who


def test_forming_takes_100_crowns_and_a_wil_save(game):
    who = game.adventurer(coins=100)
    game.do(forming.form, who, answers=[10, (3, 4)])
    (new,) = game.campaign.in_order(Warband)
    assert (new.resolve, new.morale, new.arm.damage, new.upkeep, new.leader) == (7, 9, "d6", 500, who)
    assert game.who(who).coins == 0
    assert "costs 100 crowns" in refused(game.do, forming.form, who)


@pytest.mark.parametrize(("answers", "left", "bands"), [(["yes", (1, 1)], 0, 1), (["no"], 200, 0)])
def test_200_more_makes_up_for_a_failed_save(game, answers, left, bands):
    who = game.adventurer(coins=300)
    game.do(forming.form, who, answers=[11, *answers])
    assert (game.who(who).coins, len(game.campaign.in_order(Warband))) == (left, bands)


@pytest.mark.parametrize(("rank", "needs"), [(1, 12), (2, 15)])
def test_inspiring_helps_to_form_one(game, rank, needs):
    who = game.adventurer(coins=100)
    teach(game, who, "inspiring", rank)
    game.do(forming.form, who, answers=[needs + 1])
    assert f"Roll {needs} or less" in game.asked[0].text


def test_the_clock_brings_pay_day_after_a_week(game):
    ours = warband(game)
    enemy(game)
    game.by_chance(clock.wait, 6 * DAY)
    assert upkeep.due(game.campaign) == 0
    game.by_chance(clock.wait, DAY)
    assert upkeep.due(game.campaign) == band(game, ours).owed == 500


def test_pay_is_offered_when_it_falls_due(game):
    warband(game, leader=banker(game, 500))
    days_pass(game, 7, ["yes"])
    assert upkeep.due(game.campaign) == 0


def test_the_partys_fund_can_pay(game):
    ours = warband(game, owed=500, leader=game.adventurer(coins=100))
    assert "500 crowns" in refused(game.do, upkeep.pay, ours)
    arrange(game, set_campaign_state, fund=450)
    game.do(upkeep.pay, ours, answers=[OK])
    assert (band(game, ours).owed, campaign_state(game.campaign).fund) == (0, 50)


@pytest.mark.parametrize(("how", "state", "loyal"), [("desert", "deserted", True), ("mutiny", "ready", False)])
def test_each_day_unpaid_brings_a_mor_save(game, how, state, loyal):
    ours = warband(game, owed=500)
    days_pass(game, 3, [9, 10, how])
    assert (band(game, ours).state, band(game, ours).ours, upkeep.due(game.campaign)) == (state, loyal, 0)


@pytest.mark.parametrize(("entry", "price"), [("bow", 800), ("shield", 400), ("heavy-armor", 8000), ("horse", 2000)])
def test_equipment_is_twenty_times_the_price(game, entry, price):
    ours = warband(game, leader=banker(game, price))
    game.do(equipment.equip, ours, answers=[entry])
    assert f"pays {price:,} crowns" in game.log[-1].text
    assert "costs" in refused(game.do, equipment.equip, ours, answers=["polearm"])


def test_one_armor_replaces_the_other(game):
    ours = warband(game, gear=("light-armor", "shield"))
    game.do(equipment.equip, ours, answers=[on("free"), "heavy-armor"])
    assert band(game, ours).gear == ("shield", "heavy-armor")


def test_a_week_of_training_makes_veterans(game):
    ours = warband(game)
    game.do(training.begin, ours, "training")
    days_pass(game, 6)
    assert not band(game, ours).veteran
    days_pass(game, 1)
    assert (band(game, ours).morale, band(game, ours).upkeep, band(game, ours).owed) == (12, 750, 500)


def test_siege_gear_takes_two_weeks_and_slows_even_horses(game):
    theirs = enemy(game, gear=("horse",))
    game.do(training.begin, theirs, "siege")
    days_pass(game, 13)
    assert training.miles_a_watch(band(game, theirs)) == 9
    days_pass(game, 1)
    assert training.miles_a_watch(band(game, theirs)) == 3


@pytest.mark.parametrize(
    ("kind", "answers", "after"),
    [("short", [(2, 3)], (5, "routed", 1)), ("long", [], (8, "ready", 1)), ("full", [], (8, "ready", 0))],
)
def test_rests_work_as_for_individuals(game, kind, answers, after):
    ours, theirs = warband(game, resolve=0, state="routed", injured=1), enemy(game, resolve=1)

    def rest(play):
        play.name = "rest"
        yield from upkeep.after_rest(play, kind)

    game.do(rest, answers=answers)
    assert (band(game, ours).resolve, band(game, ours).state, band(game, ours).injured) == after
    assert band(game, theirs).resolve == 1
