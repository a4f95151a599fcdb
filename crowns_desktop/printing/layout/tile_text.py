"""The words below a tile's name, which run round its dots and its damage box."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from crowns_desktop.printing.layout.shapes import Colour, Label, Measure, Style
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, shortened, wrap

_PITCH = 1.1
_ASCENT = 0.8
_RULE_SIZES = (9, 8, 7.5, 7, 6.5, SMALLEST_TYPE)


@dataclass(frozen=True)
class Room:
    """Where words may stand. The dots take its top left corner, and the damage box its bottom right."""

    left: float
    right: float
    top: float
    last_baseline: float
    dots_right: float
    dots_bottom: float
    badge_left: float
    badge_top: float

    def span(self, baseline: float, size: float) -> tuple[float, float]:
        beside_dots, beside_badge = baseline - size * _ASCENT < self.dots_bottom, baseline + 1.5 > self.badge_top
        return self.dots_right if beside_dots else self.left, self.badge_left if beside_badge else self.right

    def most_lines(self, size: float) -> int:
        return max(1, int((self.last_baseline - self.top - size * _ASCENT) // (size * _PITCH)) + 1)

    def from_the_foot(self, lines: int, size: float) -> list[float]:
        return [self.last_baseline - line * size * _PITCH for line in reversed(range(lines))]

    def from_the_top(self, size: float) -> list[float]:
        return [self.top + size * (_ASCENT + line * _PITCH) for line in range(self.most_lines(size))]


@dataclass(frozen=True)
class Words:
    labels: tuple[Label, ...] = ()
    cut: bool = False

    def top(self, otherwise: float) -> float:
        return min((label.y - label.size * _ASCENT for label in self.labels), default=otherwise)


# Tiles with different names share their captions.
@lru_cache(maxsize=512)
def caption(text: str, room: Room, measure: Measure) -> Words:
    """At the foot. On two lines, it breaks between its parts if it can."""

    def ways() -> Iterator[tuple[str, int, float]]:
        yield from ((text, 1, size) for size in (6.5, 6.25, SMALLEST_TYPE))
        for lines in range(2, room.most_lines(SMALLEST_TYPE) + 1):
            yield "\n".join(text.rsplit(" · ", 1)), lines, SMALLEST_TYPE
            yield text, lines, SMALLEST_TYPE

    for wording, lines, size in ways():
        if not (words := _set(wording, room, room.from_the_foot(lines, size), size, measure, "bold", "soft")).cut:
            break
    return words


def under_drawing(text: str, room: Room, measure: Measure) -> Words:
    """Centred at the foot, on as few lines as it needs."""
    ways = (1, 6.5), (2, 6.5), *((lines, SMALLEST_TYPE) for lines in range(2, room.most_lines(SMALLEST_TYPE) + 1))
    for lines, size in ways:
        if not (words := _set(text, room, room.from_the_foot(lines, size), size, measure, centred=True)).cut:
            break
    return words


def in_place_of_drawing(text: str, room: Room, measure: Measure) -> Words:
    """From the top, as large as fits with its words whole."""
    longest = max((measure(word, "regular") for word in text.split()), default=0)
    for size in _RULE_SIZES:
        words = _set(text, room, room.from_the_top(size), size, measure)
        if not words.cut and longest * size <= room.right - room.dots_right:
            break
    return words


def _set(
    text: str,
    room: Room,
    baselines: Sequence[float],
    size: float,
    measure: Measure,
    style: Style = "regular",
    colour: Colour = "ink",
    centred: bool = False,
) -> Words:
    spans = [room.span(baseline, size) for baseline in baselines]
    widths = [right - left for left, right in spans]
    lines = wrap(text, room.right - room.left, size, style, measure, widths)
    if cut := len(lines) > len(baselines):
        last = max((index for index in range(len(baselines)) if lines[index]), default=0)
        lines[last:] = [shortened(lines[last], widths[last], size, style, measure)]
    labels = (
        Label((left + right) / 2 if centred else left, y, line, size, style, colour, "centre" if centred else "left")
        for line, y, (left, right) in zip(lines, baselines, spans, strict=False)
        if line
    )
    return Words(tuple(labels), cut)
