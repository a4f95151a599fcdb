from fractions import Fraction

import pytest

from crowns_desktop.engine.dice.d20 import D20, RollUnder
from crowns_desktop.engine.dice.odds import percent


@pytest.mark.parametrize(
    ("target", "naturals", "highest", "odds"),
    [
        (22, True, 19, "Roll anything but a 20: 95%."),
        (20, True, 19, "Roll anything but a 20: 95%."),
        (9, True, 9, "Roll 9 or less: 45%."),
        (0, True, 1, "Roll a 1: 5%."),
        (-3, True, 1, "Roll a 1: 5%."),
        (22, False, 20, "Roll 22 or less: 100%."),
        (1, False, 1, "Roll 1 or less: 5%."),
        (0, False, 0, "No roll succeeds: 0%."),
    ],
)
def test_the_odds_shown_are_the_odds_of_the_roll(target, naturals, highest, odds):
    roll = RollUnder(target, naturals)
    assert [face for face in D20 if roll.succeeds(face)] == list(range(1, highest + 1))
    asked = roll.question("A save", "Or fall.", "Good luck.")
    assert (asked.text, asked.dice) == (f"Or fall. {odds} Good luck.", (20,))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (0.0002, "under 0.1%"),
        (0.002, "0.2%"),
        (Fraction(1, 500), "0.2%"),
        (0.0096, "1%"),
        (Fraction(1, 3), "33%"),
        (0.994, "99%"),
        (0.995, "over 99%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown
