"""Names and miles, each set where it covers least."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crowns_desktop.engine.maps.atlas import Mark
from crowns_desktop.engine.maps.geometry import along, heading
from crowns_desktop.printing.layout.shapes import Box, Colour, Label, Measure, Shape, Style
from crowns_desktop.printing.layout.typeset import fit
from crowns_desktop.printing.maps.collisions import Collisions, Rect

SMALLEST_LETTERING = 9.0
_PITCH = 1.08
_SIDES = ((1j, 0), (-1j, 0.5), (1, 0.7), (-1, 0.8), (1 + 1j, 1.3), (-1 + 1j, 1.3), (1 - 1j, 1.4), (-1 - 1j, 1.4))


@dataclass(frozen=True)
class Lettering:
    """Lines of text, centred on one another."""

    lines: tuple[tuple[str, float, Style, Colour], ...]
    width: float

    @property
    def height(self) -> float:
        return sum(size * _PITCH for _, size, _, _ in self.lines) + 1

    def at(self, rect: Rect, occupied: Collisions) -> list[Shape]:
        """Takes its place in the crowd, blanking any line that runs under it."""
        shapes: list[Shape] = [Box(*rect[:2], rect.width, rect.height, None, "card", 3)] if occupied.cost(rect) else []
        occupied.take(rect)
        y = rect.top
        for text, size, style, colour in self.lines:
            shapes.append(Label(rect.centre.real, y + size * 0.86, text, size, style, colour, "centre"))
            y += size * _PITCH
        return shapes


def _letter(parts: Sequence[tuple[str, float, Style, Colour]], width: float, measure: Measure) -> Lettering:
    lines: list[tuple[str, float, Style, Colour]] = []
    for text, size, style, colour in parts:
        smallest = max(size * 0.8, SMALLEST_LETTERING)
        longest_word = max((measure(word, style) * smallest + 1 for word in text.split()), default=0)
        fitted = fit(text, max(width, min(longest_word, 2 * width)), 3, size, smallest, style, measure)
        lines += ((line, fitted.size, style, colour) for line in fitted.lines)
    return Lettering(tuple(lines), max(measure(text, style) * size for text, size, style, _ in lines) + 4)


def around(drawing: Rect, width: float, height: float) -> Iterator[tuple[float, Rect]]:
    """Places beside a drawing, each with a price that grows as it is less plainly the drawing's own."""
    for gap, dearer in ((0.1, 0), (7, 5), (16, 14)):
        across, down = (drawing.width + width) / 2 + gap, (drawing.height + height) / 2 + gap
        for side, price in _SIDES:
            if side.real and side.imag:
                offsets = [
                    complex(side.real * across, side.imag * down * 0.55),
                    complex(side.real * across * 0.5, side.imag * down),
                ]
            else:
                offsets = [complex(side.real * across, side.imag * down)]
            for offset in offsets:
                yield price + dearer, Rect.around(drawing.centre + offset, width, height)


def name_site(mark: Mark, drawing: Rect, occupied: Collisions, measure: Measure) -> tuple[Rect, list[Shape]]:
    colour: Colour = "blood" if mark.hidden else "ink"
    parts: list[tuple[str, float, Style, Colour]] = [
        (mark.title, 13, "bold", colour) if mark.settled else (mark.title, 11.5, "italic", colour)
    ]
    if mark.aside:
        parts.append((mark.aside, 9.5, "italic", "soft" if mark.settled else "blood"))
    places: dict[Rect, tuple[float, Lettering]] = {}
    for width, dearer in ((60, 0.6), (104, 0)):
        lettering = _letter(parts, width, measure)
        cramped = 3 * (lettering.lines[0][1] < parts[0][1] or len(lettering.lines) > len(parts) + 1)
        for price, rect in around(drawing, lettering.width, lettering.height):
            places[rect] = price + dearer + cramped, lettering
    rect = occupied.best((price, rect) for rect, (price, _) in places.items())
    return rect, places[rect][1].at(rect, occupied)


def write_caption(mark: Mark, at: complex, occupied: Collisions, measure: Measure) -> tuple[Rect, list[Shape]]:
    lettering = _letter([(mark.title, 15, "italic", "blood" if mark.hidden else "gold")], 150, measure)
    sheet, half = occupied.sheet, complex(lettering.width, lettering.height) / 2
    x = max(sheet.left + half.real, min(at.real, sheet.right - half.real))
    y = max(sheet.top + half.imag, min(at.imag, sheet.bottom - half.imag))
    rect = Rect.around(complex(x, y), lettering.width, lettering.height)
    return rect, lettering.at(rect, occupied)


def write_miles(
    miles: int, hidden: bool, line: Sequence[complex], occupied: Collisions, measure: Measure
) -> list[Shape]:
    lettering = _letter([(f"{miles:,}", 10.5, "regular", "blood" if hidden else "soft")], 60, measure)
    aside = heading(line[0], line[-1]) * 1j
    reach = (abs(aside.real) * lettering.width + abs(aside.imag) * lettering.height) / 2 + 4.5
    places = (
        (
            abs(share - 0.5) * 4 + price,
            Rect.around(along(line, share) + aside * side * reach, lettering.width, lettering.height),
        )
        for share in (0.5, 0.42, 0.58, 0.34, 0.66, 0.25, 0.75)
        for side, price in ((1, 0), (-1, 0), (1.4, 1.5), (-1.4, 1.5), (0, 2))
    )
    return lettering.at(occupied.best(places), occupied)
