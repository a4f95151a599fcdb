"""The ground belongs to a place."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.exploring import walking
from crowns_desktop.engine.inventory import ground, left_tiles, moves, tiles
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.engine.secrets.known import known_to_players
from crowns_desktop.model.dungeons import Dungeon, Room
from crowns_desktop.model.item import Card, Place
from crowns_desktop.model.maps import Route, Site, World
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.gear import caches, lights
from crowns_desktop.systems.crowns.place.whereabouts import is_reckless
from crowns_desktop.systems.crowns.referee.delving import CROWNS
from crowns_desktop.systems.crowns.referee.journey import modes
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.referee.world import travelling
from crowns_desktop.systems.crowns.trade import treasure_xp, vehicles
from crowns_desktop.systems.crowns.traits import traits_of
from crowns_desktop.systems.registry import SYSTEMS
from tests.engine.inventory.places import dig, lay, left, lying, stand_in
from tests.helpers import Game, at, refused
from tests.systems.crowns.referee.settlements.places import settle
from tests.systems.crowns.town import find_crowns


def delving(system="crowns"):
    game = Game(system)
    game.do(game.system.creation.blank_adventurer)
    game.do(dig)
    return game


def places(game):
    return [ground.name_of_place(game.campaign, place) for place in ground.places_with_tiles(game.campaign)]


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(steps=st.lists(st.sampled_from(["hall", "crypt", None, "lay"]), max_size=20))
def test_each_room_has_just_what_was_laid_in_it_in_that_order(system, steps):
    game, here, laid = delving(system), None, {"hall": [], "crypt": [], None: []}
    for number, step in enumerate(steps):
        if step == "lay":
            game.do(lay, f"Thing {number}")
            laid[here].append(f"Thing {number}")
        else:
            game.do(stand_in, here := step)
        assert lying(game.campaign) == laid[here]


def test_a_players_campaign_keeps_one_ground():
    game = delving()
    game.do(lay, "Bell")
    game.put(replace(game.campaign.settings, role="player"))
    game.do(stand_in, "hall")
    assert (lying(game.campaign), places(game)) == (["Bell"], [])


def test_what_falls_as_the_party_moves_is_where_it_ends_up():
    def stumble(play):
        yield from lay(play, "Bell")
        stand_in(play, "hall")

    game = delving()
    game.do(lay, "Key")
    game.do(stumble)
    assert (lying(game.campaign), left(game.campaign)) == (["Bell"], {"Key": "left:home"})


def test_a_deleted_place_loses_no_tile():
    game = delving()
    for room, name in (("crypt", "Key"), ("hall", "Bell")):
        game.do(stand_in, room)
        game.do(lay, name)
    game.do(record_edits.delete, Dungeon, "barrow")
    assert (lying(game.campaign), places(game), game.campaign.table(Room)) == (["Bell"], ["A place that is gone"], {})
    game.do(left_tiles.fetch, keys := [item.id for item in ground.left_in(game.campaign, "crypt")])
    assert lying(game.campaign) == ["Bell", "Key"]
    assert refused(game.do, left_tiles.delete, keys) == "That is no longer where it was left."


def test_settlements_sites_roads_and_unmapped_places_each_have_their_own():
    game = delving()
    town = settle(game)
    game.do(lay, "In town")
    for mode in ("wilderness", "dungeon"):
        game.by_chance(modes.go, mode)
        game.do(lay, mode)
    game.by_chance(modes.go, "wilderness")
    assert lying(game.campaign) == ["wilderness"]
    for key in ("Ford", "Tor"):
        game.put(Site(id=key, name=key, x=5, y=5))
    game.put(Route(id="way", name="Trail", start="Ford", end="Tor", miles=12))
    game.by_chance(travelling.arrive, "Ford")
    game.do(lay, "At the ford")
    game.by_chance(modes.go, "dungeon")
    game.do(lay, "Under the ford")
    game.by_chance(modes.go, "wilderness")
    game.put(World(id="world", site="Ford", route="way", covered=6))
    game.do(lay, "On the way")
    game.by_chance(towns.arrive, town)
    assert lying(game.campaign) == ["In town"]
    assert places(game) == ["Ford", "Ford, underground", "The dungeon", "The way from Ford to Tor", "The wilds"]


def test_naming_the_first_settlement_is_no_journey():
    game = delving()
    game.do(lay, "Bell")
    game.do(towns.add, "Ashford", 1)
    assert lying(game.campaign) == ["Bell"]


def test_players_are_told_what_is_left_but_not_what_a_shut_cache_holds():
    game = delving()
    chest = game.give(game.campaign.adventurers[0].id, "lockable-cache")
    game.do(moves.drop, chest)
    game.do(moves.move, find_crowns(game, 150), at(chest, "contents"))
    assert ground.in_words(game.campaign, game.system, [game.item(chest)]) == "Lockable cache; 150 crowns"
    game.do(caches.open_or_shut, chest)
    line = game.do(stand_in, "hall").lines[-1]
    assert (line.title, line.text, line.mark) == ("Left behind", "Lockable cache.", "open")
    assert not known_to_players(game.campaign, game.system).items


def test_a_cart_goes_along_with_its_load_and_waits_outside_a_dungeon():
    game = delving()
    who = game.campaign.adventurers[0].id
    game.do(tiles.add, replace(vehicles.vehicle(card("cart")), traits={"places": 1}), who, Place())
    for name in ("Statue", "Altar"):
        game.do(tiles.add, Card(name=name, width=2), who, Place())
    _, statue, altar = (item.id for item in game.campaign.items_of(None))
    game.do(vehicles.load_or_unload, statue)
    assert refused(game.do, vehicles.load_or_unload, altar) == "No vehicle here has a place left for Altar."
    game.do(stand_in, "hall")
    assert (lying(game.campaign), places(game)) == ([], ["Back in safety", "Outside the dungeon"])
    game.do(stand_in, "crypt")
    game.do(stand_in, None)
    game.by_chance(modes.go, "wilderness")
    assert lying(game.campaign) == ["Cart", "Statue"]
    game.do(moves.give, statue, who)
    assert not traits_of(game.item(statue)).hauled


def test_crowns_on_the_referees_word_take_nothing_from_what_was_left():
    game = Game()
    edith = game.adventurer()
    game.by_chance(modes.go, "dungeon")
    heap = find_crowns(game, 500)
    game.by_chance(modes.go, "settlement")
    game.do(treasure_xp.bring_home, answers=[Adjust("coins", 300), "ok"])
    game.by_chance(modes.go, "dungeon")
    game.do(moves.give, heap, edith)
    game.do(modes.go, "settlement", answers=["ok"])
    assert game.who(edith).xp == 800


def test_a_torch_left_on_the_ground_does_not_light_the_way_to_the_next_room():
    game = Game()
    torch = game.give(game.adventurer(), "torches", "hands", traits={"type": "torch", "lit": True})
    game.do(dig)
    game.by_chance(walking.enter, CROWNS, "barrow")
    game.do(moves.drop, torch)
    assert not lights.is_dark(game.campaign)
    game.by_chance(walking.go_to, CROWNS, "crypt")
    assert lights.is_dark(game.campaign) and is_reckless(game.campaign) and not lights.lit_items(game.campaign)


def test_a_chest_left_in_a_room_gives_its_xp_on_the_trip_that_drags_it_home():
    game = Game()
    edith, town = game.adventurer(), settle(game)
    chest = game.give(edith, "lockable-cache")
    game.do(dig)
    game.by_chance(walking.enter, CROWNS, "barrow")
    game.do(moves.drop, chest)
    game.do(moves.move, find_crowns(game, 600), at(chest, "contents"))
    game.do(moves.give, find_crowns(game, 90), edith)
    for xp in (90, 690):
        game.by_chance(walking.leave, CROWNS)
        game.by_chance(towns.arrive, town)
        assert (game.who(edith).xp, lying(game.campaign)) == (xp, [])
        game.by_chance(walking.enter, CROWNS, "barrow")
        if xp == 90:
            assert lying(game.campaign) == ["Lockable cache"]
            game.do(caches.drag, chest, edith)
