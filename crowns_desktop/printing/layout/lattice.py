"""Where on the paper a card lies, and the lines and marks by which to cut it out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from crowns_desktop.printing.layout.packing import Spot, cut_lines
from crowns_desktop.printing.layout.page_frame import FOOT, MARGIN, Frame
from crowns_desktop.printing.layout.shapes import INCH, Box, Shape, Stroke

WIDTH, HEIGHT = 7 * INCH, 10 * INCH
"""What fits on both papers, with a top margin on Letter that is narrower than the sheets'."""
GAP = INCH / 8
MARK_REACH = 7.0
_MARK_OFFSET = GAP - MARK_REACH
"""So that in a gap, two neighbours' marks are one and the same."""
_UNPRINTABLE = INCH / 4
_CUT = 0.9


def top_of(frame: Frame) -> float:
    """With room above it for crop marks."""
    return max(_UNPRINTABLE + MARK_REACH, min(MARGIN, frame.paper_height - FOOT - HEIGHT))


@dataclass(frozen=True)
class Lattice:
    """Equal cells from `top` downwards. It is centred across the paper."""

    frame: Frame
    top: float
    across: float = INCH
    down: float = INCH
    gap: float = 0

    @property
    def columns(self) -> int:
        return int((WIDTH + self.gap) // (self.across + self.gap))

    @property
    def rows(self) -> int:
        """As many as are left on the page."""
        return max(0, int((top_of(self.frame) + HEIGHT - self.top + self.gap) // (self.down + self.gap)))

    @property
    def width(self) -> float:
        return self.columns * (self.across + self.gap) - self.gap

    def corner(self, x: int, y: int) -> tuple[float, float]:
        left = (self.frame.paper_width - self.width) / 2
        return left + x * (self.across + self.gap), self.top + y * (self.down + self.gap)

    def edge(self, spot: Spot) -> Box:
        """A card keeps its true size, whatever gaps its cells span."""
        return Box(*self.corner(spot.x, spot.y), spot.width * self.across, spot.height * self.down, weight=_CUT)

    def cuts(self, spots: Sequence[Spot]) -> Iterator[Shape]:
        if self.gap:
            return map(self.edge, spots)
        return (Stroke(*self.corner(*start), *self.corner(*end), weight=_CUT) for start, end in cut_lines(spots))


def crop_marks(edges: Sequence[Box]) -> list[Stroke]:
    """Short lines that carry each edge on past its corners, wherever no card lies."""
    marks: list[Stroke] = []
    for edge in edges:
        for (x, outward), (y, downward) in product(
            ((edge.x, -1), (edge.x + edge.width, 1)), ((edge.y, -1), (edge.y + edge.height, 1))
        ):
            left, right = sorted(round(x + outward * reach, 3) for reach in (_MARK_OFFSET, MARK_REACH))
            top, bottom = sorted(round(y + downward * reach, 3) for reach in (_MARK_OFFSET, MARK_REACH))
            marks += Stroke(left, round(y, 3), right, round(y, 3)), Stroke(round(x, 3), top, round(x, 3), bottom)
    return [mark for mark in dict.fromkeys(marks) if not any(_touches(mark, edge) for edge in edges)]


def _touches(mark: Stroke, edge: Box) -> bool:
    across = edge.x - _CUT <= mark.x2 and mark.x1 <= edge.x + edge.width + _CUT
    return across and edge.y - _CUT <= mark.y2 and mark.y1 <= edge.y + edge.height + _CUT
