from fractions import Fraction

import pytest

from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.systems.crowns2.combat import attacks, defense
from tests.helpers import at, refused
from tests.systems.crowns2.seekers import CHAIN, D6, D8, D12, NO_DEFENSE, PADDED, PARRY_D4, PLATE, Seekers, setting


@pytest.fixture
def game():
    return Seekers()


def test_the_authors_longsword_staggers_a_dodger_in_chain(game):
    game.attack(game.add("Longsword"), 7, 4, armor=CHAIN)
    assert game.asked[-1].dice == (12,)
    assert "Power 3 is 1 damage on the default table. Chain armor stops 1." in game.told
    assert (game.foe.resolve, game.foe.staggered) == (3, True)
    assert [question.pause for question in game.asked[-2:]] == [True, False]


@pytest.mark.parametrize(("power", "damage"), [(1, 1), (5, 1), (6, 2), (10, 2), (11, 3), (15, 3), (16, 4), (20, 4)])
def test_power_gives_damage_by_the_chart(power, damage):
    game = Seekers(COR=21)
    game.attack(game.add("Longsword"), power, resolve=9, defense=NO_DEFENSE)
    assert game.foe.resolve == 9 - damage


@pytest.mark.parametrize(
    ("armor", "die", "damage"),
    [(PADDED, 6, 1), (PADDED, 8, 2), (CHAIN, 6, 2), (CHAIN, 8, 1), (PLATE, 4, 1), (PLATE, 12, 1)],
)
def test_each_armor_works_against_its_own_dice(game, armor, die, damage):
    weapon = game.add("Dagger")
    game.do(tiles.edit, weapon, damage=f"d{die}")
    game.attack(weapon, 7, armor=armor, defense=NO_DEFENSE)
    assert game.foe.resolve == 3 - damage


def test_the_foe_is_remembered_and_the_next_one_is_fresh(game):
    sword = game.add("Longsword")
    game.attack(sword, 9, 1, resolve=4, defense=PARRY_D4)
    assert (game.foe.resolve, game.asked[-1].dice) == (2, (4,))
    game.attack(sword, 9, 1)
    assert "The foe is down" in game.told
    assert (game.foe.resolve, game.foe.defense) == (4, PARRY_D4)


def test_a_critical_adds_the_crit_die_and_shocks_the_foe_until_the_fight_ends(game):
    sword = game.add("Longsword")
    game.attack(sword, 10, 5, 2, resolve=9)
    assert (game.foe.resolve, game.foe.shocked) == (6, True)
    game.attack(sword, 6)
    assert game.foe.resolve == 4
    game.take("End the fight")
    assert not game.foe.shocked


def test_house_rules_change_criticals_and_armor(game):
    game.rule("crit die", 0)
    game.rule("plate", 2)
    game.attack(game.add("Longsword"), 10, armor=PLATE, defense=NO_DEFENSE)
    assert game.foe.resolve == 3
    assert "Plate armor stops 2 (house rule)" in game.told


def test_stagger_as_an_action_lasts_one_attack_hit_or_miss(game):
    sword = game.add("Longsword")
    game.take("Stagger")
    game.attack(sword, 7)
    assert (game.foe.resolve, game.foe.staggered) == (1, False)
    game.take("Stagger")
    game.attack(sword, 20)
    assert not game.foe.staggered


def test_harry_waits_for_a_hit_and_adds_its_stunt(game):
    sword = game.add("Longsword")
    game.take("Harry")
    game.attack(sword, 20)
    game.attack(sword, 9, 1)
    assert (game.foe.resolve, game.foe.harried, game.foe.staggered) == (1, False, True)


def test_the_referee_picks_the_stunt_of_a_weapon_that_lists_none(game):
    game.attack(game.add("Dagger"), 1, 4, "1")
    assert game.foe.harried


def test_a_weapon_must_be_in_hand_and_have_a_die(game):
    dagger = game.add("Dagger")
    game.do(tiles.edit, dagger, damage="lots")
    assert "needs a crit die" in refused(game.attack, dagger)
    game.do(moves.move, dagger, at(game.edith, "pack"))
    assert "in hand" in refused(game.attack, dagger)


def test_the_chance_of_damage_shown_is_that_of_every_way_the_dice_can_fall(game):
    sword = game.add("Longsword")

    def run(procedure):
        return procedure.run(game.campaign, game.system)

    def chance(progress):
        if progress.question is None:
            return int(
                any(line.title.startswith("The foe takes") and "no" not in line.title for line in progress.play.lines)
            )
        (sides,) = progress.question.dice
        return Fraction(sum(chance(run(progress.answered((face,)))) for face in range(1, sides + 1)), sides)

    progress = run(Procedure(lambda play: attacks.attack(play, sword)))
    for adjustment in setting(armor=CHAIN, defense=PARRY_D4, modifier=-1):
        progress = run(progress.answered(adjustment))
    assert progress.question.text.endswith(f": {round(100 * chance(progress))}%.")


def test_a_parry_rolls_your_die_and_a_dodge_the_attackers(game):
    dagger = game.add("Dagger")
    game.hit(7, dagger, 2, die=D12)
    assert (game.asked[-1].dice, game.resolve) == ((4,), 3)
    assert [option.hint for option in game.asked[-2].options] == [
        "Unhurt: 50%. Average 0.6.",
        "Unhurt: 0%. Average 1.2.",
        "2 damage.",
    ]
    game.hit(7, "dodge", 12)
    assert (game.asked[-1].dice, game.resolve, game.character_state.staggered) == ((12,), 3, True)
    game.hit(1)
    assert (game.resolve, game.character_state.staggered) == (2, False)


def test_the_foes_roll_can_miss_or_be_a_critical(game):
    game.do(defense.defend, game.edith, answers=[*setting(rolled=1, score=8, die=D6), 9])
    assert game.resolve == 4
    game.do(defense.defend, game.edith, answers=[8, 3, "none"])
    assert (game.resolve, game.pack) == (1, ["Shock"])


@pytest.mark.parametrize(
    ("bonus", "condition", "damage"), [(3, "Shock", 3), (4, "Broken", 4), (8, "Broken", 4), (9, "Severed", 5)]
)
def test_a_critical_hit_leaves_a_condition_by_its_power(game, bonus, condition, damage):
    game.type_over("resolve", 9)
    game.hit(12, bonus, "none", critical=1, die=D12)
    assert (game.pack, game.resolve) == ([condition], 9 - damage)


def test_only_worn_armor_helps(game):
    chain = game.add("Chain armor")
    game.hit(6, "none", die=D8)
    game.do(moves.move, chain, at(game.edith, "pack"))
    game.hit(6, "none")
    assert game.resolve == 4 - 1 - 2


def test_a_harried_seeker_suffers_the_stunt_as_well_as_the_damage(game):
    game.do(defense.defend, game.edith, answers=[*setting(power=1, stunt=2), "ok", "dodge", 6])
    assert game.character_state.harried
    game.hit(1, "none")
    assert (game.resolve, game.character_state.harried, game.character_state.staggered) == (3, False, True)


def test_shock_rules_out_what_the_house_rule_says(game):
    dagger = game.add("Dagger")
    game.add("Shock")
    game.hit(1)
    assert "Shock: no dodge or parry (default)" in game.told
    game.rule("shock stops", 1)
    game.hit(1, "none")
    assert [option.key for option in game.asked[-1].options] == [dagger, "none"]


def test_more_slots_filled_than_vit_rules_out_dodging():
    game = Seekers(VIT=1)
    dagger = game.add("Dagger")
    game.hit(1, "none")
    assert game.asked[-1].options[0].key == "dodge"
    game.add("Broken")
    game.hit(1, "none")
    assert [option.key for option in game.asked[-1].options] == [dagger, "none"]
    assert "encumbered" in game.sheet.summary
