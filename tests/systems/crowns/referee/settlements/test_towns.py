from crowns_desktop.engine import record_edits
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.place import whereabouts
from crowns_desktop.systems.crowns.place.records import Holding, Settlement
from crowns_desktop.systems.crowns.referee.settlements import passage, towns
from crowns_desktop.systems.crowns.trade import services
from crowns_desktop.systems.crowns.views import settlements_page
from crowns_desktop.views.pages import words_on
from tests.systems.crowns.referee.settlements.places import own, services_of, settle
from tests.systems.crowns.town import carry_off, table


def test_every_size_has_a_store_and_a_bank_comes_with_medium_size(game):
    found = [services_of(game, settle(game, size=size)) for size in range(3)]
    assert [("store" in one, "bank" in one) for one in found] == [(True, False), (True, True), (True, True)]


def test_growing_adds_only_the_new_sizes_services_and_shrinking_takes_none(game):
    town = settle(game, services=("dock", "store"))
    game.do(towns.resize, town, 1)
    assert services_of(game, town) == ("store", "bank", "dock", "smith", "stable", "temple")
    game.do(towns.resize, town, 0)
    game.do(towns.toggle_service, town, "dock")
    assert services_of(game, town) == ("store", "bank", "smith", "stable", "temple")


def test_arriving_shares_the_xp_once_and_leaves_the_last_place(game, edith):
    party = [edith, game.adventurer("Wulf"), game.adventurer("Ida")]
    first, second = settle(game), settle(game, "Wick")
    carry_off(game, edith, 1000)
    game.do(towns.arrive, second, answers=["ok"])
    assert [one.name for one in game.campaign.in_order(Settlement) if one.here] == ["Wick"]
    game.do(towns.arrive, first)
    assert [game.who(one).xp for one in party] == [333] * 3


def test_the_xp_can_wait_and_too_little_to_share_asks_nothing(game, edith):
    town = settle(game)
    game.adventurer("Wulf")
    carry_off(game, edith, 1)
    game.do(towns.arrive, town)
    carry_off(game, edith, 49)
    game.do(towns.arrive, town, answers=["later"])
    assert (game.who(edith).xp, table(game).found_coins) == (0, 50)


def test_setting_out_puts_the_clock_in_the_wilds(game):
    settle(game)
    game.do(towns.set_out)
    assert (services.here(game.campaign), whereabouts.mode(game.campaign)) == (None, "wilderness")


def test_passage_leaves_one_settlement_and_arrives_in_another(game, edith):
    settle(game, size=1)
    wick = settle(game, "Wick")
    game.do(passage.travel, card("cart"), edith, answers=["ok", (3, 4), 1, wick])
    assert (services.here(game.campaign).name, game.who(edith).coins) == ("Wick", 95)


def test_paper_lists_services_and_property_and_a_deleted_settlement_takes_its_property(game, edith):
    assert settlements_page.on_paper(game.campaign) == []
    town = settle(game)
    own(game, town, "smith", edith, days_to_build=3)
    words = words_on(settlements_page.on_paper(game.campaign)[0].boxes[0])
    assert ("General store Inn" in words, "opens in 3 days" in words, "Temple" in words) == (True, True, False)
    game.do(record_edits.delete, Settlement, town)
    assert game.campaign.in_order(Holding) == []
