"""Fitting text to a space: it shrinks, then wraps, and only then is shortened, visibly."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from crowns_desktop.printing.layout.shapes import Measure, Style

SMALLEST_TYPE = 6.0
"""In points. Nothing smaller can be read at a table."""
TIGHT = 1.12
_SHRINK_BY = 0.25
_WORD = re.compile(r"[\S\N{NO-BREAK SPACE}]+")


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    size: float
    cut: bool = False


def wrap(text: str, width: float, size: float, style: Style, measure: Measure) -> list[str]:
    """Break at spaces and line ends, and inside a word only if it is longer than a line."""
    room = width / size
    lines: list[str] = []
    for paragraph in text.splitlines():
        line = ""
        for word in _WORD.findall(paragraph):
            if measure(joined := f"{line} {word}".lstrip(), style) <= room:
                line = joined
                continue
            if line:
                lines.append(line)
            *whole, line = [word] if measure(word, style) <= room else _broken(word, room, style, measure)
            lines += whole
        lines.append(line)
    return lines


def _broken(word: str, room: float, style: Style, measure: Measure) -> Iterator[str]:
    """In pieces that each fill a line. Chinese has no spaces, so a word may be a whole paragraph."""

    def too_long(letters: int) -> bool:
        return measure(word[:letters], style) > room

    while word:
        most = 2
        while most < len(word) and not too_long(most):
            most *= 2
        letters = bisect_left(range(min(most, len(word)) + 1), True, lo=most // 2 + 1, key=too_long) - 1
        yield word[:letters]
        word = word[letters:]


def fill(text: str, width: float, height: float, largest: float, smallest: float, measure: Measure) -> Fitted:
    """Plain text at the largest size at which it fits a box, with its lines `TIGHT` apart."""
    size = largest
    while size > smallest and len(wrap(text, width, size, "regular", measure)) * size * TIGHT > height:
        size = max(smallest, size - _SHRINK_BY)
    return fit(text, width, max(1, int(height // (size * TIGHT))), size, smallest, "regular", measure)


def fit(
    text: str, width: float, most_lines: int, largest: float, smallest: float, style: Style, measure: Measure
) -> Fitted:
    """The largest size at which `text` takes no more than `most_lines`."""
    size = largest
    longest_word = max((measure(word, style) for word in text.split()), default=0)
    # Wrapping is tried only at sizes that can succeed: one line must hold the whole text.
    unbroken = max(longest_word, measure(" ".join(text.split()), style)) if most_lines == 1 else longest_word
    while size > smallest and unbroken * size > width:
        size = max(smallest, size - _SHRINK_BY)
    while len(lines := wrap(text, width, size, style, measure)) > most_lines and size > smallest:
        size = max(smallest, size - _SHRINK_BY)
    if len(lines) <= most_lines:
        return Fitted(tuple(lines), size)
    last = lines[most_lines - 1]
    while last and measure(f"{last}…", style) * size > width:
        last = last[:-1]
    return Fitted((*lines[: most_lines - 1], f"{last.rstrip()}…"), size, cut=True)
