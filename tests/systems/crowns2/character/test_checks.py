import pytest

from crowns_desktop.engine.questions import OK, Adjust
from crowns_desktop.systems.crowns2.character import checks, damage, peril, recovery
from crowns_desktop.systems.crowns2.state import character_state
from tests.systems.crowns2.seekers import Seekers, setting


def check(game, face, modifier=0):
    game.do(checks.plain_check, game.edith, "COR", answers=[*setting(modifier=modifier), face])
    return game.log[-1].text.partition(" (")[0]


def gain_peril(game, amount):
    game.do(peril.ask_gain, game.edith, answers=[*setting(n=amount), OK])


def take_damage(game, amount, *answers):
    game.do(damage.take_damage, game.edith, answers=[*setting(n=amount), OK, *answers])


def test_exactly_the_modified_target_is_a_critical():
    game = Seekers()
    assert [check(game, face, 2) for face in (10, 12, 13)] == ["Succeeds", "Critical success", "Fails"]
    assert not game.asked[-1].pause


@pytest.mark.parametrize("modifier", [-12, -3, 0, 10, 15])
def test_the_odds_shown_are_those_of_the_twenty_faces(modifier):
    game = Seekers()
    outcomes = [check(game, face, modifier) for face in range(1, 21)]
    assert f": {100 - 5 * outcomes.count('Fails')}%." in game.asked[-1].text
    assert ("Critical on" in game.asked[-1].text) == ("Critical success" in outcomes)


def test_resolve_4_has_fear_at_4_panic_at_8_and_resignation_at_16():
    game = Seekers()
    assert game.stat("peril").thresholds == (4, 8, 16)
    seen = []
    for value in (3, 4, 7, 8, 15, 16):
        game.type_over("peril", value)
        seen.append((game.stat("peril").note, game.me.status))
    assert [note for note, _ in seen] == ["Fear at 4", "Fear", "Fear", "Panic", "Panic", "Resignation"]
    assert [status for _, status in seen[-2:]] == ["active", "retired"]


def test_thresholds_follow_maximum_resolve():
    game = Seekers()
    game.type_over("resolve", 2, 30)
    assert game.stat("peril").thresholds == (30, 60, 120)


def test_panic_rules_out_criticals():
    game = Seekers()
    game.type_over("peril", 8)
    assert check(game, 10) == "Succeeds"
    assert "No criticals in Panic" in game.asked[-1].text


def test_fear_adds_to_later_gains_of_peril():
    game = Seekers()
    gain_peril(game, 4)
    gain_peril(game, 1)
    assert game.character_state.peril == 6
    assert "+1 for Fear (default)" in game.told
    game.rule("fear", 3)
    gain_peril(game, 1)
    assert game.character_state.peril == 10


def test_initiative_is_rolled_again_each_round():
    game = Seekers(SEN=12)
    godric = game.adventurer("Godric")
    game.take("Begin a fight", [12, 11])
    assert game.character_state.initiative == "Acts before the foes, with two actions."
    assert character_state(game.who(godric)).initiative == "Acts after the foes."
    game.take("Initiative", [3])
    assert (game.system.party.clock(game.campaign)[0], character_state(game.who(godric)).initiative) == (
        "Day 1 · round 2",
        "",
    )
    game.take("End the fight")
    assert (game.system.party.clock(game.campaign)[0], game.character_state.initiative) == ("Day 1 · 6:02", "")


def test_passing_the_death_check_gives_shock_and_one_turn_of_adrenaline():
    game = Seekers()
    take_damage(game, 9, 4)
    assert "20%" in game.asked[-1].text
    assert (game.resolve, game.pack, game.character_state.adrenaline) == (0, ["Shock"], True)
    game.attack(game.add("Dagger"), 20)
    assert not game.character_state.adrenaline
    take_damage(game, 1, 1)
    assert game.pack == ["Shock"]


def test_failing_the_death_check_kills_and_gives_witnesses_peril():
    game = Seekers()
    near, far = game.adventurer("Godric"), game.adventurer("Maud")
    take_damage(game, 4, 5, Adjust(f"who {far}", 0), OK, 3)
    assert (game.me.status, character_state(game.who(near)).peril, character_state(game.who(far)).peril) == (
        "dead",
        3,
        0,
    )


def test_each_longer_rest_mends_more_but_never_severed():
    game = Seekers()
    for name in ("Shock", "Broken", "Severed"):
        game.add(name)
    game.type_over("peril", 5)
    take_damage(game, 2)
    game.take("End the fight")
    assert (game.pack, game.resolve) == (["Broken", "Severed"], 2)
    game.do(recovery.choose_rest, game.edith, answers=["1"])
    assert (game.pack, game.resolve, game.character_state.peril) == (["Broken", "Severed"], 4, 5)
    game.take("A week in safety")
    assert (game.pack, game.character_state.peril) == (["Severed"], 0)


def test_recovery_and_the_tiles_wording_follow_house_rules():
    game = Seekers()
    severed = game.add("Severed")
    assert game.item(severed).text == "Never heals (default)."
    game.rule("severed recovers", 1)
    assert game.item(severed).text == "Until a night’s rest (house rule)."
    game.take("A night’s rest")
    assert game.pack == []


def test_a_condition_pushes_gear_out_of_a_full_pack():
    game = Seekers()
    torches = [game.add("Torch") for _ in range(12)]
    game.add("Broken", answers=[torches[0]])
    assert (game.pack.count("Broken"), game.names(None)) == (1, ["Torch"])
