"""Names rolled from a campaign's own table."""

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.content import chart_edits
from tests.helpers import Game

pytestmark = pytest.mark.parametrize("system", ["crowns2", "odd"])


def party(game, size):
    return [game.who(game.by_chance(game.system.creation.roll_adventurer).focus) for _ in range(size)]


def with_names(system, *names):
    def store(play):
        play.name = "set up"
        chart_edits.store_rows(play, play.system.content.charts()["names"], [{"name": name} for name in names])

    game = Game(system)
    game.do(store)
    return game


def test_a_party_has_different_names_from_the_table(system):
    game = Game(system)
    names = {one.name for one in party(game, 20)}
    assert len(names) == 20
    assert names <= {row["name"] for row in game.system.content.charts()["names"].defaults}


def test_a_name_is_taken_in_any_letter_case_and_a_spent_table_is_numbered(system):
    game = with_names(system, "Łucja")
    game.do(characters.rename, party(game, 1)[0].id, "ŁUCJA")
    assert [one.name for one in party(game, 2)] == ["Łucja 2", "Łucja 3"]


def test_the_table_of_names_moves_no_other_roll(system):
    def rolls(game):
        return [(one.attributes, one.coins, one.background) for one in party(game, 4)]

    assert rolls(with_names(system, "Ada")) == rolls(with_names(system, *(f"Ada {letter}" for letter in "ABCDEFGHIJ")))
