import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.acting import Acting, present
from tests.helpers import refused

SLEEPY = Acting(lambda character: "asleep")


@pytest.mark.parametrize("status", ["retired", "dead"])
def test_nobody_acts_once_they_have_left_the_party(game, status):
    who = game.adventurer()
    assert Acting().helpless(game.who(who)) == ""
    game.do(characters.set_status, who, status)
    for rule in (Acting().able, SLEEPY.able, present):
        assert refused(game.do, rule, who) == f"Edith is {status}, and cannot act."


def test_a_game_adds_hindrances_of_its_own(game):
    assert refused(game.do, SLEEPY.able, game.adventurer()) == "Edith is asleep, and cannot act."
