from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from crowns_desktop.printing.layout.typeset import wrap


def measure(text, style):
    return sum(2 if letter == "W" else 1 for letter in text)


def test_a_word_longer_than_a_line_fills_lines_and_the_next_word_follows_it():
    assert wrap("a bcdefghij k", 4, 1, "regular", measure) == ["a", "bcde", "fghi", "j k"]


@given(st.text("iW", min_size=1, max_size=120), st.integers(1, 40))
def test_a_broken_word_loses_nothing_and_each_line_takes_all_that_fits(word, width):
    lines = wrap(word, width, 1, "regular", measure)
    assert "".join(lines) == word
    assert all(len(line) == 1 or 0 < measure(line, "regular") <= width for line in lines)
    assert all(measure(line + after[0], "regular") > width for line, after in pairwise(lines))
