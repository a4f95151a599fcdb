"""Building, battering and repairing fortifications."""

import pytest

from crowns_desktop.engine.questions import Adjust
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.referee.warbands import battle, building, warband_damage
from crowns_desktop.systems.crowns.referee.warbands.records import Stronghold
from crowns_desktop.systems.crowns.state import character_state, set_character_state
from tests.helpers import refused
from tests.systems.crowns.fights import arrange, teach
from tests.systems.crowns.referee.warbands.armies import band, days_pass, enemy, stronghold, walls, warband


@pytest.fixture
def who(game):
    who = game.adventurer()
    arrange(game, set_character_state, who, banked=10_000)
    return who


def spent(game, who):
    return 10_000 - character_state(game.who(who)).banked


@pytest.mark.parametrize(("key", "dice", "cost", "days"), [("0", 1, 250, 3), ("1", 2, 1000, 14), ("2", 4, 3000, 56)])
def test_walls_cost_and_take_what_the_book_says(game, who, key, dice, cost, days):
    game.do(building.found, True, answers=[key, (3,) * dice])
    days_pass(game, days - 1)
    assert not walls(game)[0].stands
    days_pass(game, 1)
    assert (walls(game)[0].stands, walls(game)[0].resolve, spent(game, who)) == (True, 3 * dice, cost)


@pytest.mark.parametrize(("key", "built"), list(enumerate([(6, 2), (3, 1), (12, 10), (6, 5), (24, 10)])))
def test_a_carpenter_needs_no_dice(game, who, key, built):
    teach(game, who, "carpenter")
    game.do(building.found, True, answers=[str(key)])
    assert (walls(game)[0].maximum, walls(game)[0].days_left) == built


def test_one_of_each_kind(game):
    hold = stronghold(game, stone_walls=9, barricade=2, lumber_walls=5)
    assert "one of each" in refused(game.do, building.build, hold)
    assert "two of one kind" in refused(replace, game.campaign.get(Stronghold, hold), layers=walls(game)[:1] * 2)


def test_a_tower_doubles_resolve_for_twice_the_cost_in_half_the_days(game, who):
    game.do(building.add_tower, stronghold(game, lumber_walls=7), "lumber-walls", answers=["build"])
    days_pass(game, 6)
    assert walls(game)[0].resolve == 7
    days_pass(game, 1)
    assert (walls(game)[0].resolve, walls(game)[0].maximum, spent(game, who)) == (14, 14, 2000)


def test_each_wall_must_fall_before_the_garrison_can_be_hit(game):
    ours = warband(game, siege=True)
    theirs = enemy(game, stronghold=stronghold(game, False, stone_walls=10, barricade=2))
    assert "must fall first" in refused(game.do, warband_damage.take_damage, theirs)
    game.do(battle.attack, ours, answers=[5, 12])
    assert [layer.resolve for layer in walls(game)] == [0, 10]
    game.do(battle.attack, ours, answers=[5, 10])
    game.do(battle.attack, ours, answers=[5, 6])
    assert (game.asked[1].dice, band(game, theirs).resolve) == ((6,), 2)


def test_laborers_restore_a_ruin_at_one_resolve_a_day(game, who):
    game.do(building.found, True, answers=[Adjust("state", 2), "1", (3, 4)])
    game.follower(who, "laborer")
    before = spent(game, who)
    game.do(building.repair, game.campaign.in_order(Stronghold)[0].id, "lumber-walls", answers=["hire"])
    assert "4 laborers and 7 days" in game.asked[0].text
    assert spent(game, who) - before == 3 * 7 * 5
    days_pass(game, 3)
    assert walls(game)[0].resolve == 3
    days_pass(game, 9)
    assert (walls(game)[0].resolve, walls(game)[0].repairers) == (7, "")


def test_a_garrison_repairs_only_on_days_without_attack(game):
    hold = stronghold(game, stone_walls=10)
    warband(game, stronghold=hold)
    game.do(battle.attack, enemy(game), answers=[5, 4])
    game.do(building.repair, hold, "stone-walls", answers=["garrison"])
    days_pass(game, 3)
    assert walls(game)[0].resolve == 8
