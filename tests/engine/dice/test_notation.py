from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from crowns_desktop.engine.content.kinds import DAMAGE, with_die
from crowns_desktop.engine.dice import odds
from crowns_desktop.engine.dice.free_rolls import roll_anything
from crowns_desktop.engine.dice.notation import read_expression
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.rolls import Roll
from crowns_desktop.systems.odd.equipment_cells import read_cell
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
        ("d66", (6, 6), (3, 4), 34),
        ("D66", (6, 6), (6, 1), 61),
        ("1d44", (4, 4), (4, 2), 42),
        ("d88", (8, 8), (8, 7), 87),
        ("d666", (6, 6, 6), (1, 2, 3), 123),
        ("2d66", (6, 6, 6, 6), (3, 4, 5, 2), 86),
        ("d66+1", (6, 6), (1, 6), 17),
        ("d100", (100,), (100,), 100),
        ("d60", (60,), (7,), 7),
        ("3d6kh2", (6, 6, 6), (1, 4, 6), 10),
        ("3d6k2", (6, 6, 6), (6, 1, 4), 10),
        ("2d20kl1", (20, 20), (17, 3), 3),
        ("2D20 KH", (20, 20), (3, 17), 17),
        ("4d6dl1", (6,) * 4, (2, 5, 2, 6), 13),
        ("4d6 dh 1 + d4", (6, 6, 6, 6, 4), (2, 5, 2, 6, 4), 13),
        ("2d66kl1", (6,) * 4, (2, 1, 1, 6), 16),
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
        ("3d6kh4", "more dice than it rolls"),
        ("3d6kl0", "keep no dice"),
        ("4d6dl4", "keep no dice"),
        ("d6/0", "divides by zero"),
        *((typed, "not a sum") for typed in ("d6+", "d6**9", "d6+1.5", "d6+5%", "d6 d6", "(d6")),
    ],
)
def test_says_why_a_roll_is_refused(typed, why):
    assert why in refused(read_expression, typed)


def test_a_roll_is_logged_with_its_dice(game):
    step = game.do(roll_anything, "2D6 - 9", answers=[(3, 4)])
    assert [(line.title, line.text, line.dice) for line in step.lines] == [("Rolled 2d6 - 9", "= −2", (3, 4))]


@pytest.mark.parametrize(
    ("typed", "faces", "text"),
    [
        ("d66", (3, 4), "= 34"),
        ("d66+1", (3, 4), "= 35 (read as 34)"),
        ("2d44 + 1", (1, 2, 4, 3), "= 56 (read as 12, 43)"),
        ("4d6dl1", (2, 5, 1, 6), "= 13 (kept 6, 5, 2)"),
        ("d100", (7,), "= 7"),
    ],
)
def test_the_log_shows_every_die_and_how_they_were_read(game, typed, faces, text):
    (line,) = game.do(roll_anything, typed, answers=[faces]).lines
    assert (line.text, line.dice) == (text, faces)


@pytest.mark.parametrize("roll", ["d66", "2d44+1", "3d6kh2", "2d20kl1", "4d6dl1", "3d4dh1+d4", "2d44k1"])
def test_odds_tables_and_monsters_read_a_roll_as_the_dice_box_does(roll):
    expression = read_expression(roll)
    totals = Counter(map(expression.total, product(*(range(1, sides + 1) for sides in expression.dice))))
    assert dict(odds.spread(roll)) == {total: Fraction(ways, totals.total()) for total, ways in totals.items()}
    assert odds.average(roll) == Fraction(sum(totals.elements()), totals.total())
    assert read_cell(f"Flail ({roll} ranged)").cards[0].damage == roll
    if len(expression.groups) == 1:
        assert read_cell(f"Flail {roll}").cards[0].damage == roll
        assert TypeAdapter(Roll).validate_python(roll.upper()) == roll


@pytest.mark.parametrize("roll", ["3d6kh4", "2d6dl2", "d6dh", "2d6k0"])
def test_a_monster_cannot_have_a_roll_that_the_dice_box_refuses(roll):
    assert "keep" in refused(read_expression, roll)
    with pytest.raises(ValidationError):
        TypeAdapter(Roll).validate_python(roll)


def test_kept_dice_are_found_in_a_weapons_free_text():
    assert with_die(Card(name="Flail", damage="3d6kh2 crushing"), DAMAGE, "d6").damage == "3d6kh2"


PIECES = [
    "d66",
    "k",
    "kl",
    "dl",
    "d",
    "D6",
    "2d6",
    "d%",
    "0",
    "1",
    "999999999",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    " ",
    "x",
    "٣",
    "²",
    "_",
    "\0",
]


@settings(max_examples=200)
@given(st.text(max_size=110) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_result_or_a_refusal(typed):
    game = Game()
    try:
        game.by_chance(roll_anything, typed)
    except Refusal as refusal:
        assert str(refusal).endswith(".")
    else:
        assert game.log[0].text.split()[1].lstrip("−").replace(",", "").isdecimal()
