"""Fitting text to a space: it shrinks, then wraps, and only then is shortened, visibly."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from crowns_desktop.printing.layout.shapes import Measure, Style

SMALLEST_TYPE = 6.0
"""In points. Nothing smaller can be read at a table."""
TIGHT = 1.12
_SHRINK_BY = 0.25
_WORD = re.compile(r"[\S\N{NO-BREAK SPACE}]+")
_TO_LAST_JOINT = re.compile(r".{2,}[-/–—]")


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    size: float
    cut: bool = False


def wrap(
    text: str, width: float, size: float, style: Style, measure: Measure, narrowed: Sequence[float] = ()
) -> list[str]:
    """Break at spaces and line ends, and inside a word only if it is longer than a whole line.

    `narrowed` has the widths of the first lines, which run beside something. One too narrow for its word stays empty.
    """
    whole = width / size
    lines: list[str] = []

    def room() -> float:
        return narrowed[len(lines)] / size if len(lines) < len(narrowed) else whole

    for paragraph in text.splitlines():
        line = ""
        for word in _WORD.findall(paragraph):
            if measure(joined := f"{line} {word}".lstrip(), style) <= room():
                line = joined
                continue
            if line:
                lines.append(line)
            length, rest = measure(word, style), word
            while rest:
                while len(lines) < len(narrowed) and room() < (length if length <= whole else whole / 2):
                    lines.append("")
                line, rest = (rest, "") if length <= whole else _divided(rest, room(), style, measure)
                if rest:
                    lines.append(line)
        lines.append(line)
    return lines


def _divided(word: str, room: float, style: Style, measure: Measure) -> tuple[str, str]:
    """What fills a line, and the rest: after a hyphen or slash if there is one, and otherwise with a hyphen added.

    Chinese has no spaces, so a word may be a whole paragraph. Like other scripts without capitals, it gets no hyphen.
    """

    def too_long(letters: int) -> bool:
        return measure(word[:letters], style) > room

    most = 2
    while most < len(word) and not too_long(most):
        most *= 2
    letters = bisect_left(range(min(most, len(word)) + 1), True, lo=most // 2 + 1, key=too_long) - 1
    if letters == len(word):
        return word, ""
    if joint := _TO_LAST_JOINT.match(word[:letters]):
        return joint[0], word[joint.end() :]
    if letters < 3 or any(letter.lower() == letter.upper() for letter in word[letters - 1 : letters + 1]):
        return word[:letters], word[letters:]
    while letters > 2 and (len(word) - letters < 3 or measure(f"{word[:letters]}-", style) > room):
        letters -= 1
    return f"{word[:letters]}-", word[letters:]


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
    return Fitted((*lines[: most_lines - 1], shortened(lines[most_lines - 1], width, size, style, measure)), size, True)


def shortened(line: str, width: float, size: float, style: Style, measure: Measure) -> str:
    """The line with an ellipsis, for which it gives up what it must."""
    while line and measure(f"{line}…", style) * size > width:
        line = line[:-1]
    return f"{line.rstrip(' -.')}…"
