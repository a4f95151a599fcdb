"""Pages of cards to cut out, and their backs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from crowns_desktop.printing.layout.packing import Spot, cut_lines, pack
from crowns_desktop.printing.layout.page_frame import FOOT, MARGIN, Frame, Leaf, Page
from crowns_desktop.printing.layout.shapes import INCH, Box, Inset, Stroke
from crowns_desktop.printing.pages.backs import back
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Face

COLUMNS, ROWS = 7, 10
"""The inches that fit on both papers, with a top margin on Letter that is narrower than the sheets'."""


@dataclass(frozen=True)
class Lattice:
    """Equal cells over the part of a page that cards fill. It is centred, so a back lies behind its front."""

    frame: Frame
    across: float = INCH
    down: float = INCH

    def corner(self, x: int, y: int) -> tuple[float, float]:
        top = min(MARGIN, self.frame.paper_height - FOOT - ROWS * INCH)
        return (self.frame.paper_width - COLUMNS * INCH) / 2 + x * self.across, top + y * self.down

    def cuts(self, spots: Sequence[Spot]) -> Iterator[Stroke]:
        return (Stroke(*self.corner(*start), *self.corner(*end), weight=0.9) for start, end in cut_lines(spots))


def card_leaves(context: PrintContext, faces: Sequence[Face]) -> list[Leaf]:
    """Backs have no cut lines, which would show any slip of the printer."""
    lattice, back_of = Lattice(context.frame), cache(partial(back, context))
    leaves = []
    for spots in pack([(face.width, face.height) for face in faces], COLUMNS, ROWS):
        front: Page = []
        behind: Page = []
        for spot in spots:
            context.advance(1 + context.job.backs)
            tile = context.tile(faces[spot.index], spot.turned)
            ground = Box(0, 0, tile.width, tile.height, None, tile.fill)
            front.append(Inset(*lattice.corner(spot.x, spot.y), 1, (ground, *tile.shapes)))
            if context.job.backs:
                mirrored = lattice.corner(COLUMNS - spot.x - spot.width, spot.y)
                behind.append(Inset(*mirrored, 1, back_of(faces[spot.index], tile.width, tile.height).shapes))
        leaves.append(Leaf([*front, *lattice.cuts(spots)], behind))
    return leaves
