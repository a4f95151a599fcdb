"""A player and a referee pass a character, or a whole campaign, back and forth."""

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.content import house_rule_edits, library
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.model.values import replace
from tests.exchange.trade import bring, one, shelf, unversioned, whole
from tests.helpers import Game, at, contents


@pytest.fixture
def edith(game):
    who = game.adventurer(coins=250)
    game.do(moves.move, game.give(who, "chalk"), at(game.give(who, "sack", "hands"), "contents"))
    game.give(who, "lantern")
    game.give(game.follower(who, "horse"), "saddle")
    return who


@pytest.fixture
def referee(game, edith):
    other = Game()
    other.chance.seed(99)
    other.godric = other.adventurer("Godric")
    bring(other, one(game, edith))
    return other


def tile(game, name):
    (found,) = [item.id for item in game.campaign.items.values() if item.name == name]
    return found


def test_a_character_arrives_whole_and_only_once(game, edith, referee):
    assert unversioned(one(referee, edith)) == unversioned(one(game, edith))
    before = contents(referee.campaign)
    assert [result for result, _, _ in bring(referee, one(game, edith))] == ["skipped"] * 2
    assert contents(referee.campaign) == before
    assert [who.name for who in referee.campaign.adventurers] == ["Godric", "Edith"]


def test_a_character_who_is_there_is_updated_with_tiles_and_followers(game, edith, referee):
    game.do(characters.rename, edith, "Edith the Bold")
    game.do(tiles.remove, tile(game, "Lantern"))
    game.do(characters.delete, game.campaign.followers_of(edith)[0].id)
    game.give(edith, "net")
    assert {(result, name) for result, name, _ in bring(referee, one(game, edith))} == {
        ("updated", "Edith the Bold"),
        ("added", "Net"),
        *(("removed", name) for name in ("Lantern", "Bramble", "Saddle")),
    }
    assert unversioned(one(referee, edith)) == unversioned(one(game, edith))
    assert referee.campaign.items.keys() == game.campaign.items.keys()


def test_tiles_and_coins_that_went_to_someone_else_stay_there(game, edith, referee):
    for name in ("Sack", "Crowns"):
        referee.do(moves.give, tile(referee, name), referee.godric)
    theirs, purse = referee.campaign.within(referee.godric), referee.who(edith).coins
    assert ("skipped", "Chalk", "Godric has it now") in bring(referee, one(game, edith))
    assert referee.campaign.within(referee.godric) == theirs
    assert (referee.names(edith), referee.who(edith).coins) == (["Lantern"], purse)


def test_a_tile_taken_out_of_a_sack_that_was_given_away_stays_with_its_owner(game, edith, referee):
    referee.do(moves.move, tile(referee, "Chalk"), at(edith, "hands", 0, 1))
    referee.do(moves.give, tile(referee, "Sack"), referee.godric)
    bring(referee, one(game, edith))
    assert referee.item(tile(referee, "Chalk")).place.owner == edith


def test_a_tile_that_was_dropped_stays_on_the_ground_and_is_not_doubled(game, edith, referee):
    referee.do(moves.drop, tile(referee, "Lantern"))
    game.do(characters.set_coins, edith, 260)
    assert ("skipped", "Lantern", "On the ground here") in bring(referee, one(game, edith))
    assert referee.item(tile(referee, "Lantern")).place.owner is None


def test_a_follower_who_now_follows_another_stays_with_them(game, edith, referee):
    (horse,) = referee.campaign.followers_of(edith)
    referee.put(replace(horse, leader=referee.godric))
    assert ("skipped", "Bramble", "Follows Godric now") in bring(referee, one(game, edith))
    assert (referee.who(horse.id).leader, referee.names(horse.id)) == (referee.godric, ["Saddle"])


def test_a_character_brings_the_cards_they_use_and_leaves_the_referees_alone(game, edith, referee):
    bring(game, "name,price\nKey,1\nHat,2\nUnused,3\n")
    bring(referee, "name,price\nKey,9\n")
    for card in library.cards(game.campaign)[:2]:
        game.do(tiles.add, card, edith)
    bring(referee, one(game, edith))
    assert shelf(referee, "name", "price") == [("Hat", 2), ("Key", 9)]
    assert [(referee.item(tile(referee, name)).entry,) for name in ("Hat", "Key")] == shelf(referee, "id")


def test_a_campaign_merges_into_one_with_characters_which_keeps_its_name_and_clock(game, edith):
    game.do(characters.rename_campaign, "Theirs")
    game.by_chance(game.system.party.clock(game.campaign)[1][0].rule)
    game.do(house_rule_edits.set_house_rule, "pack rows", 3)
    game.do(moves.drop, game.give(edith, "net"))
    game.give(edith, "bucket", "pack", 0, 2)
    ours = Game()
    ours.chance.seed(99)
    ours.do(moves.drop, ours.give(ours.adventurer("Godric"), "whistle"))
    settings = ours.campaign.settings
    bring(ours, whole(game))
    assert ours.campaign.settings == settings != game.campaign.settings
    assert [who.name for who in ours.campaign.adventurers] == ["Godric", "Edith"]
    assert [(item.name, item.place.x) for item in ours.campaign.items_of(None)] == [("Whistle", 0), ("Net", 1)]
    assert ours.item(tile(ours, "Bucket")).place.y < 2
    before = contents(ours.campaign)
    bring(ours, whole(game))
    assert contents(ours.campaign) == before
