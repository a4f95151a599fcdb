import pytest

from crowns_desktop.systems.crowns import traits
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.party.resting import rest
from crowns_desktop.systems.crowns.place.whereabouts import leave_town
from crowns_desktop.systems.crowns.referee.settlements import selling, towns
from crowns_desktop.systems.crowns.trade import hiring, market, money, temple, treasure
from tests.helpers import refused
from tests.systems.crowns.referee.settlements.places import own, settle, stall, ware
from tests.systems.crowns.town import character_state, keys, set_campaign_state, set_character_state


@pytest.mark.parametrize(
    ("title", "name", "service", "called"),
    [
        ("Buy", "Dagger", "store", "general store"),
        ("Buy", "Holy water", "temple", "temple"),
        ("Buy", "Silver holy symbol", "temple", "temple"),
        ("Buy", "Warhorse", "stable", "stable"),
        ("Commission", "Masterwork dagger", "smith", "smith"),
        ("Commission", "Silver dagger", "temple", "temple"),
        ("Commission", "Noble clothes", "tailor", "tailor"),
        ("Travel", "Inn", "inn", "inn"),
        ("Travel", "Cart", "stable", "stable"),
        ("Travel", "Riverboat", "dock", "dock"),
        ("Bank", "Edith’s savings", "bank", "bank"),
    ],
)
def test_a_ware_needs_its_service_and_says_so(game, edith, title, name, service, called):
    assert ware(game, edith, title, name).actions[0].label != "Not here"
    town = settle(game, services=())
    lacking = ware(game, edith, title, name)
    assert lacking.text == f"Ashford has no {called}."
    assert refused(game.do, lacking.actions[0].rule).startswith(f"{lacking.text} The referee can add")
    game.do(towns.toggle_service, town, service)
    assert ware(game, edith, title, name).actions[0].label != "Not here"


def test_in_the_wilds_the_market_is_shut_but_the_catalog_still_gives(game, edith):
    settle(game)
    game.do(leave_town)
    assert "not in a settlement" in stall(game, edith, "Buy").note
    assert "Put the party here" in refused(game.do, game.system.buy_card, card("dagger"), edith)
    assert "not in a settlement" in refused(game.do, hiring.hire, edith, "laborer")
    assert "not in a settlement" in refused(game.do, rest, edith, answers=["full"])
    game.do(game.system.add_card, card("dagger"), edith)
    game.do(stall(game, edith, "Buy").wares[0].actions[0].rule)
    game.do(game.system.buy_card, card("dagger"), edith)
    assert (game.names(edith), game.who(edith).coins) == (["Dagger"] * 2, 90)


@pytest.mark.parametrize(
    ("entry", "services", "buyers", "paid"),
    [
        ("grimoire-fireball", ("store",), ["store"], 20),
        ("grimoire-fireball", ("store", "temple"), ["special", "store"], 200),
        ("potion-healing", ("store", "temple", "bank"), ["store"], 10),
        ("potion-healing", ("nobles",), ["special"], 100),
    ],
)
def test_magic_sells_for_a_tenth_without_its_special_buyer(game, edith, entry, services, buyers, paid):
    settle(game, services=services)
    game.do(selling.sell, game.give(edith, entry), edith, answers=[buyers[0], 2])
    assert (keys(game.asked[0]), game.who(edith).coins) == (buyers, 100 + paid)


@pytest.mark.parametrize(("service", "buyer", "paid"), [("bank", "special", 50), ("temple", "store", 5)])
def test_treasure_fetches_its_worth_from_a_bank_but_not_a_temple(game, edith, service, buyer, paid):
    settle(game, services=("store", service))
    game.do(game.system.add_card, treasure.card_of("art", [traits.Piece(name="Idol", value=50)]), edith)
    game.do(ware(game, edith, "Sell", "Idol").actions[0].rule, answers=[buyer])
    assert game.who(edith).coins == 100 + paid


def test_repairs_need_a_store_or_a_smith_and_identifying_a_temple(game, edith):
    town = settle(game, services=())
    maul, book = game.give(edith, "maul", marked=1), game.give(edith, "grimoire-fear", traits={"unidentified": True})
    assert "no general store or smith" in refused(game.do, market.repair, maul, edith)
    assert "no temple" in refused(game.do, temple.identify_at_temple, book, edith)
    game.do(towns.toggle_service, town, "smith")
    game.do(market.repair, maul, edith)
    assert game.who(edith).coins == 96


def test_savings_are_spent_only_where_there_is_a_bank(game, edith):
    town = settle(game)
    set_character_state(game, edith, banked=100)
    assert "only where there is a bank" in refused(game.do, market.buy, card("light-armor"), edith)
    game.do(money.transfer, edith, True, True, answers=["ok"])
    game.do(towns.resize, town, 1)
    game.do(market.buy, card("lantern"), edith)
    assert character_state(game, edith).banked == 50


@pytest.mark.parametrize(("size", "most"), [(0, 2), (1, 3), (2, 6)])
def test_hiring_takes_its_size_from_the_settlement(game, edith, size, most):
    settle(game, size=size)
    game.do(hiring.hire, edith, "laborer", answers=[3, "0"])
    assert (game.asked[0].controls, max(map(int, keys(game.asked[1])))) == ((), most)


def test_a_hamlet_is_too_small_for_a_knight(game, edith):
    settle(game)
    assert "too small" in refused(game.do, ware(game, edith, "Hire", "Knight").actions[0].rule)


def test_a_full_rest_offers_only_what_the_place_has(game, edith):
    settle(game)
    set_campaign_state(game, fund=1000)
    game.give(edith, "grimoire-fear", traits={"unidentified": True})
    game.do(rest, edith, answers=["full", "ok", "done"])
    assert keys(game.asked[-1]) == ["research", "hire", "spree", "done"]
    assert "no smith or temple or tailor" in game.asked[-1].text


def test_sleep_offers_beds_only_at_an_inn_and_a_settled_one_charges_half(game, edith):
    own(game, town := settle(game), "inn", edith, profit=60)
    game.do(rest, edith, answers=["sleep", "inn"])
    assert game.who(edith).coins == 97
    game.do(towns.toggle_service, town, "inn")
    game.do(rest, edith, answers=["sleep", "outside", 1])
    assert (keys(game.asked[1]), game.asked[1].text) == (["outside"], "No beds for hire. Ashford has no inn.")


def test_a_settled_storefront_halves_only_its_own_service_in_its_own_town(game, edith):
    own(game, settle(game, size=1), "store", edith, profit=60)
    game.do(market.buy, card("rope"), edith)
    game.do(market.repair, game.give(edith, "maul", marked=1), edith)
    game.do(market.buy, card("holy-water"), edith)
    assert game.who(edith).coins == 100 - 13 - 2 - 30
    game.do(towns.arrive, settle(game, "Wick"))
    assert ware(game, edith, "Buy", "Dagger").price == "10c"
