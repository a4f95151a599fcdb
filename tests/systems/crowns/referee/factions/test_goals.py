"""Building a faction, and its four kinds of goal."""

import pytest

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.referee.factions import founding, goals, possessions, turn
from crowns_desktop.systems.crowns.referee.factions.records import Asset, Faction, Goal
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from crowns_desktop.systems.crowns.views.factions import factions_page
from tests.helpers import refused
from tests.systems.crowns.referee.factions.powers import asset, faction, goal, marked, resources


def test_each_click_adds_a_different_faction_by_the_book(game):
    for _ in range(8):
        game.do(founding.add)
    added = game.campaign.in_order(Faction)
    assert len({one.name for one in added}) == 8
    assert {tag for one in added for tag in one.tags} == set(possessions.TAGS)
    for one in added:
        assert 1 <= len(possessions.assets(game.campaign, one.id)) <= 3
        assert len(goals.of(game.campaign, one.id)) == 1
    assert len(factions_page.on_paper(game.campaign)[0].boxes) == 8


def test_a_rolled_faction(game):
    game.do(founding.roll, answers=[(1, 1, 1, 1), (1, 8, 2), (1, 3, 1, 2)])
    (new,) = game.campaign.in_order(Faction)
    assert (new.name, new.tags) == ("The Ashen Banner", ("Deep Roots", "Zealous"))
    assert [(one.kind, one.shielded) for one in game.campaign.in_order(Asset)] == [
        ("military", True),
        ("economic", False),
    ]


@pytest.mark.parametrize(("assets", "tags", "bands"), [("e", (), 0), ("eee", (), 1), ("eeee", ("Militant",), 3)])
def test_a_warband_for_every_two_assets(game, assets, tags, bands):
    red = faction(game, "Red", assets, *tags)
    assert possessions.warbands(game.campaign, game.campaign.get(Faction, red)) == bands
    play = game.do(possessions.field_warband, red, False, answers=[(2, 2)])
    assert game.campaign.in_order(Warband)[0].faction == red
    assert bool(play.notices) == (bands == 0)


def test_with_three_assets_a_new_one_takes_five_dots(game):
    red = faction(game, "Red", "eee", resources=5)
    aim = goal(game, red)
    game.do(turn.spend, aim, 4)
    assert marked(game, aim) == 4
    game.do(turn.spend, aim, 1)
    assert (len(game.campaign.in_order(Asset)), game.campaign.in_order(Goal), resources(game, red)) == (4, [], (0,))


def test_destroying_gains_d3_resources_and_ends_other_goals_on_it(game):
    red, _, green = (faction(game, name) for name in ("Red", "Blue", "Green"))
    goal(game, green, "commandeer", "Blue 0")
    game.do(goals.mark, goal(game, red, "destroy", "Blue 0"), 3, answers=[2])
    assert (asset(game, "Blue 0"), resources(game, red), game.campaign.in_order(Goal)) == (None, (2,), [])


@pytest.mark.parametrize(("tags", "start"), [((), 0), (("Scavengers",), 2)])
def test_a_commandeered_asset_is_useless_until_repurposed(game, tags, start):
    red, _ = faction(game, "Red", "e", *tags), faction(game, "Blue", "m")
    game.do(goals.mark, goal(game, red, "commandeer", "Blue 0"), 3)
    assert (asset(game, "Blue 0").faction, possessions.ready(game.campaign, red, "military")) == (red, [])
    game.do(goals.set_new, red, answers=[asset(game, "Blue 0").id])
    (aim,) = game.campaign.in_order(Goal)
    assert (aim.kind, aim.marked, goals.dots(game.campaign, aim)) == ("repurpose", start, 5)
    game.do(goals.mark, aim.id, 5)
    assert asset(game, "Blue 0").ready


def test_deep_roots_shields_one_asset(game):
    red, _ = faction(game, "Red"), faction(game, "Blue", "mm", "Deep Roots")
    game.do(goals.set_new, red, answers=[asset(game, "Blue 1").id])
    assert [option.label for option in game.asked[0].options] == ["Blue 1"]
    game.do(possessions.shield, asset(game, "Blue 1").id)
    assert "Deep Roots" in refused(game.do, goals.mark, game.campaign.in_order(Goal)[0].id, 1)


def test_a_secretive_target_costs_two_resources(game):
    red, _ = faction(game, "Red", resources=3), faction(game, "Blue", "mmm", "Secretive")
    game.do(turn.begin)
    game.do(goals.set_new, red, answers=[asset(game, "Blue 0").id])
    assert resources(game, red) == (1,)
    assert goals.possible(game.campaign, game.campaign.get(Faction, red)) == ["earn"]


def test_three_goals_at_most(game):
    red = faction(game, "Red")
    for kind in possessions.KINDS:
        game.do(goals.set_new, red, answers=[kind])
    assert "already has 3" in refused(game.do, goals.set_new, red)


def test_players_help_and_hinder(game):
    red, _ = faction(game, "Red"), faction(game, "Blue")
    goal(game, red, "destroy", "Blue 0")
    aim = goal(game, red)
    game.do(goals.help_or_hinder, red, True, answers=[Adjust("goal", 1), "2"])
    assert marked(game, aim) == 2
    game.do(goals.help_or_hinder, red, False, answers=["3"])
    assert marked(game, aim) == 0


def test_a_goal_whose_target_was_deleted_says_so(game):
    red, blue = faction(game, "Red"), faction(game, "Blue")
    aim = goal(game, red, "destroy", "Blue 0")
    game.do(record_edits.delete, Faction, blue)
    assert "target is gone" in refused(game.do, goals.mark, aim, 3)
