import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.dice import dice
from crowns_desktop.engine.inventory import moves
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import Typed
from crowns_desktop.systems.crowns.catalog import card
from tests.helpers import refused


def run(game, procedure, *answers):
    progress = procedure.run(game.campaign, game.system)
    for answer in answers:
        progress = progress.answered(answer).run(game.campaign, game.system)
    return progress


def rolling_for_the_player(game):
    return Procedure(
        game.system.creation.roll_adventurer, 1, lambda q: dice.roll(q.dice, game.chance) if q.dice else None
    )


def test_a_rule_waits_at_its_first_question(game):
    progress = run(game, Procedure(game.system.creation.roll_adventurer))
    assert (progress.question.title, progress.question.dice, progress.can_go_back) == ("COR", (6, 6, 6), False)


@pytest.mark.parametrize("answer", [(1, 2), (1, 2, 7), "keep", Typed("10")])
def test_an_answer_that_does_not_fit_is_refused(game, answer):
    progress = run(game, Procedure(game.system.creation.roll_adventurer))
    assert refused(progress.answered, answer) == "That is not an answer to this question."


def test_back_asks_the_last_question_again(game):
    progress = run(game, Procedure(game.system.creation.roll_adventurer), (1, 4, 6), (2, 2, 2))
    again = run(game, progress.back())
    assert again.question.title == "SEN"
    assert [line.text for line in run(game, again.procedure, (5, 5, 5)).play.lines] == ["10", "10"]


def test_back_skips_dice_that_the_app_rolled(game):
    first = run(game, rolling_for_the_player(game))
    again = run(game, run(game, first.procedure, "keep").back())
    assert (again.question, again.play.lines) == (first.question, first.play.lines)


def test_back_with_nothing_answered_rerolls_nothing(game):
    first = run(game, rolling_for_the_player(game))
    assert run(game, first.back()).play.lines == first.play.lines


def test_after_another_edit_the_rule_goes_on_from_the_same_dice(game):
    first = run(game, rolling_for_the_player(game))
    wulf = game.adventurer("Wulf")
    again = run(game, first.procedure)
    assert (again.question, again.play.lines) == (first.question, first.play.lines)
    assert again.play.character(wulf).name == "Wulf"


@pytest.fixture
def asking_what_to_drop(game):
    edith = game.adventurer()
    ropes = [game.give(edith, "rope") for _ in range(3)]
    progress = run(game, Procedure(lambda play: game.system.add_card(play, card("panic"), edith)))
    assert progress.question.title == "Edith’s pack is full"
    return edith, ropes, progress


def test_a_question_that_another_edit_settled_is_not_asked(game, asking_what_to_drop):
    edith, ropes, progress = asking_what_to_drop
    game.do(moves.drop, ropes[1])
    done = run(game, progress.answered(ropes[0]))
    assert done.question is None
    assert done.play.item(ropes[0]).place.owner == edith


def test_an_answer_that_another_edit_spoiled_is_asked_for_again(game, asking_what_to_drop):
    edith, ropes, progress = asking_what_to_drop
    game.do(moves.drop, ropes[0])
    chain = game.give(edith, "chain")
    again = run(game, progress.answered(ropes[0]))
    assert {option.key for option in again.question.options} == {chain, *ropes[1:]}


def test_a_rule_about_someone_since_deleted_is_refused(game, asking_what_to_drop):
    edith, _, progress = asking_what_to_drop
    game.do(characters.delete, edith)
    assert refused(run, game, progress.procedure) == "That character is no longer in the campaign."
