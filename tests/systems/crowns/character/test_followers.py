import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.systems.crowns.catalog import card
from tests.helpers import at, refused


def layout(game, who):
    return {zone.id: zone.columns * zone.rows for zone in game.system.views.sheet(game.campaign, game.who(who)).zones}


@pytest.fixture
def horse(game):
    return game.follower(game.adventurer(), "horse")


def test_each_kind_of_character_has_its_own_slots(game):
    edith = game.adventurer()
    assert layout(game, edith) == {"hands": 2, "worn": 2, "pack": 6}
    assert layout(game, game.follower(edith, "torchbearer")) == {"hands": 2, "worn": 2, "pack": 2}
    assert layout(game, game.follower(edith, "beast")) == {"worn": 2, "pack": 2}


@pytest.mark.parametrize(("entry", "defiance"), [("horse", 1), ("warhorse", 2)])
def test_a_mount_from_the_catalog_gets_a_sheet_not_a_tile(game, entry, defiance):
    edith = game.adventurer()
    game.do(game.system.add_card, card(entry), edith)
    (mount,) = game.campaign.followers_of(edith)
    sheet = game.system.views.sheet(game.campaign, mount)
    assert {stat.label: stat.value for stat in sheet.stats} == {"MOR": 9, "Resolve": 3, "DEF": defiance, "Purse": 0}
    assert sheet.advancement is None
    assert not game.campaign.items


def test_a_followers_animal_follows_the_same_adventurer(game):
    edith = game.adventurer()
    assert game.who(game.follower(game.follower(edith, "torchbearer"), "horse")).leader == edith


@pytest.mark.parametrize(("zone", "marked", "slots"), [("worn", 2, 6), ("worn", 3, 2), ("pack", 0, 2)])
def test_saddlebags_open_four_slots_while_worn_and_whole(game, horse, zone, marked, slots):
    game.give(horse, "saddlebags", zone, marked=marked)
    assert layout(game, horse)["pack"] == slots


def test_taking_off_saddlebags_repacks_what_fits_and_drops_the_rest(game, horse):
    bags = game.give(horse, "saddlebags")
    rope = game.give(horse, "rope", marked=1)
    game.do(moves.move, rope, at(horse, "pack", 2, 0, turned=True))
    game.give(horse, "chalk", "pack", 0, 1)
    play = game.do(moves.drop, bags)
    assert (game.item(rope).place, game.item(rope).marked) == (at(horse, "pack"), 1)
    assert game.names(None) == ["Saddlebags", "Chalk"]
    assert play.notices == ["Chalk falls to the ground. Bramble has no slot for it."]


def test_a_condition_in_the_saddlebags_pushes_gear_out(game, horse):
    bags = game.give(horse, "saddlebags")
    game.give(horse, "chalk", "pack", 0, 0)
    game.give(horse, "net", "pack", 1, 0)
    game.give(horse, "wounded", "pack", 2, 0)
    game.do(tiles.remove, bags)
    assert (game.names(horse), game.names(None)) == (["Chalk", "Wounded"], ["Net"])


def test_saddlebags_stay_on_while_conditions_need_their_slots(game, horse):
    bags = game.give(horse, "saddlebags")
    for _ in range(3):
        game.give(horse, "panic")
    assert refused(game.do, moves.drop, bags) == "Bramble would have no slot left for Panic."


def test_coins_that_fall_from_saddlebags_leave_the_animals_total(game, horse):
    bags = game.give(horse, "saddlebags")
    game.do(characters.set_coins, horse, 1200)
    game.do(moves.drop, bags)
    assert game.who(horse).coins + sum(item.coins for item in game.campaign.items_of(None)) == 1200
    assert game.who(horse).coins == sum(item.coins for item in game.campaign.items_of(horse)) == 400


def test_among_many_mounts_a_rider_is_asked_with_their_own_first(game):
    godric, edith = game.adventurer("Godric"), game.adventurer()
    for _ in range(5):
        game.follower(godric, "horse")
    own = game.follower(edith, "horse")
    (action,) = [
        action
        for action in game.system.views.actions(game.campaign, game.who(edith))
        if action.label.startswith("Mount")
    ]
    game.do(action.rule, answers=[own])
    assert (game.asked[0].options[0].key, game.who(edith).extras["mount"]) == (own, own)
