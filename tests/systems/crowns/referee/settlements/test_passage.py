import pytest

from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.party import resuming
from crowns_desktop.systems.crowns.referee.journey import travel
from crowns_desktop.systems.crowns.referee.settlements import passage
from crowns_desktop.systems.crowns.trade import market, services
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, HOUR, WATCH
from tests.systems.crowns.referee.journey.going import FAIR
from tests.systems.crowns.referee.settlements.places import settle
from tests.systems.crowns.town import character_state, conditions, set_character_state, set_tracks, table

QUIET, ENCOUNTER, TINKER = 1, 6, 1


def company(game, count):
    for at in range(count):
        game.adventurer(f"Rider {at}")


def test_six_people_fill_two_carts_and_pay_six_fares(game, edith):
    company(game, 5)
    game.do(passage.travel, card("cart"), edith, answers=["ok"])
    assert game.who(edith).coins == 70
    assert "One carries 4, so it takes 2." in game.asked[0].text
    assert not game.asked[0].accepts(Adjust("riders", 5))


@pytest.mark.parametrize(("vehicle", "fares"), [("cart", 2 * 5), ("riverboat", 3 * 10)])
def test_a_cache_is_paid_for_and_so_is_a_horse_that_cannot_walk(game, edith, vehicle, fares):
    game.give(edith, "lockable-cache")
    game.follower(edith, "horse")
    game.do(passage.travel, card(vehicle), edith, answers=["ok"])
    assert game.who(edith).coins == 100 - fares


def test_passengers_sleep_aboard_and_buy_the_meals_that_they_lack(game, edith):
    set_tracks(game, edith, rations=2, bedroll=3)
    game.do(passage.travel, card("cart"), edith, answers=[Adjust("days", 2), "ok", "ok", "ok"])
    assert "Days of food, of the 2 needed: Edith 1." in game.asked[1].text
    assert (game.who(edith).coins, table(game).turn, conditions(game, edith)) == (100 - 35 - 5, 2 * DAY + WATCH, [])


def test_a_passage_stopped_in_its_first_hour_counts_no_night_as_slept(game, edith):
    settle(game, size=1)
    set_character_state(game, edith, banked=100)
    game.do(passage.travel, card("cart"), edith, answers=[Adjust("days", 10), "ok", FAIR, ENCOUNTER, 1, TINKER])
    assert (table(game).turn, character_state(game, edith).slept_until) == (HOUR, 0)


def test_a_stopped_passage_carries_on_to_its_end_for_the_same_fare(game, edith):
    settle(game, size=1)
    wick = settle(game, "Wick")
    game.do(passage.travel, card("cart"), edith, answers=["ok", FAIR, ENCOUNTER, 1, TINKER])
    game.do(resuming.carry_on, answers=[wick])
    assert (services.here(game.campaign).name, table(game).turn, game.who(edith).coins) == ("Wick", WATCH, 95)


def test_the_partys_own_cart_has_only_its_four_places(game, edith):
    company(game, 5)
    set_character_state(game, edith, banked=400)
    game.do(market.buy_vehicle, card("cart"), edith)
    game.do(travel.travel_on, answers=[Adjust("pace", 2), "ok", FAIR, QUIET])
    assert "The party is 2 places short." in game.asked[1].text
