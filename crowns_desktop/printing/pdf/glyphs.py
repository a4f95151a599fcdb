"""A line of text as the outlines of its glyphs: for type of one point, from the start of the baseline, y downwards."""

from dataclasses import dataclass

from crowns_desktop.printing.layout.art import Segment


@dataclass(frozen=True, eq=False)
class Glyph:
    """There is one of these for each glyph of each font, so it is its own key."""

    segments: tuple[Segment, ...]


@dataclass(frozen=True)
class OutlinedText:
    glyphs: tuple[tuple[Glyph, float, float], ...]
    """Each glyph that has ink, with its x and y."""
    width: float
    complete: bool
    """Some font had each of the characters."""
