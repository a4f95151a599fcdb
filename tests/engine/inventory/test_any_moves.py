"""What no sequence of moves may do."""

from contextlib import suppress
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves
from crowns_desktop.model.item import Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from tests.helpers import Game, at

ACTIONS = ("move", "onto", "onto", "turn", "give", "drop", "coins", "bags")


@cache
def opening():
    game = Game()
    edith, wulf = game.adventurer(coins=420), game.adventurer("Wulf", coins=90)
    lackey, horse = game.follower(edith, "torchbearer"), game.follower(wulf, "horse")
    kit = {
        edith: "maul light-armor rope wounded",
        wulf: "dagger shield heavy-armor pole panic peril chalk",
        lackey: "torches frozen net",
        horse: "saddlebags chain lard exhausted",
    }
    for owner, entries in kit.items():
        for index, entry in enumerate(entries.split()):
            tile = game.item(game.give(owner, entry))
            game.put(replace(tile, marked=min(index % 3, tile.dots), text=f"{entry} as first written"))
    game.do(characters.set_coins, horse, 230)
    game.give(edith, "open-cache")
    return game.campaign


def fronts(campaign):
    return {item.id: replace(item, place=Place()) for item in campaign.items.values() if item.kind != "coins"}


def all_coins(campaign):
    return sum(who.coins for who in campaign.characters.values()) + sum(i.coins for i in campaign.items_of(None))


def act(game, action, which, where, turned):
    """Make one move, and return the coins that it brings into the game."""
    people, tiles = list(game.campaign.characters.values()), list(game.campaign.items.values())
    tile, who = tiles[which % len(tiles)], people[where % len(people)]
    slots = [
        at(person.id, zone.id, x, y, turned)
        for person in people
        for zone in game.system.inventory.zones(game.campaign, person)
        for x in range(zone.columns)
        for y in range(zone.rows)
    ]
    match action:
        case "move":
            game.do(moves.move, tile.id, slots[where % len(slots)])
        case "onto":
            game.do(moves.move, tile.id, replace(tiles[where % len(tiles)].place, turned=turned))
        case "turn":
            game.do(moves.turn, tile.id)
        case "give":
            game.do(moves.give, tile.id, who.id)
        case "drop":
            game.do(moves.drop, tile.id)
        case "bags":
            bags = next(item for item in tiles if item.entry == "saddlebags")
            game.do(moves.move, bags.id, at(people[-1].id, "worn") if turned else slots[where % len(slots)])
        case "coins":
            game.do(characters.set_coins, who.id, which * 7)
            return which * 7 - who.coins
    return 0


def check_layout(game):
    campaign = game.campaign
    held = [item.id for owner in (None, *campaign.characters) for item in campaign.items_of(owner)]
    assert sorted(held) == sorted(campaign.items)
    assert len({item.place.x for item in campaign.items_of(None)}) == len(campaign.items_of(None))
    for who in campaign.characters.values():
        zones = {zone.id: zone for zone in game.system.inventory.zones(campaign, who)}
        items = campaign.items_of(who.id)
        cells = [(item.place.zone, cell) for item in items for cell in item.cells()]
        assert len(cells) == len(set(cells))
        assert all(zones[item.place.zone].holds(item.cells()) for item in items)
        full, rest = divmod(max(0, who.coins - (100 if who.is_adventurer else 0)), 200)
        assert sorted(i.coins for i in items if i.kind == "coins") == [rest] * bool(rest) + [200] * full


@given(
    st.lists(
        st.tuples(st.sampled_from(ACTIONS), st.integers(0, 250), st.integers(0, 250), st.booleans()),
        min_size=15,
        max_size=40,
    )
)
def test_no_moves_overlap_lose_duplicate_or_alter_tiles_or_coins(steps):
    game = Game()
    game.campaign = opening()
    game.chance.seed(2)
    written, coins = fronts(game.campaign), all_coins(game.campaign)
    conditions = {item.id: item.place.owner for item in game.campaign.items.values() if item.kind == "condition"}
    for step in steps:
        with suppress(Refusal):
            coins += act(game, *step)
        check_layout(game)
        assert fronts(game.campaign) == written
        assert all_coins(game.campaign) == coins
        for key, owner in conditions.items():
            assert (game.item(key).place.owner, game.item(key).place.zone) == (owner, "pack")
