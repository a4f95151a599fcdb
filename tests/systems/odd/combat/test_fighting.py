import pytest

from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.questions import OK
from tests.helpers import refused
from tests.systems.odd.table import setting


@pytest.mark.parametrize(
    ("score", "naturals", "passing"), [(12, 0, 12), (0, 0, 1), (20, 0, 19), (0, 1, 0), (20, 1, 20)]
)
def test_a_save_passes_as_often_as_its_odds_say(game, score, naturals, passing):
    game.rule("naturals", naturals)
    who = game.hero(Will=score)
    passed = [face for face in range(1, 21) if "Succeeds" in game.save(who, "Will", face).lines[0].text]
    assert passed == list(range(1, passing + 1))
    assert f": {passing * 5}%" in game.asked[0].text
    assert game.stat(who, "Will").note == f"save · {passing * 5}%"
    assert not game.asked[0].pause


def test_a_modifier_moves_a_save(game, ada):
    game.save(ada, "Will", *setting(modifier=-3), 8)
    assert "35%" in game.asked[-1].text
    assert game.said("Fails at 7")


def test_an_attack_ends_at_its_damage_and_changes_nothing(game, ada):
    play = game.press(game.gain(ada, "Saber (d6)"), "Attack", 5)
    assert [(line.title, line.text) for line in play.lines] == [("Ada hits for 5", "Saber: d6.")]
    assert [control.key for control in game.asked[0].controls] == ["enhanced", "impaired"]
    assert not play.changes()


@pytest.mark.parametrize(
    ("weapon", "controls", "rule", "dice"),
    [
        ("Saber (d6)", {"impaired": 1}, None, (4,)),
        ("Saber (d6)", {"enhanced": 1}, None, (12,)),
        ("Saber (d6)", {"enhanced": 1, "impaired": 1}, None, (6,)),
        ("Bomb (2d12)", {"enhanced": 1}, None, (12, 12)),
        ("Maul (d8)", {"impaired": 1}, ("impaired", 1), (6,)),
        ("Maul (d8)", {"enhanced": 1}, ("enhanced", 3), (10,)),
    ],
)
def test_impaired_and_enhanced_change_the_die(game, ada, weapon, controls, rule, dice):
    if rule:
        game.rule(*rule)
    game.press(game.gain(ada, weapon), "Attack", *setting(**controls), (1,) * len(dice))
    assert game.asked[-1].dice == dice


def test_the_unarmed_die_is_a_house_rule(game, ada):
    game.press(ada, "Unarmed", 1)
    assert game.asked[0].dice == (4,)
    game.rule("unarmed", 1)
    game.press(ada, "Unarmed", 1)
    assert game.asked[0].dice == (6,)


def test_consumables_mark_a_dot_until_they_are_used_up(game, ada):
    bombs, flash = game.gain(ada, "2 Bombs (2d12)"), game.gain(ada, "3 flashbangs")
    game.press(flash, "Use one")
    for _ in range(2):
        game.press(bombs, "Attack", (12, 12))
    assert (game.item(flash).marked, game.caption(bombs)) == (1, "Used up")
    assert "used up" in refused(game.press, bombs, "Attack")


def test_a_firearm_is_reloaded_between_shots_unless_the_house_says_not(game, ada):
    pistol = game.gain(ada, "Pistol (d6)")
    game.press(pistol, "Attack", 1)
    assert (game.caption(pistol), game.labels(pistol)) == ("Unloaded", ["Reload: an action"])
    game.press(pistol, "Reload")
    game.press(pistol, "Attack", 1)
    game.rule("reloading", 1)
    game.press(pistol, "Attack", 1)
    assert game.caption(pistol) == "Firearm"


@pytest.mark.parametrize(("amount", "saves", "left"), [(3, [], (1, 10)), (4, [], (0, 10)), (7, [7], (0, 7))])
def test_damage_takes_hp_then_strength(game, ada, amount, saves, left):
    game.hurt(ada, amount, *saves)
    assert game.body(ada) == left
    assert game.entries(ada) == {}


def test_only_the_best_ready_armor_counts(game, ada):
    game.gain(ada, "Armor (1)")
    best = game.gain(ada, "Armor (2)")
    game.press(ada, "Take damage", *setting(source=2), 3)
    assert game.body(ada) == (3, 10)
    game.hurt(ada, 1, pierce=1)
    assert game.body(ada) == (2, 10)
    game.do(tiles.edit, best, name="Armor (3)")
    assert game.stat(ada, "HP").note == "Armor 3"
    game.press(best, "Take it off")
    assert game.stat(ada, "HP").note == "Armor 1"


def test_critical_damage_stops_a_character_until_tended(game, ada):
    bo, saber = game.hero("Bo"), game.gain(ada, "Saber")
    game.hurt(ada, 7, 8)
    assert refused(game.press, saber, "Attack") == "Ada is critically hurt, and cannot act."
    assert "tended first" in refused(game.press, ada, "Rest", "short")
    game.press(bo, "Tend Ada")
    assert game.press(saber, "Attack", 1).name == "Ada’s attack"


def test_death_comes_at_strength_0_or_untended(game, ada):
    bo = game.hero("Bo")
    game.hurt(ada, 14)
    game.hurt(bo, 5, 20)
    game.press(bo, "Left for an hour")
    assert [game.who(who).status for who in (ada, bo)] == ["dead", "dead"]


def test_a_short_rest_restores_hp_and_a_full_rest_scores(game, ada):
    bo = game.hero("Bo")
    game.hurt(ada, 7, 20)
    game.hurt(ada, 10, target=2)
    game.press(bo, "Rest", *setting(**{f"who {ada}": 1}), "short")
    assert (game.body(ada), game.stat(ada, "Strength").maximum) == ((4, 7), 10)
    assert game.sheet(ada).summary == "Level 0 · paralyzed"
    game.press(ada, "Rest", "full")
    assert (game.body(ada), game.stat(ada, "Dexterity").value, game.stat(ada, "Strength").maximum) == (
        (4, 10),
        10,
        None,
    )
    game.rule("full-rest", 3)
    game.press(ada, "Rest", "full")
    assert game.system.party.clock(game.campaign)[0] == "Day 11 · 6:10"


def test_typing_a_score_keeps_damage_apart_from_the_whole(game, ada):
    def typed(value, maximum=None):
        game.do(game.system.views.set_stat, ada, game.stat(ada, "Will"), value, maximum)
        return game.stat(ada, "Will").value, game.stat(ada, "Will").maximum

    shown = [typed(9), typed(9, 12), typed(7), typed(15, 12), typed(9, 12), typed(14)]
    assert shown == [(9, None), (9, 12), (7, 12), (12, None), (9, 12), (14, None)]
    assert refused(typed, 5, 100) == "The Will cannot be more than 99."


def test_a_lock_pick_uses_supply(game, ada):
    pick = game.gain(ada, "Lock pick")
    game.rule("lock-supply", 2)
    game.press(pick, "Work", 10)
    assert (game.stat(ada, "Supply").value, game.said("It gives way")) == (1, True)
    assert "Ada has 1" in refused(game.press, pick, "Work")
    game.do(game.system.views.set_stat, ada, game.stat(ada, "Supply"), 2, None)
    game.press(pick, "Work", 11)
    assert game.said("It holds")


def test_slots_are_limited_only_by_a_house_rule(game, ada):
    for _ in range(12):
        game.gain(ada, "Chisel")
    assert len(game.names(ada, "carried")) == 12
    game.rule("carried-slots", 10)
    assert len(game.names(None)) == 2


def test_no_damage_cannot_be_confirmed(game, ada):
    game.hurt(ada, 1)
    assert not game.asked[0].accepts(OK)
