from random import Random

import pytest

from crowns_desktop.engine.dice import dice
from tests.helpers import refused


@pytest.mark.parametrize(
    "typed",
    ["1 4 6", "1,4,6", " 1, 4, 6, ", "1+4+6", "1 + 4 + 6", "146", "146\n", "1/4/6", "1-4-6", "1.4.6.", "1, 4 and 6"],
)
def test_three_dice_are_read_as_people_type_them(typed):
    assert dice.read_faces(typed, (6, 6, 6)) == (1, 4, 6)


def test_a_followers_dice_may_be_typed_in_pairs():
    assert dice.read_faces("14 25 36 11", (6,) * 8) == (1, 4, 2, 5, 3, 6, 1, 1)


@pytest.mark.parametrize(("typed", "face"), [("7", 7), ("07", 7), ("42", 42), ("100", 100), ("00", 100)])
def test_percentile_dice_are_read(typed, face):
    assert dice.read_faces(typed, (100,)) == (face,)


@pytest.mark.parametrize("typed", ["", "10", "1 4", "1 4 6 2", "1 4 7", "0 4 6", "-1 4 6", "one", "1 4 ²", "9" * 5000])
def test_what_three_dice_cannot_show_is_refused_with_an_example(typed):
    assert refused(dice.read_faces, typed, (6, 6, 6)) == "Type what each of the 3d6 shows, like 2 3 4."


@pytest.mark.parametrize("typed", ["", "0", "21", "-3", "1 2", "1.5", "9" * 5000])
def test_what_one_die_cannot_show_is_refused(typed):
    assert refused(dice.read_faces, typed, (20,)) == "A d20 shows a number from 1 to 20."


def test_dice_are_named_in_groups():
    assert dice.name_dice((6, 6, 20)) == "2d6 and d20"


def test_a_die_rolls_all_its_faces_and_no_others():
    assert set(dice.roll((6,) * 200, Random(1))) == {1, 2, 3, 4, 5, 6}
