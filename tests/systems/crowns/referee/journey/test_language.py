import pytest

from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.place import whereabouts
from crowns_desktop.systems.crowns.referee.journey import language, turns
from crowns_desktop.systems.crowns.referee.journey.records import Inscription
from tests.helpers import refused
from tests.systems.crowns.referee.journey.going import underground
from tests.systems.crowns.town import table


@pytest.fixture
def text(game):
    game.do(language.add)
    game.put(written := replace(game.campaign.in_order(Inscription)[0], text="Here sleeps the king."))
    return written.id


@pytest.mark.parametrize(
    ("miles", "dice", "words"),
    [(60, [], "same"), (61, [], "difficulty"), (241, [10], "understand"), (720, [11], "Nothing"), (721, [], "no use")],
)
def test_speech_fails_with_distance(game, miles, dice, words):
    game.do(whereabouts.overrule, miles_from_home=miles)
    game.do(language.converse, game.adventurer(), answers=dice)
    assert words in game.log[-1].text


def test_reading_takes_wil_ten_and_a_turn_and_each_has_one_try(game, text):
    edith, wulf = game.adventurer(), game.adventurer("Wulf")
    assert "WIL 10" in refused(game.do, language.read, text, game.adventurer("Maud", WIL=9))
    game.do(language.read, text, edith, answers=[11])
    assert "one try" in refused(game.do, language.read, text, edith)
    game.do(language.read, text, wulf, answers=[10])
    assert (game.log[-1].text, table(game).turn) == ("Here sleeps the king.", 2)


def test_in_a_dungeon_reading_is_the_readers_action(game, text):
    underground(game)
    game.do(language.read, text, edith := game.adventurer(), answers=[10])
    assert (turns.acts(game.campaign), table(game).turn) == ({edith: "Reading"}, 0)
