from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from crowns_desktop.printing.layout.typeset import wrap


def measure(text, style):
    return sum(2 if letter == "#" else 1 for letter in text)


def test_a_word_longer_than_a_line_fills_lines_and_the_next_word_follows_it():
    assert wrap("a 123456789 k", 4, 1, "regular", measure) == ["a", "1234", "5678", "9 k"]


def test_a_word_that_must_break_shows_it_with_a_hyphen_or_uses_its_own():
    assert wrap("Mittelschwer", 11, 1, "regular", measure) == ["Mittelsch-", "wer"]
    assert wrap("fire-and-forget", 12, 1, "regular", measure) == ["fire-and-", "forget"]
    assert wrap("龍" * 5, 4, 1, "regular", measure) == ["龍" * 4, "龍"]


def test_a_word_passes_over_narrowed_lines_and_stays_whole():
    assert wrap("a longer b", 8, 1, "regular", measure, narrowed=[3, 3]) == ["a", "", "longer b"]


@given(st.text("1#", min_size=1, max_size=120), st.integers(1, 40))
def test_a_broken_word_loses_nothing_and_each_line_takes_all_that_fits(word, width):
    lines = wrap(word, width, 1, "regular", measure)
    assert "".join(lines) == word
    assert all(len(line) == 1 or 0 < measure(line, "regular") <= width for line in lines)
    assert all(measure(line + after[0], "regular") > width for line, after in pairwise(lines))
