"""What counts as damage in a stored campaign, and which of it stops play."""

import pytest

from crowns_desktop.model.campaign import Change
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.systems.validation import invalid_records, records_that_prevent_play
from tests.helpers import Game

SETTINGS = ("the campaign’s settings",)


def findings(game, record):
    """With the record stored as it is: what is invalid, and what prevents play."""
    campaign = game.campaign.apply([Change(game.campaign.table(type(record)).get(record.id), record)])
    return invalid_records(campaign), records_that_prevent_play(campaign)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("spoiled", [{"attributes": {}}, {"tracks": {}}, {"extras": {"unheard of": 1}}])
def test_a_broken_sheet_prevents_play_only_while_it_is_in_the_party(system, spoiled):
    game, named = Game(system), ("the sheet of Edith",)
    edith = game.who(game.adventurer()).with_fields(spoiled)
    assert findings(game, edith) == (named, named)
    assert findings(game, replace(edith, status="retired")) == (named, ())


def test_a_follower_whose_sheet_can_be_shown_does_not_prevent_play(game):
    horse = game.who(game.follower(game.adventurer(), "horse"))
    assert findings(game, replace(horse, name="Bramble", attributes={})) == (("the sheet of Bramble",), ())


@pytest.mark.parametrize(
    ("system", "traits", "prevents"), [("crowns", {"burned": -1}, False), ("crowns2", {"spells": [{}]}, True)]
)
def test_a_wrong_trait_prevents_play_unless_the_system_reads_it_as_its_default(system, traits, prevents):
    named, tile = ("the tile “Thing”",), Item(id="tile", name="Thing", traits=traits, place=Place())
    assert findings(Game(system), tile) == (named, named if prevents else ())


def test_the_settings_are_checked(game):
    settings = game.campaign.settings
    assert findings(game, replace(settings, extras={"turn": "noon"})) == (SETTINGS, SETTINGS)
    assert findings(game, replace(settings, house_rules={"pack rows": 900})) == (SETTINGS, SETTINGS)
    assert findings(game, replace(settings, house_rules={"flying": 1})) == (SETTINGS, ())


@pytest.mark.parametrize(
    ("key", "row"),
    [
        ("attributes", {"roll": "3d6", "uses": "melee"}),
        ("attributes", {"name": "MIGHT", "roll": "3d6", "uses": "melee"}),
        ("damage", {"from": "1", "damage": "some", "critical": "Nothing"}),
        ("damage", {"from": "1", "damage": "1", "critical": "shock"}),
    ],
)
def test_a_broken_table_is_blamed_and_not_the_sheets_that_depend_on_it(key, row):
    (game := Game("crowns2")).adventurer()
    named = (f"the table “{key}”",)
    assert findings(game, Chart(id=key, rows=(row,))) == (named, named)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_card_of_every_game_is_a_valid_tile_in_this_one(system):
    game = Game(system)
    cards = [card for other in SYSTEMS.values() for group in other.content.catalog(None).values() for card in group]
    tiles = [Item(id=str(at), **card.front()) for at, card in enumerate(cards)]
    assert invalid_records(game.campaign.apply(Change(None, tile) for tile in tiles)) == ()
