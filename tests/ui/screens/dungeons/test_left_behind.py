import pytest

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.model.item import Place
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.referee.journey import modes
from crowns_desktop.systems.crowns.trade import vehicles
from crowns_desktop.systems.registry import SYSTEMS
from tests.engine.inventory.places import dig, lay, left, lying, stand_in
from tests.ui.player import RIGHT, settle


def act(player, rule, *args):
    player.controller.act(intent(rule, *args))
    settle()


def leave_two_things(player, system="crowns"):
    player.new_campaign(system)
    player.adventurer("Edith")
    act(player, dig)
    act(player, stand_in, "hall")
    for name in ("Humming key", "Cracked bell"):
        act(player, lay, name)
    act(player, stand_in, "crypt")
    return player


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_is_left_is_said_listed_fetched_and_deleted(newcomer, system):
    player = leave_two_things(newcomer, system)
    assert "Left behind. Humming key; Cracked bell." in player.toast
    player.press("More in 1 other place")
    player.press_on("The Barrow, 1. Hall", "Fetch")
    assert lying(player.controller.campaign) == ["Humming key"]
    player.press_on("The Barrow, 1. Hall", "•••")
    player.choose("Delete it all")
    assert (left(player.controller.campaign), "The Barrow, 1. Hall" in player.boxes()) == ({}, False)
    player.keys("Ctrl+Z")
    assert left(player.controller.campaign) == {"Cracked bell": "left:hall"}


def test_ctrl_k_leads_to_where_a_tile_was_left(newcomer):
    player = leave_two_things(newcomer)
    player.keys("Ctrl+K")
    player.type("humming key")
    assert (player.front, "The Barrow, 1. Hall" in player.boxes()) == ("Overview", True)


def test_a_cache_is_loaded_from_its_menu_and_goes_along(player):
    act(player, tiles.add, vehicles.vehicle(card("cart")), player.me.id, Place())
    act(player, tiles.add, card("lockable-cache"), player.me.id)
    act(player, moves.drop, player.item("Lockable cache").id)
    player.click(player.tile("Lockable cache"), RIGHT)
    player.choose("Load on Cart")
    act(player, modes.enter, "wilderness")
    assert lying(player.controller.campaign) == ["Cart", "Lockable cache"]
