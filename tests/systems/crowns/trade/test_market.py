import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.gear import enchanting
from crowns_desktop.systems.crowns.party import heirs
from crowns_desktop.systems.crowns.referee.settlements import selling
from crowns_desktop.systems.crowns.trade import market, money
from tests.helpers import at, refused, store
from tests.systems.crowns.town import character_state, set_campaign_state, set_character_state, table


@pytest.fixture
def edith(game):
    return game.adventurer(coins=100)


def made(game, who, entry, make="", **changes):
    return game.give(who, entry, traits=enchanting.made_as(card(entry), make).traits, **changes)


def stall(game, who, title):
    stalls = store(game.system, game.campaign, game.who(who), "market").stalls
    return {ware.name: ware for ware in next(one for one in stalls if one.title == title).wares}


def test_a_purchase_lands_in_the_slot_clicked(game, edith):
    game.do(game.system.buy_card, card("lantern"), edith, at(edith, "pack", 2, 1))
    assert [item.place for item in game.campaign.items_of(edith)] == [at(edith, "pack", 2, 1)]
    assert game.who(edith).coins == 50


def test_paying_takes_the_purse_then_the_bank_then_asks_for_the_fund(game, edith):
    set_character_state(game, edith, banked=30)
    assert (
        refused(game.do, market.buy, card("light-armor"), edith) == "Light armor costs 150 crowns, and Edith has 130."
    )
    set_campaign_state(game, fund=25)
    game.do(market.buy, card("light-armor"), edith, answers=["ok"])
    assert (game.who(edith).coins, character_state(game, edith).banked, table(game).fund) == (0, 0, 5)
    assert game.log[-2].title == "Edith draws 30 crowns from the bank and 20 crowns from the party’s fund"


def test_what_has_no_price_or_is_made_to_order_is_not_on_the_shelves(game, edith):
    assert "not for sale" in refused(game.do, market.buy, card("grimoire-fireball"), edith)
    assert {"Noble clothes", "Master instrument"} <= stall(game, edith, "Commission").keys() - stall(game, edith, "Buy")


def test_a_follower_shops_with_the_leaders_purse_and_an_animal_gets_a_sheet(game, edith):
    lackey = game.follower(edith, "laborer")
    game.do(market.buy, card("horse"), lackey)
    assert (game.who(edith).coins, [one.role for one in game.campaign.followers_of(edith)]) == (0, ["laborer", "horse"])


@pytest.mark.parametrize(
    ("entry", "make", "marked", "answers", "price"),
    [
        ("rope", "", 0, [], 12),
        ("dagger", "silver", 0, [], 50),
        ("dagger", "vorpal", 0, ["special"], 400),
        ("dagger", "vorpal", 0, ["store"], 40),
        ("grimoire-fireball", "", 0, ["special", 4], 400),
        ("grimoire-fireball", "", 2, ["special", 4], 100),
        ("grimoire-fireball", "", 2, ["store", 4], 10),
        ("potion-focus", "", 0, ["special", 3], 150),
    ],
)
def test_gear_sells_for_half_and_magic_for_what_its_buyer_pays(game, edith, entry, make, marked, answers, price):
    item = made(game, edith, entry, make, marked=marked)
    game.do(selling.sell, item, edith, answers=answers)
    assert (game.who(edith).coins, item in game.campaign.items) == (100 + price, False)


def test_nobody_buys_an_empty_potion(game, edith):
    assert "Nobody" in refused(game.do, selling.sell, game.give(edith, "potion-focus", marked=3), edith)


def test_takings_that_cannot_be_carried_go_to_the_bank(game, edith):
    game.do(selling.sell, made(game, edith, "heavy-armor", "masterwork"), edith)
    assert (game.who(edith).coins, character_state(game, edith).banked) == (2100, 2000)


@pytest.mark.parametrize(
    ("entry", "make", "price"),
    [("sling", "", 1), ("heavy-weapon", "", 4), ("heavy-weapon", "masterwork", 80), ("improvised-weapon", "", 1)],
)
def test_a_dot_is_repaired_for_a_tenth_of_the_price(game, edith, entry, make, price):
    item = made(game, edith, entry, make, marked=2)
    game.do(market.repair, item, edith)
    assert (game.who(edith).coins, game.item(item).marked) == (100 - price, 1)


@pytest.mark.parametrize(("entry", "make"), [("torches", ""), ("rope", ""), ("arrows", ""), ("dagger", "vorpal")])
def test_only_plain_arms_and_armor_are_repaired(game, edith, entry, make):
    assert "Only weapons" in refused(game.do, market.repair, made(game, edith, entry, make, marked=1), edith)


def test_ammunition_is_refilled_for_the_price_of_a_fresh_lot(game, edith):
    arrows = game.give(edith, "arrows", marked=2)
    game.do(stall(game, edith, "Repair")["Arrows"].actions[0].rule)
    assert (game.item(arrows).marked, game.who(edith).coins) == (0, 90)
    assert "no refilling" in refused(game.do, market.restock, arrows, edith)


def test_a_vehicle_costs_a_hundred_fares_stands_on_the_ground_and_can_be_sold(game, edith):
    set_character_state(game, edith, banked=400)
    game.do(market.buy_vehicle, card("cart"), edith)
    assert (game.names(None), game.who(edith).coins, character_state(game, edith).banked) == (["Cart"], 0, 0)
    game.do(stall(game, edith, "Sell")["Cart"].actions[0].rule)
    assert (game.names(None), game.who(edith).coins) == ([], 250)


def test_the_bank_takes_crowns_and_gives_back_no_more_than_can_be_carried(game, edith):
    set_character_state(game, edith, banked=5000)
    game.do(money.transfer, edith, False, True, answers=[Adjust("n", 60), "ok"])
    assert (game.who(edith).coins, character_state(game, edith).banked) == (40, 5060)
    game.do(money.transfer, edith, False, False, answers=["ok"])
    assert (game.who(edith).coins, character_state(game, edith).banked) == (2100, 3000)
    assert "no free slot" in refused(game.do, money.transfer, edith, False, False)


def test_the_fund_and_the_vault_are_the_whole_partys(game, edith):
    wulf, rope = game.adventurer("Wulf"), game.give(edith, "rope")
    game.do(money.transfer, edith, True, True, answers=["ok"])
    game.do(money.store, rope)
    assert (game.names(edith), game.names(None, "ground")) == ([], [])
    game.do(money.transfer, wulf, True, False, answers=[Adjust("n", 30), "ok"])
    game.do(stall(game, wulf, "Bank")["Rope, 30 ft"].actions[0].rule)
    assert (game.who(wulf).coins, table(game).fund, game.names(wulf)) == (30, 70, ["Rope, 30 ft"])


def test_crowns_handed_to_a_follower_become_a_tile(game, edith):
    lackey = game.follower(edith, "laborer")
    game.do(money.hand_over, edith, answers=[Adjust("amount", 25), "ok"])
    assert (game.who(edith).coins, [item.coins for item in game.campaign.items_of(lackey)]) == (75, [25])


def test_an_heir_takes_coins_savings_gear_and_followers_but_no_conditions_or_xp(game, edith):
    wulf, horse = game.adventurer("Wulf", coins=5), game.follower(edith, "horse")
    for entry in ("maul", "wounded"):
        game.give(edith, entry)
    set_character_state(game, edith, banked=70)
    game.do(characters.set_xp, edith, 900)
    game.do(characters.set_status, edith, "dead")
    game.do(heirs.bequeath, edith, answers=[wulf])
    assert (game.who(wulf).coins, character_state(game, wulf).banked, game.who(wulf).xp) == (105, 70, 0)
    assert (game.names(wulf), game.names(edith), game.who(horse).leader) == (["Maul", "Crowns"], ["Wounded"], wulf)
    assert (game.who(edith).coins, character_state(game, edith).banked) == (0, 0)


def test_a_replacement_adventurer_is_rolled_to_inherit(game, edith):
    set_character_state(game, edith, banked=70)
    game.do(characters.set_status, edith, "dead")
    heir = game.by_chance(heirs.bequeath, edith).focus
    assert (heir != edith, game.who(heir).status, character_state(game, heir).banked) == (True, "active", 70)
