from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.model.values import MAX_AMOUNT, replace
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.referee.generators import hoards
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.trade import treasure
from tests.helpers import Game
from tests.systems.crowns.referee.settlements.places import settle


def test_a_level_follows_whoever_has_furthest_to_go(game):
    assert hoards.to_level(game.campaign) == 0
    game.follower(game.adventurer(), "laborer")
    game.do(characters.set_xp, game.adventurer("Wulf"), 600)
    assert hoards.to_level(game.campaign) == 2 * 900


@given(st.integers(1, 20_000) | st.integers(1, MAX_AMOUNT), st.integers(1, 100), st.sampled_from((0, 1, 10, 333)))
def test_a_hoard_is_a_few_tiles_of_exactly_its_worth(worth, seed, cheapest_gem):
    game = Game()
    game.put(replace(game.campaign.settings, house_rules={"gems 1": cheapest_gem}))
    cards, coins = hoards.mix(game.campaign, worth, Random(seed))
    assert coins + sum(card.price for card in cards) == worth
    assert coins * 10 >= worth and len(cards) <= 10
    assert all(1 <= len(treasure.pieces(card)) <= 3 for card in cards)


def test_a_whole_levels_hoard_brought_home_levels_the_party(game):
    party, town = [game.adventurer(), game.adventurer("Wulf")], settle(game)
    game.do(hoards.place, hoards.to_level(game.campaign), answers=[37])
    for at, item in enumerate(game.campaign.items_of(None)):
        game.do(moves.give, item.id, party[at % 2])
    game.do(towns.arrive, town, answers=["ok"])
    assert [game.who(one).xp for one in party] == [500, 500]


@pytest.mark.parametrize("face", range(1, 101, 11))
def test_magic_is_extra_and_stays_secret(game, face):
    extras = [Adjust(key, 1) for key in ("potions", "grimoires", "magic")]
    game.do(hoards.place, answers=[Adjust("worth", 7), *extras, face])
    coins, *magic = game.campaign.items_of(None)
    assert (coins.coins, [gear.is_unknown(item) for item in magic]) == (7, [True] * 3)
    assert magic[1].name.lower() not in game.log[-1].text.split()
