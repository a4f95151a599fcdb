import json

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.session import Session
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.gear import caches
from crowns_desktop.systems.crowns.trade import money
from tests.helpers import at, contents, refused


@pytest.fixture
def edith(game):
    return game.adventurer()


def inside(cache, x=0, y=0):
    return at(cache, "contents", x, y)


def test_a_sack_swells_when_filled_and_folds_when_emptied(game, edith):
    sack, chalk = game.give(edith, "sack"), game.give(edith, "chalk", "hands")
    game.do(moves.move, chalk, inside(sack))
    assert game.item(sack).size(False) == (2, 2)
    game.do(moves.drop, chalk)
    assert game.item(sack).size(False) == (1, 1)


def test_a_sack_with_no_room_to_swell_cannot_be_filled(game, edith):
    sack = game.give(edith, "sack", "hands")
    chalk = game.give(edith, "chalk", "pack", 1, 0)
    game.give(edith, "wounded", "pack", 1, 1)
    assert "no room" in refused(game.do, moves.move, chalk, inside(sack))


def test_only_an_empty_sack_goes_inside_and_there_it_stays_empty(game, edith):
    chest, other = game.give(edith, "lockable-cache"), game.give(edith, "open-cache")
    sack, chalk = game.give(edith, "sack"), game.give(edith, "chalk")
    assert "only an empty" in refused(game.do, moves.move, other, inside(chest))
    assert "only an empty" in refused(game.do, moves.move, sack, inside(sack))
    game.do(set_house_rule, "empty sack", 1)
    game.do(moves.move, sack, inside(chest))
    assert "out before filling" in refused(game.do, moves.move, chalk, inside(sack))
    game.do(tiles.add, card("net"), edith, inside(sack))
    assert (game.names(chest), game.names(sack)) == (["Sack"], [])


def test_a_shut_cache_lets_nothing_in_or_out(game, edith):
    chest, chalk, net = (game.give(edith, entry) for entry in ("lockable-cache", "chalk", "net"))
    game.do(moves.move, chalk, inside(chest))
    game.do(caches.open_or_shut, chest)
    assert "cannot be moved" in refused(game.do, moves.drop, chalk)
    assert "cannot be moved" in refused(game.do, moves.move, net, inside(chest, 1))


def test_a_heap_of_coins_spreads_through_a_cache_at_200_a_slot(game, edith):
    game.do(moves.drop, sack := game.give(edith, "sack"))
    game.do(characters.set_coins, edith, 3000)
    game.do(moves.move, game.campaign.items_of(None)[-1].id, inside(sack))
    assert [item.coins for item in game.campaign.items_of(sack)] == [200] * 4
    assert [item.coins for item in game.campaign.items_of(None)] == [0, 100]


def test_a_removed_cache_leaves_its_contents_on_the_ground(game, edith):
    chest = game.give(edith, "open-cache")
    game.do(tiles.add, card("net"), edith, inside(chest))
    game.do(tiles.remove, chest)
    assert game.names(None) == ["Net"]


def test_a_character_drags_as_many_slots_as_they_have_vit(game):
    who = game.adventurer(VIT=7)
    chest, rope = game.give(who, "open-cache"), game.give(who, "rope")
    game.do(caches.drag, chest, who)
    assert refused(game.do, caches.drag, rope, who) == "Edith can drag 7 slots, and that would be 8."
    game.do(characters.set_attribute, who, "VIT", 5)
    assert game.names(None) == ["Open cache"]


def test_caches_and_the_vault_survive_the_file_and_appear_in_the_export(session):
    who = session.do(session.system.creation.blank_adventurer).focus
    for entry in ("sack", "lockable-cache"):
        session.do(intent(tiles.add, card(entry), who))
        (cache,) = session.campaign.items_of(who)
        session.do(intent(tiles.add, card("net"), who, inside(cache.id, 1, 1)))
        if entry == "sack":
            session.do(intent(money.store, cache.id))
    with Session.read(session.file.path) as reopened:
        assert contents(reopened.campaign) == contents(session.campaign)
        document = json.loads(b"".join(campaign_json.whole(reopened.campaign, [], reopened.file.image)))
    held = (*document["stored"], *document["characters"][0]["items"])
    assert [(one["name"], one["contents"][0]["name"]) for one in held] == [("Sack", "Net"), ("Lockable cache", "Net")]
    assert held[0]["contents"][0]["place"] == {"zone": "contents", "x": 1, "y": 1, "turned": False}
