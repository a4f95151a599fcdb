"""Adventures going from one campaign to another, and dungeons in a campaign's own file."""

import hashlib
import json

import pytest

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.content import library
from crowns_desktop.engine.dungeons import editing, parts
from crowns_desktop.exchange import adventures
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model.dungeons import Adventure, Box, Dungeon, Hoard, Level, Obstacle, Room, Wanderer
from crowns_desktop.model.item import Card
from crowns_desktop.model.journal import Rumor
from crowns_desktop.model.maps import Site
from crowns_desktop.model.skirmish import Skirmish
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat.records import Encounter, Foe
from crowns_desktop.systems.crowns.referee.encounter.records import Monster
from crowns_desktop.systems.crowns2 import records as crowns2
from crowns_desktop.systems.odd import records as odd
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.differences import account_of
from tests.exchange.trade import SAMPLES, bring, jpeg, whole
from tests.helpers import Game, contents, refused

PICTURE = hashlib.sha256(jpeg()).hexdigest()


def add_foes(play, room):
    if play.campaign.settings.system == "crowns":
        monster, fight = Monster, play.add(Encounter, name="Eels", room=room)
        play.add(Foe, name="Well eel 1", encounter=fight.id, fate="dead", defiance=0)
    else:
        game = odd if play.campaign.settings.system == "odd" else crowns2
        monster, fight = game.Monster, play.add(Skirmish, name="Eels", room=room)
        play.add(game.Foe, name="Well eel 1", skirmish=fight.id, fate="dead")
    play.add(monster, name="Well eel")
    play.add(monster, name="Moor hound")
    return fight


def half_played(play):
    adventure, site = editing.add_adventure(play, "Bad water"), play.add(Site, name="The well", x=9, y=9)
    dungeon = play.put(replace(editing.add_dungeon(play, name="The well"), adventure=adventure.id, site=site.id))
    (level,) = parts.levels_of(play.campaign, dungeon.id)
    editing.set_picture(play, level.id, jpeg())
    first, second = (editing.add_room(play, level.id, Box(x=x, y=0, width=3, height=3)) for x in (0, 6))
    way = editing.join(play, first.id, second.id, "secret-door")
    play.put(replace(parts.obstacles_along(play.campaign, way)[0], secret=False, cleared=True))
    play.put(replace(first, seen=True, visited=True, here=True, secret="Look up"))
    cup, _ = library.shelve(play, [Card(name="Tin cup"), Card(name="Hooked pole")])
    editing.add_to_hoard(play, editing.add_hoard(play, second.id, "hidden").id, cup)
    play.add(Hoard, room=first.id, found=True, worth=70)
    editing.add_wanderer(play, dungeon.id, "Eels", "Ripples", add_foes(play, second.id).id)
    play.add(Rumor, text="It tastes of iron", adventure=adventure.id, site=site.id, heard="Day 1")
    play.add(Rumor, text="The miller cheats")
    editing.add_dungeon(play, name="Elsewhere")


def played(system="crowns"):
    game = Game(system)
    game.adventurer()
    game.do(half_played)
    return game


def exported(game, at=0):
    chosen = adventures.exportable(game.campaign)[at]
    return json.loads(b"".join(campaign_json.of_adventure(game.campaign, chosen, lambda digest: jpeg())))


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_adventure_arrives_unexplored_with_all_it_uses_and_nothing_else(system):
    game = Game(system)
    bring(game, file := exported(played(system)))
    campaign = game.campaign
    (adventure,), (dungeon,), (rumor,) = (campaign.in_order(kind) for kind in (Adventure, Dungeon, Rumor))
    assert (dungeon.adventure, dungeon.site, rumor.adventure, rumor.heard) == (adventure.id, None, adventure.id, None)
    first, second = parts.rooms_of(campaign, dungeon.id)
    assert (first.secret, first.seen, first.visited, first.here) == ("Look up", False, False, False)
    assert [(door.secret, door.cleared) for door in campaign.in_order(Obstacle)] == [(True, False)]
    (card,) = library.cards(campaign)
    assert [(tile.entry, tile.coins) for tile in parts.unfound_tiles(campaign) if not tile.coins] == [(card.id, 0)]
    assert [tile.coins for tile in parts.tiles_of(campaign, *parts.hoards_in(campaign, first.id))] == [70]
    assert [fight.id for fight in parts.fights_in(campaign, second.id)] == [campaign.in_order(Wanderer)[0].encounter]
    assert [one.fate for one in campaign.referee_records() if hasattr(one, "fate")] == ["standing"]
    assert [one.name for one in adventures.bestiary(campaign)] == ["Well eel"]
    assert campaign.in_order(Level)[0].picture == PICTURE and list(file["images"]) == [PICTURE]
    assert {result for result, _, _ in bring(game, file)} == {"skipped"} and contents(game.campaign) == contents(
        campaign
    )


def test_a_dungeon_that_was_deleted_comes_back_beside_the_tile_that_was_taken_from_it():
    game = played()
    file, (cup,) = exported(game), parts.unfound_tiles(game.campaign)
    game.put(replace(cup, place=replace(cup.place, zone="ground")))
    game.do(record_edits.delete, Dungeon, game.campaign.in_order(Dungeon)[0].id)
    bring(game, file)
    assert game.campaign.has_id(cup.id) and cup.id not in [tile.id for tile in parts.unfound_tiles(game.campaign)]
    assert "Tin cup" in [tile.name for tile in parts.unfound_tiles(game.campaign)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file["passages"][0].update(end="nowhere"), "The end “nowhere” is missing."),
        (lambda file: file["dungeons"][0]["rooms"][0].update(level="deep"), "The level “deep” is not one of"),
        (lambda file: file.update(hoards=[]), "The hoard"),
        (lambda file: file.update(npcs=[{"name": "Aud"}]), "It belongs to none of the file’s dungeons."),
        (lambda file: file.update(system="odd"), "and this campaign plays Crowns"),
    ],
)
def test_a_broken_adventure_is_refused(game, spoil, cause):
    spoil(file := exported(played()))
    assert cause in refused(bring, game, file)


def test_a_key_written_by_hand_needs_only_names(game):
    dungeons = [{"name": "Cellar", "rooms": [{"name": "Stair"}, {"name": "Vault"}]}]
    bring(game, {"format": 1, "system": "crowns", "dungeons": dungeons})
    (dungeon,) = game.campaign.in_order(Dungeon)
    assert [room.label for room in parts.rooms_of(game.campaign, dungeon.id)] == ["1. Stair", "2. Vault"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_campaigns_file_nests_the_rooms_and_brings_everything_back(system):
    game, copy = played(system), Game(system)
    file = whole(game)
    assert [(one["name"], len(one["rooms"])) for one in file["dungeons"]] == [("The well", 2), ("Elsewhere", 0)]
    assert ([tile["name"] for tile in file["treasure"]], file["stored"]) == (["Tin cup"], [])
    bring(copy, file)
    assert contents(copy.campaign) | {"Lineage": {}} == contents(game.campaign)


def test_a_merge_takes_each_sides_edits_and_leaves_the_party_where_it_is():
    ours, theirs = played(), Game()
    bring(theirs, whole(ours))
    first, second = (room.id for room in ours.campaign.in_order(Room))
    ours.do(record_edits.set_field, Room, second, "name", "Sump")
    for room, field, value in ((second, "aloud", "It drips."), (first, "here", False), (second, "here", True)):
        theirs.do(record_edits.set_field, Room, room, field, value)
    theirs.do(editing.set_box, second, Box(x=0, y=6, width=3, height=3))
    bring(ours, whole(theirs))
    sump = ours.campaign.get(Room, second)
    assert (sump.name, sump.aloud, sump.box.y, parts.party_room(ours.campaign).id) == ("Sump", "It drips.", 6, first)


def test_the_history_says_which_room_a_change_is_in():
    game = played()
    before, second = game.campaign, game.campaign.in_order(Room)[1].id

    def told(*rule):
        changes = game.do(*rule).changes()
        return {account.words for one in changes if (account := account_of(one, before, game.campaign, game.system))}

    assert told(record_edits.set_field, Room, second, "aloud", "Damp") == {
        "Room 2: words to read aloud nothing → “Damp”"
    }
    assert told(editing.delete_room, second) >= {
        "Passage from Room 1 to Room 2: deleted",
        "Secret door by Room 1: deleted",
        "Treasure in Room 2: deleted",
        "Tin cup: removed from the treasure in Room 2",
    }


def test_the_commands_import_a_map_and_pass_it_on(trader):
    assert "9 rooms" in trader.output("import", "one.crowns", str(SAMPLES / "one-page-dungeon.json"))
    trader.output("export", "one.crowns", "--adventure", "the king's barrow", "-o", "barrow.json")
    trader.output("import", "two.crowns", "barrow.json")
    (dungeon,) = json.loads(trader.output("export", "two.crowns"))["dungeons"]
    assert (dungeon["name"], len(dungeon["rooms"])) == ("The King’s Barrow", 9)
    assert "The campaign has “The King’s Barrow”" in trader("export", "two.crowns", "--adventure", "Moria")[2]
