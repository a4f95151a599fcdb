import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.questions import OK, Typed
from tests.helpers import refused
from tests.systems.odd.table import setting

HIT_DICE = {
    **dict.fromkeys(("Healer", "Sorcerer"), 4),
    **dict.fromkeys(("Assassin", "Sure-footed", "Thief", "Silent steps", "Blade in the dark", "Gunslinger"), 6),
    **dict.fromkeys(("Berserker", "Ironclad", "Swashbuckler", "Veteran", "Weapon Master"), 8),
}


def choices(game):
    return {option.key for one in game.asked if one.title == "Choose an advancement" for option in one.options}


def test_xp_goes_to_one_or_to_the_party(game, ada):
    bo = game.hero("Bo")
    game.press(ada, "To Ada", "3")
    assert "Level up" not in game.labels(ada)
    game.press(ada, "To the party", "2")
    game.press(bo, "To Bo", *setting(other=9), OK)
    assert (game.who(ada).xp, game.who(bo).xp) == (5, 11)
    assert "Level up" in game.labels(ada)


@pytest.mark.parametrize(("level", "needed"), list(enumerate((5, 10, 20, 40, 80, 160, 320))))
def test_each_level_takes_twice_the_xp(game, ada, level, needed):
    game.do(game.system.views.set_level, ada, level)
    assert (game.sheet(ada).advancement.level, game.sheet(ada).advancement.next_level) == (level, needed)


def test_a_level_resets_xp_and_raises_scores_rolled_over_up_to_18(game):
    who = game.hero(Strength=12, Dexterity=12, Will=18, hp=17)
    game.hurt(who, 5, target=1)
    game.do(characters.set_xp, who, 9)
    game.press(who, "Level up", 12, 13, "Ironclad", 8)
    assert "40%" in game.asked[0].text
    assert game.who(who).attributes == {"Strength": 7, "Dexterity": 13, "Will": 18}
    assert (game.who(who).xp, game.stat(who, "HP").maximum) == (0, 20)
    game.earn_level(who)
    game.press(who, "Level up", 13, 1, "Thief")
    assert (game.stat(who, "Strength").value, game.stat(who, "Strength").maximum) == (8, 13)


@pytest.mark.parametrize(("name", "sides"), HIT_DICE.items())
def test_each_advancement_has_its_hit_die_and_only_two_repeat(game, ada, name, sides):
    game.do(game.system.views.set_level, ada, 2)
    game.earn_level(ada)
    more = {"Sorcerer": ["yes"], "Weapon Master": [OK]}.get(name, [])
    game.press(ada, "Level up", 1, 1, 1, name, *more, sides)
    assert (game.asked[-1].dice, game.stat(ada, "HP").maximum) == ((sides,), 4 + sides)
    assert choices(game) == set(HIT_DICE)
    game.teach(ada, "Thief" if name == "Healer" else "Healer")
    assert (name in choices(game)) == bool(more)


def test_two_advancements_wait_for_level_3_and_sorcery_for_the_story(game, ada):
    game.do(game.system.views.set_level, ada, 1)
    game.earn_level(ada)
    game.press(ada, "Level up", 1, 1, 1, "Sorcerer", "no", "Healer", 1)
    assert set(HIT_DICE) - choices(game) == {"Veteran", "Weapon Master"}
    assert game.entries(ada) == {"Advancements": ["Healer"]}
    game.press(ada, "Remove an advancement", "0")
    assert game.entries(ada) == {}


def test_a_healer_gives_an_ally_d4_plus_2(game, ada):
    bo = game.hero("Bo", hp=6)
    game.teach(ada, "Healer")
    assert "None of" in refused(game.press, ada, "Heal")
    game.hurt(bo, 7, 20)
    game.press(ada, "Heal", 3)
    assert (game.body(bo), game.entries(bo)) == ((5, 9), {})


def test_an_assassin_skips_hp(game, ada):
    game.teach(ada, "Assassin")
    game.press(ada, "Unarmed", *setting(unaware=1), 4)
    assert game.said("its HP are skipped")


@pytest.mark.parametrize("name", ["Sure-footed", "Silent steps", "Blade in the dark", "Thief"])
def test_a_knack_spares_a_dexterity_save(game, ada, name):
    game.teach(ada, name)
    game.save(ada, "Dexterity", *setting(**{f"knack {name}": 1}), OK)
    assert game.asked[0].pause
    assert game.said(f"{name}: no save is needed")
    game.save(ada, "Will", 1)
    assert not game.asked[0].pause


def test_a_thief_opens_locks_without_supply(game, ada):
    game.teach(ada, "Thief")
    game.press(game.gain(ada, "Lock pick"), "Work")
    assert game.stat(ada, "Supply").value == 3


def test_a_gunslinger_reloads_two_at_once(game, ada):
    guns = [game.gain(ada, name) for name in ("Pistol", "Musket")]
    for gun in guns:
        game.press(gun, "Attack", 1)
    assert "Pistol and Musket: an action" not in game.labels(ada)
    game.teach(ada, "Gunslinger")
    assert game.labels(guns[0]) == ["Reload: a bonus action"]
    game.press(ada, "Pistol and Musket")
    assert [game.labels(gun) for gun in guns] == [["Attack"], ["Attack"]]


def test_a_berserker_may_pay_in_will(game, ada):
    game.teach(ada, "Berserker")
    game.hurt(ada, 30, "rage", 6)
    game.hurt(ada, 1, "take")
    assert (game.body(ada), game.who(ada).attributes["Will"]) == ((3, 10), 4)


def test_paying_in_will_matters_only_for_damage_past_hp(game, ada):
    game.teach(ada, "Berserker")
    for amount, matters in ((1, False), (30, True)):
        game.hurt(ada, amount, "rage", 1)
        assert [one.offer.matters for one in game.asked if one.offer] == [matters]


def test_ironclad_doubles_armor(game, ada):
    game.teach(ada, "Ironclad")
    game.gain(ada, "Armor (2)")
    game.hurt(ada, 5)
    assert game.body(ada) == (3, 10)


@pytest.mark.parametrize(("weapon", "again"), [("Saber", True), ("Bow", False)])
def test_a_swashbuckler_is_reminded_of_another_attack_in_melee_only(game, ada, weapon, again):
    game.teach(ada, "Swashbuckler")
    game.press(game.gain(ada, weapon), "Attack", 6)
    assert game.said("A kill earns another attack") == again


def test_a_veteran_adds_an_effect(game, ada):
    game.teach(ada, "Veteran")
    game.press(ada, "Unarmed", *setting(trick=3), 1)
    assert game.said("Added effect: trip.")


def test_a_weapon_master_is_enhanced_with_each_chosen_type(game, ada):
    hatchet, saber = game.gain(ada, "Hatchet (d4)"), game.gain(ada, "Saber")

    def die(weapon):
        game.press(weapon, "Attack", 1)
        return game.asked[0].dice[0]

    game.teach(ada, "Weapon Master", OK)
    assert (die(hatchet), die(saber)) == (12, 6)
    game.teach(ada, "Weapon Master", OK)
    assert die(saber) == 12


def test_a_sorcerer_knows_three_spells_and_one_more_each_time(game, ada):
    game.teach(ada, "Sorcerer")
    for typed in ("Spark: a small flame", "Mend", "Hush"):
        game.press(ada, "Learn", Typed(typed))
    assert "Learn a spell…" not in game.labels(ada)
    game.teach(ada, "Sorcerer")
    assert "already knows" in refused(game.press, ada, "Learn", Typed("mend"))
    assert game.press(ada, "Cast").lines[0].text == "a small flame"
    game.press(ada, "Forget")
    assert game.entries(ada) == {"Advancements": ["Sorcerer ×2"], "Spells: 2 of 4": ["Mend", "Hush"]}
