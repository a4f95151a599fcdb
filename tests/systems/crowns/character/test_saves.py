import pytest

from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.character import saves
from crowns_desktop.systems.crowns.character.saves import plain_save
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.referee.encounter.rounds import own_initiative
from crowns_desktop.systems.crowns.state import character_state, set_character_state
from tests.systems.crowns.fights import afflict, arrange, on, question, said, sip, stop, target, teach, trial


@pytest.mark.parametrize(
    ("modifier", "face", "shown", "logged"),
    [(12, 20, "anything but a 20: 95%", "Fails against 22"), (-13, 1, "Roll a 1: 5%", "Succeeds against −3")],
)
def test_a_20_always_fails_and_a_1_always_succeeds(game, modifier, face, shown, logged):
    game.do(plain_save, game.adventurer(), "COR", answers=[Adjust("modifier", modifier), face])
    assert shown in game.asked[-1].text
    assert game.log[-1].text.startswith(logged)


@pytest.mark.parametrize("modifier", [-20, -9, -8, 0, 8, 9, 20])
def test_the_odds_shown_are_those_of_the_twenty_faces(game, modifier):
    who, set_up = game.adventurer(), [Adjust("modifier", modifier)]
    lines = [trial(game, plain_save, who, "SEN", answers=[*set_up, face]).play.lines for face in range(1, 21)]
    successes = sum(line.text.startswith("Succeeds") for (line,) in lines)
    assert question(game, plain_save, who, "SEN", answers=set_up).text.endswith(f": {5 * successes}%.")


def test_every_modifier_is_named_before_the_roll(game):
    who = game.adventurer()
    afflict(game, who, "unhinged")
    asked = question(game, plain_save, who, "WIL", answers=[on("dark"), Adjust("modifier", 1)])
    assert asked.text == "WIL 10, −2 Unhinged, −5 darkness, +1 situation. Roll 4 or less: 20%."
    assert game.system.views.sheet(game.campaign, game.who(who)).stats[3].note == "−2 · 40%"


@pytest.mark.parametrize(("seeker", "expected"), [(0, 12), (1, 10), (2, 8)])
def test_hiding_depends_on_the_seeker(game, seeker, expected):
    assert (
        target(game, plain_save, game.adventurer(), "COR", answers=[on("hide"), Adjust("seeker", seeker)]) == expected
    )


def test_nobody_hides_with_a_light_or_beside_one(game):
    bearer, friend = game.adventurer(), game.adventurer("Wat")
    game.do(lights.light, game.give(bearer, "lantern"))
    assert not question(game, plain_save, bearer, "COR", answers=[on("hide")]).dice
    assert not question(game, plain_save, friend, "COR", answers=[on("hide")]).dice
    assert target(game, plain_save, friend, "COR", answers=[on("hide"), Adjust("lit", 0)]) == 10


def test_a_free_reroll_is_offered_on_failure_and_the_revels_goes_first(game):
    who = game.adventurer()
    arrange(game, set_character_state, who, revel_rerolls=1, spree_rerolls=1)
    game.do(plain_save, who, "VIT", answers=[4])
    game.do(plain_save, who, "VIT", answers=[15, "stand"])
    game.do(plain_save, who, "VIT", answers=[15, "free", 3])
    assert (character_state(game.who(who)).revel_rerolls, character_state(game.who(who)).spree_rerolls) == (0, 1)
    assert (game.log[-1].dice, game.log[-1].text) == ((15, 3), "Succeeds against 10 (VIT 10).")


def test_automatic_dice_roll_a_save_unless_there_is_something_to_decide(game):
    who = game.adventurer()
    sip(game, who, "focus")
    assert stop(game, plain_save, who, "SEN") is None
    assert stop(game, own_initiative, who) is None
    assert stop(game, plain_save, who, "SEN", True) == "Edith saves SEN"
    teach(game, who, "detective")
    assert stop(game, plain_save, who, "SEN") == "Edith saves SEN"
    assert stop(game, plain_save, who, "COR") is None


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        ([10], "Acts first."),
        ([11], "Acts after the foes."),
        ([Adjust("ambush", 1), "ok"], "The party ambushes, and goes first."),
        ([Adjust("ambush", 2), "ok"], "The ambushers go first."),
    ],
)
def test_initiative_is_a_cor_save_unless_there_is_an_ambush(game, answers, outcome):
    game.do(own_initiative, game.adventurer(SEN=3), answers=answers)
    assert said(game).endswith(outcome)


@pytest.mark.parametrize(("face", "marked"), [(10, 0), (11, 1)])
def test_failing_at_a_lock_marks_the_picks(game, face, marked):
    picks = game.give(game.adventurer(), "lockpicks")
    game.do(saves.open_lock, picks, answers=[face])
    assert game.item(picks).marked == marked
