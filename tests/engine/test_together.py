"""Rolls asked in one list give what the same dice give one at a time."""

from dataclasses import replace
from functools import partial
from random import Random

from crowns_desktop.engine import questions
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import REFEREE, Question
from crowns_desktop.engine.table_habits import by_habit, set_dice_mode
from crowns_desktop.engine.together import roll_each, together
from crowns_desktop.model.refusal import Refusal
from tests.helpers import Game, refused


def d6(title, play, whose="players"):
    face = yield from questions.die(title, 6, whose=whose)
    play.log(title, dice=[face])


def blow(name, play):
    yield from d6(f"{name} strikes", play, REFEREE)
    yield from d6(f"Parry {name}", play)


def blows(play, names="ABC"):
    yield from together(play, "Parry", [partial(blow, name) for name in names])


class Table:
    def __init__(self, rule, mode="table"):
        self.game = Game()
        self.game.do(set_dice_mode, mode)
        self.go(Procedure(rule, 1, by_habit(lambda: self.game.campaign, Random(2))))

    def go(self, procedure):
        self.progress = procedure.run(self.game.campaign, self.game.system)

    def type(self, first, *others):
        self.go(self.progress.answered((first,), [face and (face,) for face in others]))

    @property
    def listed(self):
        return [one.title for one in (self.progress.question, *self.progress.others) if one]

    @property
    def dice(self):
        return [line.dice[0] for line in self.progress.play.lines]


def test_with_real_dice_each_wave_of_rolls_is_one_list():
    table = Table(blows)
    assert table.listed == ["A strikes", "B strikes", "C strikes"]
    table.type(1, 2, 3)
    assert table.listed == ["Parry A", "Parry B", "Parry C"]
    table.type(4, 5, 6)
    assert (table.listed, table.dice) == ([], [1, 4, 2, 5, 3, 6])


def test_the_referees_dice_are_rolled_once_however_often_the_list_is_shown():
    table = Table(blows, "players")
    assert table.listed == ["Parry A", "Parry B", "Parry C"]
    rolled = [given.answer[0] for given in table.progress.procedure.given]
    table.go(table.progress.procedure)
    table.type(4, 5, 6)
    assert len(rolled) == 3 and table.dice[::2] == rolled and table.dice[1::2] == [4, 5, 6]


def test_the_apps_dice_list_nothing():
    assert len(Table(blows, "app").dice) == 6


def test_back_takes_back_a_whole_list_and_a_roll_left_out_is_asked_in_its_turn():
    table = Table(blows)
    table.type(1, 2, 3)
    table.go(table.progress.back())
    assert table.listed == ["A strikes", "B strikes", "C strikes"] and not table.progress.can_go_back
    table.type(1, None, 3)
    assert table.listed == ["Parry A", "B strikes", "Parry C"]
    assert refused(table.type, 1, 7, 1) == "That is not an answer to this question."


def test_lists_within_lists_are_one_list():
    table = Table(lambda play: together(play, "All", [partial(blows, names="AB"), partial(blows, names="AB")]))
    assert table.listed == ["A strikes", "B strikes"] * 2
    table.type(1, 2, 3, 4)
    table.type(5, 6, 6, 5)
    assert table.dice == [1, 5, 2, 6, 3, 6, 4, 5]


def test_a_die_that_was_not_needed_is_not_used_by_the_next_list():
    def unless_parried(play):
        if not play.lines:
            yield from d6("B", play)

    def rule(play):
        yield from together(play, "First", [partial(d6, "A"), unless_parried])
        yield from roll_each(play, "Second", [Question(title, dice=(6,)) for title in "AB"])

    table = Table(rule)
    table.type(1, 2)
    assert table.listed == ["A", "B"]


def test_a_later_rule_that_needs_a_decision_or_refuses_is_left_for_its_turn():
    def refuse(play):
        raise Refusal("Not yet.")

    def decide(play):
        yield from questions.agree("Sure?", "", "Yes", "No")

    table = Table(lambda play: together(play, "All", [partial(d6, "A"), decide, refuse, partial(d6, "B")]))
    assert table.listed == ["A", "B"]
    table.go(replace(table.progress.procedure, singly=True))
    assert table.listed == ["A"]


def test_damage_thrown_with_a_miss_is_not_kept_for_the_next_attack():
    def attacks(play):
        for _ in range(3):
            if (yield Question("Hit", dice=(20,), then=(Question("Damage", dice=(6,)),)))[0] <= 10:
                yield from d6("Damage", play)

    table = Table(attacks)
    table.type(5, 3)
    table.type(15, 6)
    table.type(5)
    assert (table.listed, table.dice) == (["Damage"], [3])
