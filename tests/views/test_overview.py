"""The party's table, in every game."""

import pytest

from crowns_desktop.model.values import replace
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views import overview
from tests.helpers import Game


def party_table(game):
    (box,) = overview.party_group(game.campaign, game.system).boxes
    return box.parts[0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_figure_has_a_column_to_itself(system):
    game = Game(system)
    game.by_chance(game.system.creation.roll_adventurer)
    table = party_table(game)
    (member,) = table.members
    assert "" not in table.columns
    assert list(table.columns.items()) == [(figure.column, figure.label) for figure in member.figures]


def test_a_follower_shares_the_columns_of_an_adventurer(game):
    game.follower(game.adventurer(), "laborer")
    table = party_table(game)
    leader, _ = table.members
    assert list(table.columns.values()) == [figure.label for figure in leader.figures]


def test_a_background_is_shown_whole_whatever_it_holds(game):
    game.put(replace(game.who(game.adventurer()), background="Miner · Poet"))
    assert party_table(game).members[0].note == "Miner · Poet 1"
