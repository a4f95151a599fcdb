"""Xp comes only from treasure that is brought into a settlement, and from each crown once."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.gear import caches
from crowns_desktop.systems.crowns.party import heirs, together
from crowns_desktop.systems.crowns.referee.journey import modes
from crowns_desktop.systems.crowns.referee.settlements import selling, towns
from crowns_desktop.systems.crowns.trade import market, money, treasure, treasure_xp, vehicles
from tests.helpers import Game, at, refused
from tests.systems.crowns.referee.settlements.places import settle
from tests.systems.crowns.town import carry_off, find_crowns, set_campaign_state


class Expedition(Game):
    """Edith has left Ashford with 300 crowns of her own."""

    def __init__(self):
        super().__init__()
        self.edith = self.adventurer(coins=300)
        self.town = settle(self, size=1)
        self.do(towns.set_out)

    def come_home(self):
        """The xp that arriving gives."""
        before = sum(one.xp for one in self.campaign.adventurers)
        self.by_chance(towns.arrive, self.town)
        return sum(one.xp for one in self.campaign.adventurers) - before

    def coin_tiles(self, owner):
        return [item.id for item in self.campaign.items_of(owner) if item.kind == "coins"]

    def find_art(self):
        self.do(treasure.find, answers=["art", Adjust("tier", 1), 1])
        return self.campaign.items_of(None)[-1].id

    def loaded_cache(self):
        """On the ground, with 600 crowns and art worth 250."""
        cache = self.give(self.edith, "lockable-cache")
        self.do(moves.drop, cache)
        self.do(moves.move, self.find_art(), at(cache, "contents"))
        self.do(moves.move, find_crowns(self, 600), at(cache, "contents", 1))
        return cache


@pytest.fixture
def game():
    return Expedition()


@pytest.mark.parametrize("cleared", [False, True])
def test_treasure_left_behind_gives_no_xp(game, cleared):
    find_crowns(game, 3000)
    game.find_art()
    if cleared:
        game.do(tiles.clear_ground)
    game.do(towns.arrive, game.town)
    assert (treasure_xp.awaiting_xp(game.campaign), game.who(game.edith).xp) == (0, 0)


def test_what_does_not_fit_counts_only_on_the_trip_that_fetches_it(game):
    carry_off(game, game.edith, 3000)
    assert (game.who(game.edith).coins, game.come_home()) == (2100, 1800)
    game.by_chance(money.transfer, game.edith, False, True)
    game.do(towns.set_out)
    game.do(moves.give, *game.coin_tiles(None), game.edith)
    assert game.come_home() == 1200


def test_a_find_that_is_picked_up_and_dropped_again_stays_behind(game):
    carry_off(game, game.edith, 400)
    for tile in game.coin_tiles(game.edith)[:2]:
        game.do(moves.drop, tile)
    assert game.come_home() == 0


def test_crowns_from_home_give_no_xp_for_being_dropped_and_picked_up(game):
    find_crowns(game, 3000)
    (own,) = game.coin_tiles(game.edith)
    game.do(moves.drop, own)
    game.do(moves.give, own, game.edith)
    assert game.come_home() == 0


def test_crowns_from_home_that_are_left_behind_cost_no_xp(game):
    game.do(moves.drop, *game.coin_tiles(game.edith))
    carry_off(game, game.edith, 500)
    assert game.come_home() == 500


@pytest.mark.parametrize("fund", [False, True])
def test_crowns_give_xp_once_though_banked_withdrawn_and_carried_out_again(game, fund):
    carry_off(game, game.edith, 500)
    assert game.come_home() == 500
    game.by_chance(money.transfer, game.edith, fund, True)
    game.by_chance(money.transfer, game.edith, fund, False)
    game.do(towns.set_out)
    game.do(moves.drop, tile := game.coin_tiles(game.edith)[0])
    game.do(moves.give, tile, game.edith)
    assert game.come_home() == 0


def test_crowns_spent_on_the_way_come_out_of_the_find(game):
    carry_off(game, game.edith, 500)
    game.do(characters.set_coins, game.edith, 650)
    assert game.come_home() == 350


def test_crowns_spent_at_home_before_the_sharing_keep_their_xp(game):
    carry_off(game, game.edith, 500)
    game.do(towns.arrive, game.town, answers=["later"])
    carry_off(game, game.edith, 100)
    game.do(market.buy, card("light-armor"), game.edith)
    game.by_chance(money.transfer, game.edith, False, True)
    assert game.come_home() == 600


@pytest.mark.parametrize(("status", "xp"), [("active", 400), ("dead", 0)])
def test_what_an_animal_hauls_counts_if_it_gets_home(game, status, xp):
    horse = game.follower(game.edith, "horse")
    carry_off(game, horse, 400)
    game.do(characters.set_status, horse, status)
    assert game.come_home() == xp


def test_a_find_is_followed_from_hand_to_hand(game):
    wulf = game.adventurer("Wulf")
    carry_off(game, game.edith, 500)
    game.do(together.share_crowns)
    game.do(characters.set_status, wulf, "dead")
    assert treasure_xp.awaiting_xp(game.campaign) == 100
    game.do(heirs.bequeath, wulf, answers=[game.edith])
    assert game.come_home() == 500


@pytest.mark.parametrize(("dragged", "xp"), [(True, 850), (False, 0)])
def test_a_cache_counts_if_it_is_dragged_home(game, dragged, xp):
    cache = game.loaded_cache()
    if dragged:
        game.do(caches.drag, cache, game.edith)
    assert (game.come_home(), game.come_home()) == (xp, 0)


def test_a_cache_on_the_partys_cart_counts_once(game):
    cache = game.loaded_cache()
    game.do(tiles.add, vehicles.vehicle(card("cart")), game.edith, at(None, "ground"))
    game.do(vehicles.load_or_unload, cache)
    assert game.come_home() == 850
    game.do(caches.drag, cache, game.edith)
    assert (game.who(game.edith).xp, game.come_home()) == (850, 0)


def test_crowns_counted_on_the_referees_word_do_not_count_again(game):
    game.do(towns.arrive, game.town)
    heap = find_crowns(game, 500)
    game.do(treasure_xp.bring_home, answers=[Adjust("coins", 300), "ok"])
    game.do(moves.give, heap, game.edith)
    assert (game.who(game.edith).xp, game.come_home()) == (300, 200)


def test_a_find_whose_size_is_corrected_counts_as_corrected(game):
    game.do(tiles.edit, heap := find_crowns(game, 30), coins=300)
    game.do(moves.give, heap, game.edith)
    assert game.come_home() == 300


def test_treasure_from_a_shop_gives_no_xp(game):
    game.come_home()
    game.do(market.buy, Card(name="Idol", kind="treasure", dots=0, price=200), game.edith)
    (idol,) = game.campaign.items_of(game.edith)
    game.do(selling.sell, idol.id, game.edith, answers=["special"])
    assert (game.who(game.edith).coins, game.come_home()) == (300, 0)


def test_no_xp_is_given_outside_a_settlement(game):
    carry_off(game, game.edith, 500)
    assert "not in a settlement" in refused(game.do, treasure_xp.bring_home)
    assert "not in a settlement" in refused(game.do, treasure_xp.squander, game.edith)


def test_with_no_settlements_named_the_journey_says_when_the_party_is_home():
    game = Game()
    edith = game.adventurer()
    game.by_chance(modes.go, "dungeon")
    carry_off(game, edith, 500)
    assert "Journey screen" in refused(game.do, treasure_xp.bring_home)
    game.do(modes.go, "settlement", answers=["ok"])
    assert game.who(edith).xp == 500


def test_a_file_that_gives_only_the_total_found_counts_what_is_not_on_the_ground(game):
    find_crowns(game, 3000)
    carry_off(game, game.edith, 200)
    set_campaign_state(game, found_in=None)
    assert game.come_home() == 200


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.sampled_from(["find", "give", "drop", "pack", "drag", "share", "home"]), st.integers(1, 900)))
)
def test_however_crowns_are_shuffled_each_gives_one_xp_when_all_are_home(steps):
    game, found = Expedition(), 0
    wulf, cache = game.adventurer("Wulf"), game.give(game.edith, "lockable-cache")

    def come_home():
        game.do(towns.arrive, game.town, answers=["later"] if treasure_xp.awaiting_xp(game.campaign) > 1 else [])

    for step, number in steps:
        heaps = sorted(key for key, item in game.campaign.items.items() if item.kind == "coins")
        heap, who = heaps[number % len(heaps)] if heaps else cache, (game.edith, wulf)[number % 2]
        with suppress(Refusal):
            match step:
                case "find":
                    find_crowns(game, number)
                    found += number
                case "give":
                    game.do(moves.give, heap, who)
                case "drop":
                    game.do(moves.drop, heap)
                case "pack":
                    game.do(moves.move, heap, at(cache, "contents", number % 3))
                case "drag":
                    game.do(caches.drag, cache, who)
                case "share":
                    game.do(together.share_crowns)
                case "home":
                    come_home()
                    game.do(towns.set_out)
        assert treasure_xp.awaiting_xp(game.campaign) <= found
    come_home()
    while heaps := [item.id for item in game.campaign.items.values() if item.kind == "coins"]:
        for one in (game.edith, wulf):
            if game.who(one).coins:
                game.by_chance(money.transfer, one, True, True)
        if heaps[0] in game.campaign.items:
            game.do(moves.give, heaps[0], wulf)
    assert treasure_xp.awaiting_xp(game.campaign) == found
