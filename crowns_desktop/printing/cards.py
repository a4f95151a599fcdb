"""Pages of cards to cut out."""

from collections.abc import Sequence

from crowns_desktop.model.item import Card
from crowns_desktop.printing.blocks import moved
from crowns_desktop.printing.packing import cut_lines, pack
from crowns_desktop.printing.page import FOOT, MARGIN, Page
from crowns_desktop.printing.press import Press
from crowns_desktop.printing.shapes import INCH, Box, Stroke

_LEAST_TOP = 22.0
"""Narrower than the sheets' margin, so that ten rows fit on Letter."""


def card_pages(press: Press, cards: Sequence[Card]) -> list[Page]:
    frame = press.frame
    columns, rows = int(frame.width // INCH), int((frame.paper_height - FOOT - _LEAST_TOP) // INCH)
    left = (frame.paper_width - columns * INCH) / 2
    top = min(MARGIN, frame.paper_height - FOOT - rows * INCH)
    pages: list[Page] = []
    for spots in pack([card.size(turned=False) for card in cards], columns, rows):
        page: Page = []
        for spot in spots:
            tile = press.tile(cards[spot.index], spot.turned)
            ground = Box(0, 0, tile.width, tile.height, None, tile.fill)
            page += moved((ground, *tile.shapes), left + spot.x * INCH, top + spot.y * INCH)
        page += (
            Stroke(left + x1 * INCH, top + y1 * INCH, left + x2 * INCH, top + y2 * INCH, weight=0.9)
            for (x1, y1), (x2, y2) in cut_lines(spots)
        )
        pages.append(page)
    return pages
