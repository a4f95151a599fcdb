import pytest

from crowns_desktop.engine.questions import OK, PLAYERS, REFEREE
from crowns_desktop.systems.crowns2.combat import foe_damage
from tests.systems.crowns2.seekers import Seekers, setting
from tests.systems.skirmishes import face, foes_of, page, press, row, strike


@pytest.fixture
def game():
    game = Seekers()
    game.sword = game.add("Longsword")
    return game


def left(game, foe):
    return row(game, foe).health.value


def test_the_authors_example_staggers_a_dodger_in_chain(game):
    (foe,) = face(game, armor="chain", die=4, parries=True)
    hit, dodge = 7, 4
    strike(game, game.edith, hit, dodge)
    assert [(one.dice, one.whose) for one in game.asked] == [((20,), PLAYERS), ((12,), REFEREE)]
    assert (left(game, foe), row(game, foe).states) == (3, ("Staggered",))
    strike(game, game.edith, hit)
    assert (left(game, foe), row(game, foe).states) == (2, ())


def test_the_sheet_and_the_row_agree_and_the_target_is_kept(game):
    first, second = face(game, count=2, dodges=False, resolve=5)
    game.attack(game.sword, 7, target=1)
    strike(game, game.edith, 7)
    assert (left(game, first), left(game, second)) == (5, 1)
    strike(game, game.edith, 7)
    assert (row(game, second).states, row(game, game.edith).aim.target) == (("Down",), first)


def test_a_critical_shocks_a_foe_out_of_its_defense(game):
    (foe,) = face(game, resolve=9)
    critical, crit_die, dodge = 10, 5, 1
    strike(game, game.edith, critical, crit_die, dodge)
    assert (left(game, foe), row(game, foe).states) == (6, ("Shock",))
    strike(game, game.edith, 6)
    assert left(game, foe) == 4


def test_a_harried_foe_suffers_the_next_hits_stunt_too(game):
    (foe,) = face(game, dodges=False)
    game.take("Harry")
    strike(game, game.edith, 3)
    assert (left(game, foe), row(game, foe).states) == (2, ("Staggered",))


def test_a_foes_attack_meets_the_best_defense_and_its_stunt_tells_on_the_next(game):
    face(game, count=3, stunt="Stagger")
    press(game, "Roll initiative", 20)
    hit, parry, second_hit, miss = 5, 9, 7, 11
    press(game, "The foes attack", hit, parry, second_hit, miss)
    assert [one.dice for one in game.asked] == [(20,), (12,), (20,), (20,)]
    assert (game.resolve, game.character_state.staggered) == (2, False)


def test_a_critical_initiative_and_adrenaline_each_give_another_action(game):
    face(game)
    critical, miss = 10, 20
    press(game, "Roll initiative", critical)
    game.hit(20, "none", 1)
    turns = []
    for _ in range(3):
        strike(game, game.edith, miss)
        turns.append(row(game, game.edith).turn)
    assert turns == ["acting", "acting", "acted"]
    assert page(game).subtitle == "Edith has acted. Wolf is next."


def test_a_spell_catches_the_foes_chosen(game):
    first, second, third = face(game, count=3)
    book = game.add(
        next(
            c.name
            for cards in game.system.content.catalog(game.campaign).values()
            for c in cards
            if c.traits.get("spells")
        )
    )
    game.cast(book, (5,), *setting(**{f"foe {second}": 1, "damage": 1}), OK)
    assert [left(game, foe) for foe in (first, second, third)] == [2, 2, 3]
    assert [foe.spells for foe in foes_of(game)] == [("Darkness",), ("Darkness",), ()]


def test_typing_over_resolve_fells_a_foe_and_raises_it(game):
    (foe,) = face(game)
    game.do(foe_damage.set_resolve, foe, 0)
    assert foes_of(game)[0].fate == "down"
    game.do(foe_damage.set_resolve, foe, 7)
    assert (foes_of(game)[0].fate, row(game, foe).health.shown) == ("standing", "7 / 7")


def test_a_foe_with_no_stunt_asks_for_none(game):
    (foe,) = face(game)
    hit, parry = 5, 9
    strike(game, foe, hit, parry)
    assert (game.resolve, game.asked[-1].brief) == (4, "Wolf hits with power 5")
