from collections import Counter
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowns_desktop.engine.inventory import loot, moves, several, slots
from crowns_desktop.engine.play import Play
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.catalog import CROWNS, card
from crowns_desktop.systems.crowns.character import conditions
from crowns_desktop.systems.crowns.gear import caches, lights
from crowns_desktop.systems.crowns.trade import finds, treasure
from crowns_desktop.systems.crowns.trade.vehicles import vehicle
from crowns_desktop.systems.crowns.traits import Piece, traits_of
from tests.helpers import Game, at, refused

GEM = treasure.card_of("gems", [Piece(name="Ruby", value=300)])


def lying(game, thing, **changes):
    """A new tile on the ground. Returns the id."""

    def setup(play):
        play.name = "set up"
        item = slots.new_item(play, card(thing) if isinstance(thing, str) else thing)
        play.cursor = slots.put_down(play, replace(item, **changes)).id

    return game.do(setup).cursor


def laden(game, name, free, **scores):
    """An adventurer with chalk in all slots but the last `free` of the pack."""
    who = game.adventurer(name, **scores)
    cells = [(zone, 0, y) for zone in ("hands", "worn") for y in (0, 1)] + [
        ("pack", x, y) for y in (0, 1) for x in range(3)
    ]
    for cell in cells[: 10 - free]:
        game.give(who, "chalk", *cell)
    return who


def test_loot_is_spread_over_the_packs_before_anyone_wields_it():
    game = Game()
    edith, wulf = game.adventurer(), game.adventurer("Wulf")
    for entry in ("dagger", "maul", "light-armor", "rope"):
        lying(game, entry)
    play = game.do(loot.take_all)
    assert [sum(item.slots for item in game.campaign.items_of(who, "pack")) for who in (edith, wulf)] == [3, 3]
    (line,) = play.lines
    assert line.title == "The party takes it all"
    assert line.text == f"Edith: {card('maul').name}; Dagger.\nWulf: Rope, 30 ft; Light armor."


def test_a_long_tile_gets_the_only_two_slots_together():
    game = Game()
    edith, wulf = laden(game, "Edith", 2), laden(game, "Wulf", 1)
    dagger, rope = lying(game, "dagger"), lying(game, "rope")
    game.do(loot.take_all)
    assert (game.item(rope).place.owner, game.item(dagger).place.owner) == (edith, wulf)


def test_when_room_is_short_the_cheapest_is_left_and_named():
    game = Game()
    laden(game, "Edith", 2)
    for thing in ("pole", GEM, "lantern", GEM):
        lying(game, thing)
    (notice,) = game.do(loot.take_all).notices
    assert game.names(None) == [card("pole").name]
    assert notice == "Left on the ground. Pole, 6 ft."
    assert refused(game.do, loot.take_all) == "Nobody has room for any of it."


def test_coins_fill_purses_evenly_then_tiles_and_stay_found():
    game = Game()
    edith, wulf = laden(game, "Edith", 0, coins=90), laden(game, "Wulf", 1)
    heap = lying(game, CROWNS, coins=500)

    def find(play):
        play.name = "find"
        finds.add(play, 500, heap)

    game.do(find)
    game.do(loot.take_all)
    assert (game.who(edith).coins, game.who(wulf).coins, game.item(heap).coins) == (100, 300, 190)
    assert finds.of(game.campaign).held == {edith: 10, wulf: 300, heap: 190}


def test_a_chest_too_big_to_carry_is_emptied_unless_it_is_shut():
    game = Game()
    edith, chest, gem = laden(game, "Edith", 1), lying(game, "open-cache"), lying(game, GEM)
    game.do(moves.move, gem, at(chest, "contents"))
    game.do(caches.open_or_shut, chest)
    assert "Nobody has room" in refused(game.do, loot.take_all)
    game.do(caches.open_or_shut, chest)
    game.do(loot.take_all)
    assert (game.item(gem).place.owner, game.item(chest).place.owner) == (edith, None)


def test_an_open_cache_that_is_carried_and_a_follower_take_their_share():
    game = Game()
    edith, chest = laden(game, "Edith", 0), lying(game, "open-cache")
    game.do(caches.drag, chest, edith)
    horse = game.follower(edith, "horse")
    for _ in range(4):
        lying(game, "rope")
    game.do(loot.take_all)
    assert (len(game.names(chest)), len(game.names(horse, "pack"))) == (3, 1)


def test_the_absent_and_the_fallen_take_nothing_and_nobody_takes_a_cart():
    game = Game()
    away, fallen, edith = game.adventurer("Wulf"), game.adventurer("Godric"), laden(game, "Edith", 3)
    game.follower(away, "torchbearer")
    game.put(replace(game.who(away), absent=True))
    game.by_chance(conditions.fall, fallen)
    cart, wound, dagger = lying(game, vehicle(card("cart"))), lying(game, "wounded"), lying(game, "dagger")
    game.do(loot.take_all)
    assert [game.item(key).place.owner for key in (cart, wound, dagger)] == [None, None, edith]


def test_a_burning_torch_is_taken_in_hand():
    game = Game()
    torch = game.give(game.adventurer(), "torches")
    game.do(lights.light, torch)
    game.do(moves.drop, torch)
    game.do(loot.take_all)
    assert (game.item(torch).place.zone, traits_of(game.item(torch)).lit) == ("hands", True)


def test_in_2e_nobody_is_encumbered_while_another_can_carry_it():
    game = Game("crowns2")
    weak, strong = (game.adventurer(name) for name in ("Edith", "Wulf"))
    game.put(replace(game.who(weak), attributes=dict.fromkeys(game.who(weak).attributes, 1)))
    for _ in range(4):
        lying(game, Card(name="Idol"))
    game.do(loot.take_all)
    assert [len(game.names(who)) for who in (weak, strong)] == [1, 3]


def test_several_tiles_go_together_or_not_at_all():
    game = Game()
    wulf = laden(game, "Wulf", 2)
    tiles = [lying(game, entry) for entry in ("dagger", "rope")]
    assert refused(game.do, several.give, tiles, wulf) == "Wulf has no room for these 2 tiles, which take 3 slots."
    assert "“Pack” has no room" in refused(game.do, several.move, tiles, wulf, "pack")
    edith = game.adventurer()
    assert "is a condition" in refused(game.do, several.drop, [game.give(edith, one) for one in ("chalk", "wounded")])


def test_a_cache_keeps_its_contents_when_both_move_and_spills_nothing_when_both_go():
    game = Game()
    edith, chest, gem = game.adventurer(), lying(game, "open-cache"), lying(game, GEM)
    game.do(moves.move, gem, at(chest, "contents"))
    game.do(several.give, [gem, chest], edith)
    assert (game.item(gem).place.owner, game.item(chest).place.owner) == (chest, edith)
    assert not game.do(several.remove, [chest, gem]).notices
    assert not game.campaign.items


@cache
def opening(system):
    game = Game(system)
    for _ in range(2):
        game.by_chance(game.system.creation.roll_adventurer)
    for width, height in ((1, 1), (1, 1), (2, 1), (2, 1), (1, 2), (2, 2)):
        lying(game, Card(name=f"Idol {width} by {height}", width=width, height=height))
    if system == "crowns":
        leader = game.campaign.adventurers[0].id
        game.give(game.follower(leader, "horse"), "saddlebags", "worn")
        game.give(leader, "wounded")
        for thing in ("open-cache", "sack", "sack", GEM, GEM):
            lying(game, thing)
    for coins in (70, 1130):
        lying(game, CROWNS, coins=coins)
    return game.campaign


def holdings(campaign):
    """Every tile, gem and coin. A coin tile in a character's own slots is counted in their purse."""
    found = Counter(coins=sum(one.coins for one in campaign.characters.values()))
    for item in campaign.items.values():
        if item.kind == "coins":
            found["coins"] += 0 if item.place.owner in campaign.characters else item.coins
        elif item.kind == "treasure":
            found.update(piece.name for piece in treasure.pieces(item))
        else:
            found[item.id] += 1
    return found


def check_places(game):
    cells, play = Counter(), Play(game.campaign, game.system)
    for item in game.campaign.items.values():
        zone = slots.zone_at(play, item.place)
        if zone.is_grid:
            assert zone.holds(item.cells())
            cells.update((item.place.owner, zone.id, cell) for cell in item.cells())
    assert set(cells.values()) <= {1}


@pytest.mark.parametrize("system", ["crowns", "crowns2", "odd"])
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["all", "give", "move", "move", "drop"]),
            st.sets(st.integers(0, 40), min_size=1, max_size=4),
            st.integers(0, 40),
        ),
        min_size=3,
        max_size=8,
    )
)
def test_no_tile_or_coin_is_doubled_or_lost_and_taking_it_all_displaces_nothing(system, steps):
    game = Game(system)
    game.campaign = opening(system)
    game.chance.seed(2)
    at_first = holdings(game.campaign)
    for action, chosen, where in (*steps, ("all", (), 0)):
        before, party = game.campaign, game.campaign.party()
        items = list(before.items.values())
        item_ids = list(dict.fromkeys(items[one % len(items)].id for one in chosen))
        zones = [(one.id, zone.id) for one in party for zone in game.system.inventory.zones(before, one)]
        zones += [(item.id, "contents") for item in items if game.system.inventory.contents(item)]
        with suppress(Refusal):
            if action == "all":
                game.do(loot.take_all)
                carried = [item for item in items if item.kind != "coins" and before.carrier(item.place)]
                assert [game.item(item.id).place for item in carried] == [item.place for item in carried]
            elif action == "give":
                game.do(several.give, item_ids, party[where % len(party)].id)
            elif action == "move":
                game.do(several.move, item_ids, *zones[where % len(zones)])
            else:
                game.do(several.drop, item_ids)
        assert holdings(game.campaign) == at_first
        check_places(game)
