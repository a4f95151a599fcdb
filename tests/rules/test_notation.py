import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules.notation import read_expression, roll_anything
from tests.helpers import Game, refused


@pytest.mark.parametrize(
    ("typed", "dice", "faces", "total"),
    [
        ("D20", (20,), (7,), 7),
        ("2d6 + 1", (6, 6), (3, 4), 8),
        ("  2 D 6+1 ", (6, 6), (3, 4), 8),
        ("d8 − 2", (8,), (1,), -1),
        ("1d8+d4-1", (8, 4), (5, 2), 6),
        ("2d6 x 15", (6, 6), (1, 2), 45),
        ("(d6+1)×2", (6,), (3,), 8),
        ("d6 ÷ 2", (6,), (5,), 2),
        ("d%", (100,), (42,), 42),
        ("02d06+01", (6, 6), (1, 1), 3),
        ("100d1000", (1000,) * 100, (2,) * 100, 200),
    ],
)
def test_reads_rolls_as_people_type_them(typed, dice, faces, total):
    expression = read_expression(typed)
    assert (expression.dice, expression.total(faces)) == (dice, total)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (" ", "Type a roll"),
        ("7", "is not a roll"),
        ("d6+g0", "is not a roll"),
        ("d1", "2 to 1,000 sides"),
        ("d1001", "2 to 1,000 sides"),
        ("0d6", "1 to 100 dice"),
        ("60d6+41d4", "1 to 100 dice"),
        ("d6" + "+1" * 50, "100 characters"),
        ("d6/0", "divides by zero"),
        *((typed, "not a sum") for typed in ("d6+", "d6**9", "d6+1.5", "d6+5%", "d6 d6", "(d6")),
    ],
)
def test_says_why_a_roll_is_refused(typed, why):
    assert why in refused(read_expression, typed)


def test_a_roll_is_logged_with_its_dice(game):
    step = game.do(roll_anything, "2D6 - 9", answers=[(3, 4)])
    assert [(line.title, line.text, line.dice) for line in step.lines] == [("Rolled 2d6 - 9", "= −2", (3, 4))]


PIECES = ["d", "D6", "2d6", "d%", "0", "1", "999999999", "+", "-", "*", "/", "(", ")", " ", "x", "٣", "²", "_", "\0"]


@settings(max_examples=200)
@given(st.text(max_size=110) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_result_or_a_refusal(typed):
    game = Game()
    try:
        game.by_chance(roll_anything, typed)
    except Refusal as refusal:
        assert str(refusal).endswith(".")
    else:
        assert game.log[0].text.removeprefix("= ").lstrip("−").replace(",", "").isdecimal()
