import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.model.values import replace
from tests.helpers import at, refused


def coin_tiles(game, owner):
    return [item for item in game.campaign.items_of(owner) if item.kind == "coins"]


def amounts(game, owner):
    return sorted((tile.coins for tile in coin_tiles(game, owner)), reverse=True)


@pytest.mark.parametrize(("coins", "on_tiles"), [(100, []), (101, [1]), (300, [200]), (301, [200, 1])])
def test_coins_past_the_purse_become_tiles(game, coins, on_tiles):
    assert amounts(game, game.adventurer(coins=coins)) == on_tiles


def test_a_follower_has_no_free_purse(game):
    lackey = game.follower(game.adventurer(), "torchbearer")
    game.do(characters.set_coins, lackey, 1)
    assert amounts(game, lackey) == [1]


def test_spending_empties_the_lightest_tile_and_leaves_the_other_in_place(game):
    edith = game.adventurer(coins=350)
    full = max(coin_tiles(game, edith), key=lambda tile: tile.coins)
    game.do(moves.move, full.id, at(edith, "worn"))
    game.do(characters.set_coins, edith, 250)
    assert coin_tiles(game, edith) == [replace(full, coins=150, place=at(edith, "worn"))]


def test_coins_with_no_slot_go_to_the_ground_in_one_heap(game):
    edith = game.adventurer()
    play = game.do(characters.set_coins, edith, 5000)
    assert (game.who(edith).coins, amounts(game, edith), amounts(game, None)) == (2100, [200] * 10, [2900])
    assert play.notices == ["2,900 crowns go to the ground. Edith has no slot for them."]


def test_a_heap_is_picked_up_as_far_as_it_fits(game):
    game.adventurer(coins=5000)
    wulf = game.adventurer("Wulf")
    game.do(moves.give, coin_tiles(game, None)[0].id, wulf)
    assert (game.who(wulf).coins, amounts(game, None)) == (2100, [800])


def test_a_dropped_tile_takes_its_coins_along(game):
    edith = game.adventurer(coins=250)
    game.do(moves.drop, coin_tiles(game, edith)[0].id)
    assert (game.who(edith).coins, amounts(game, None)) == (100, [150])
    assert game.log[-1].title == "Edith drops 150 crowns"


def test_a_gift_of_coins_fills_the_purse_first(game):
    edith, wulf = game.adventurer(coins=150), game.adventurer("Wulf", coins=10)
    game.do(moves.give, coin_tiles(game, edith)[0].id, wulf)
    assert (game.who(edith).coins, game.who(wulf).coins, dict(game.campaign.items)) == (100, 60, {})


def test_someone_with_no_free_slot_takes_only_coins_that_fit(game):
    edith, wulf = game.adventurer(coins=350), game.adventurer("Wulf", coins=2050)
    light, full = sorted(coin_tiles(game, edith), key=lambda tile: tile.coins)
    assert refused(game.do, moves.give, full.id, wulf) == "Wulf has no room for Crowns: it needs a free slot."
    game.do(moves.give, light.id, wulf)
    assert (game.who(edith).coins, game.who(wulf).coins) == (300, 2100)


def test_removing_a_coin_tile_spends_it_and_renaming_does_not(game):
    edith = game.adventurer(coins=250)
    (tile,) = coin_tiles(game, edith)
    game.do(tiles.edit, tile.id, name="Loot")
    assert (game.who(edith).coins, game.names(edith)) == (250, ["Loot"])
    game.do(tiles.remove, tile.id)
    assert (game.who(edith).coins, game.names(edith)) == (100, [])
