"""Nothing that lasts minutes or an hour outlasts a day."""

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.systems.odd.state import campaign_state, character_state
from crowns_desktop.systems.odd.views.actions import WAITS


def a_day_passes(game, *answers):
    return game.do(next(way.rule for way in WAITS if way.label == "A day passes"), answers=answers)


@pytest.fixture
def wolf(game, ada):
    game.press(game.gain(ada, "Wolf talisman"), "Become")
    return ada


@pytest.mark.parametrize(("face", "drained"), [(10, False), (11, True)])
def test_a_werewolf_changes_back_with_its_save_when_a_day_passes(game, wolf, face, drained):
    assert a_day_passes(game, face).name == "let 1 day pass"
    assert (
        character_state(game.who(wolf)).wolf,
        character_state(game.who(wolf)).drained,
        campaign_state(game.campaign).day,
    ) == (None, drained, 2)


def test_a_werewolf_who_rests_a_week_is_none_the_worse(game, wolf):
    game.press(wolf, "Rest", "full")
    assert (character_state(game.who(wolf)).wolf, game.sheet(wolf).summary) == (None, "Level 0")


def test_a_werewolf_changes_back_during_someone_elses_full_rest_but_not_a_short_one(game, wolf):
    bo = game.hero("Bo")
    game.press(bo, "Rest", "short")
    assert character_state(game.who(wolf)).wolf
    game.press(bo, "Rest", "full", 1)
    assert character_state(game.who(wolf)).wolf is None


def test_a_werewolf_who_has_left_the_party_changes_back_too(game, wolf):
    game.do(characters.set_status, wolf, "retired")
    a_day_passes(game)
    assert character_state(game.who(wolf)).wolf is None


def test_the_critically_hurt_are_tended_within_the_day_by_whoever_can_act(game, ada):
    game.hero("Bo")
    game.hurt(ada, 5, 20)
    a_day_passes(game)
    assert (character_state(game.who(ada)).critical, game.who(ada).status) == (False, "active")


@pytest.mark.parametrize("week", [False, True])
@pytest.mark.parametrize(("answer", "status"), [("tended", "active"), ("left", "dead")])
def test_with_nobody_to_tend_them_the_table_says_whether_help_comes(game, ada, week, answer, status):
    game.hurt(ada, 5, 20)
    if week:
        game.press(ada, "Rest", "full", answer)
    else:
        a_day_passes(game, answer)
    assert (character_state(game.who(ada)).critical, game.who(ada).status) == (False, status)


def test_a_werewolfs_twenty_minutes_are_two_turns(game, wolf):
    a_turn = WAITS[0].rule
    game.do(a_turn)
    assert character_state(game.who(wolf)).wolf
    game.do(a_turn, answers=[1])
    assert character_state(game.who(wolf)).wolf is None


def test_the_critically_hurt_last_five_turns_untended_but_not_six(game, ada):
    game.hurt(ada, 5, 20)
    for _ in range(5):
        game.do(WAITS[0].rule)
    game.do(WAITS[0].rule, answers=["left"])
    assert game.who(ada).status == "dead"
