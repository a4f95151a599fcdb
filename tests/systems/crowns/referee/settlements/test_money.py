"""Where the party's money can be reached, and what used things sell for."""

import pytest

from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.gear import enchanting
from crowns_desktop.systems.crowns.referee.journey import modes
from crowns_desktop.systems.crowns.referee.settlements import selling, storefronts, towns
from crowns_desktop.systems.crowns.trade import hiring, market, money
from tests.helpers import refused
from tests.systems.crowns.referee.settlements.places import own, settle, stall, ware
from tests.systems.crowns.town import character_state, set_campaign_state, set_character_state, table


@pytest.fixture(params=["a town", "no settlements"])
def delver(request, game):
    """In a dungeon, with 1,300 crowns, and more in the bank and the fund."""
    who = game.adventurer(coins=1300)
    set_campaign_state(game, fund=5000)
    set_character_state(game, who, banked=5000)
    if request.param == "a town":
        settle(game, size=1)
    game.by_chance(modes.go, "dungeon")
    return who


@pytest.mark.parametrize("fund", [True, False])
@pytest.mark.parametrize("inward", [True, False])
def test_neither_fund_nor_bank_takes_or_gives_crowns_in_a_dungeon(game, delver, fund, inward):
    assert "not in a settlement" in refused(game.do, money.transfer, delver, fund, inward)


def test_nothing_is_paid_from_the_fund_stored_or_sold_in_a_dungeon(game, delver):
    lackey, rope = game.follower(delver, "laborer"), game.give(delver, "rope")
    set_character_state(game, lackey, owed=1301)
    assert "fund can be reached only in a settlement" in refused(game.do, hiring.pay_wages, lackey)
    assert "not in a settlement" in refused(game.do, money.store, rope)
    assert "not in a settlement" in refused(game.do, selling.sell, rope, delver)
    assert ware(game, delver, "Bank", "The party’s fund").faded


def test_the_market_shows_the_way_back_to_the_fund(game, delver):
    game.do(stall(game, delver, "Bank").wares[0].actions[0].rule)
    game.by_chance(money.transfer, delver, True, True)
    assert (table(game).fund, game.who(delver).coins) == (6300, 0)


def test_a_hamlet_with_no_bank_keeps_the_fund(game, edith):
    coins = game.who(edith).coins
    settle(game)
    game.by_chance(money.transfer, edith, True, True)
    assert table(game).fund == coins > 0


def test_profit_is_not_collected_in_the_wilds(game, edith):
    own(game, town := settle(game), "store", None, days_to_collect=3)
    game.do(towns.set_out)
    assert "not in a settlement" in refused(game.do, storefronts.collect, town)


@pytest.mark.parametrize(
    ("entry", "make", "answers", "prices"),
    [
        ("healing-salve", "", [], [40, 26, 13]),
        ("arrows", "silver", [], [50, 33, 16]),
        ("lantern", "", [], [25, 16, 8]),
        ("heavy-weapon", "", [], [20, 20, 20]),
        ("light-weapon", "vorpal", ["special"], [400, 266, 133]),
        ("light-weapon", "vorpal", ["store"], [40, 26, 13]),
        ("potion-focus", "", ["special", 3], [150, 100, 50]),
        ("grimoire-fireball", "", ["special", 4], [400, 200, 100]),
    ],
)
def test_a_sale_pays_for_clear_dots_unless_they_can_be_repaired_and_nothing_for_none(
    game, entry, make, answers, prices
):
    who, traits = game.adventurer(), enchanting.made_as(card(entry), make).traits
    for marked, price in enumerate(prices):
        before = game.who(who).coins
        game.do(selling.sell, game.give(who, entry, traits=traits, marked=marked), who, answers=answers)
        assert game.who(who).coins - before == price
    spent = game.give(who, entry, traits=traits, marked=3)
    assert "every dot is marked" in refused(game.do, selling.sell, spent, who)
    assert not stall(game, who, "Sell").wares


def test_the_market_shows_what_a_part_used_thing_fetches(game, edith):
    game.give(edith, "healing-salve", marked=2)
    salve = ware(game, edith, "Sell", "Healing salve")
    assert (salve.price, salve.text) == ("13c", "Half of 80c. Only 1 of its 3 dots is paid for.")


def test_nothing_bought_at_a_settled_storefront_sells_for_more(game):
    who, town = game.adventurer(), settle(game, size=2)
    set_character_state(game, who, banked=500_000)
    for sort in ("store", "smith", "temple", "tailor", "bank"):
        own(game, town, sort, who, profit=1000)
    homebrew = [Card(name="Odd", kind=kind, price=11) for kind in ("potion", "grimoire", "treasure")]
    homebrew.append(enchanting.made_as(card("light-weapon"), "vorpal"))
    goods = (one for cards in catalog.groups().values() for one in cards)
    goods = [one for one in goods if one.price and one.kind not in ("animal", "lodging", "transport")]
    for bought in (*homebrew, *goods, *market.commissions("silver"), *market.commissions("masterwork")):
        before, had = game.who(who).coins + character_state(game, who).banked, set(game.campaign.items)
        game.by_chance(market.buy, bought, who)
        (tile,) = (key for key, item in game.campaign.items.items() if key not in had and item.kind != "coins")
        game.by_chance(selling.sell, tile, who)
        assert game.who(who).coins + character_state(game, who).banked <= before, bought.name
        if game.who(who).coins:
            game.by_chance(money.transfer, who, False, True)
