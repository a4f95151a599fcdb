import pytest

from crowns_desktop.engine import roster
from crowns_desktop.engine.clock import DAY, HOUR
from crowns_desktop.engine.effects import bearing
from crowns_desktop.engine.effects.reading import read_span
from crowns_desktop.engine.inventory import slots, tiles
from crowns_desktop.model.effect import Duration
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.systems.crowns.state import begin_effect, under
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.catching_up import STRUCK, TIME, Blank, catch_up, outlook
from tests.helpers import Game, refused


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("2 Days and 3 hours", 2 * DAY + 3 * HOUR), ("a week", 7 * DAY), ("1d6h", 30 * HOUR), ("2 watches, 1 turn", 730)],
)
def test_a_length_of_time_is_read_as_people_type_it(typed, minutes):
    assert read_span(typed) == minutes


@pytest.mark.parametrize("typed", ["3", "1.5 days", "1,5 days", "1,000 minutes", "-2 days", "2 months", "12345 turns"])
def test_an_unclear_length_of_time_is_refused(typed):
    assert "not a length of time" in refused(read_span, typed)


@pytest.mark.parametrize("system", SYSTEMS)
def test_time_ends_the_effects_of_those_who_played_and_uses_nothing_up(system):
    game = Game(system)
    here, away = (game.do(game.system.creation.blank_adventurer).focus for _ in range(2))
    for who in (here, away):
        game.do(bearing.add, who, "Blessed", (), Duration(until="turns", minutes=HOUR))
    game.do(roster.set_absent, away, True)
    before = game.campaign
    game.do(catch_up, game.system, {TIME: "3 days", Blank(away, "notes"): "Was not there"})
    assert (game.who(here).effects, game.who(away)) == ((), before.character(away))
    assert (game.who(here).tracks, game.campaign.items) == (before.character(here).tracks, before.items)


def test_time_ends_a_potion():
    game = Game()
    who = game.adventurer()

    def drink(play):
        play.name = "drink"
        begin_effect(play, who, "heroism", 3)

    game.do(drink)
    game.do(catch_up, game.system, {TIME: "25 minutes"})
    assert not under(game.who(who), "heroism")


def test_a_condition_in_a_full_pack_needs_a_tile_struck_out():
    game = Game()
    who = game.adventurer()
    while slots.free_slots(game.campaign, who, game.system.inventory.zones(game.campaign, game.who(who))):
        game.do(tiles.add, Card(name="Brick"), who)
    entered = {(wound := Blank(who, "gained", "1")): "wounded"}
    assert "no slot left for Wounded" in outlook(game.campaign, game.system, entered).problems[wound]
    brick = game.campaign.items_of(who, "pack")[0]
    game.do(catch_up, game.system, {**entered, Blank(who, "tile", brick.id): STRUCK})
    assert [item.place for item in game.campaign.items_of(who) if item.kind == CONDITION] == [brick.place]


def test_a_refused_number_costs_no_other_entry():
    game = Game()
    who = game.adventurer(coins=20)
    purse, xp = Blank(who, "stat", "coins coins"), Blank(who, "xp")
    found = outlook(game.campaign, game.system, {purse: "-30", xp: "+340"})
    assert (list(found.problems), list(found.changes)) == ([purse], [xp])
    assert (found.campaign.character(who).coins, found.campaign.character(who).xp) == (20, 340)


@pytest.mark.parametrize(("typed", "figure"), [("7", "7 / 12"), ("-5", "7 / 12"), ("7/7", "7"), ("13", "13")])
def test_a_lower_score_on_an_odd_sheet_is_damage(typed, figure):
    game = Game("odd")
    who = game.do(game.system.creation.blank_adventurer).focus

    def strength():
        return game.system.views.sheet(game.campaign, game.who(who)).stats[0]

    for text in ("12/12", typed):
        game.do(catch_up, game.system, {Blank.of_stat(who, strength()): text})
    assert strength().figure == figure
