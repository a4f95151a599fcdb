"""A recap's pages: the story with its days in the margin, the tiles that were found, rumors and notes."""

from collections.abc import Iterable, Iterator

from crowns_desktop.printing.layout.art import fit_art
from crowns_desktop.printing.layout.blocks import GUTTER, Block, beside, heading, paragraph, shelves, space, stack
from crowns_desktop.printing.layout.page_frame import Flow, Frame, Page
from crowns_desktop.printing.layout.shapes import Box, Label, Measure, Stroke, Style
from crowns_desktop.printing.layout.tile import lay_out
from crowns_desktop.views.recap import FOUND, HAPPENED, HEARD, NOTES, Find, Recap

_EMBLEM = 58.0
_MARGIN_COLUMN = 98.0
_TEXT = 11.0


def _masthead(recap: Recap, art: str, width: float, measure: Measure) -> Block:
    room = width - _MARGIN_COLUMN - GUTTER
    words = [
        space(6),
        *paragraph(recap.campaign, room, 26, measure, "bold"),
        *paragraph(recap.title, room, 13, measure, "italic", "soft"),
    ]
    emblem = Block(_MARGIN_COLUMN, _EMBLEM, (fit_art(art, 0, 0, _MARGIN_COLUMN, _EMBLEM),))
    rule = Block(width, 22, (Stroke(0, 8, width, 8, weight=1.2), Stroke(0, 11, width, 11, weight=0.4)))
    return stack([beside([emblem, stack(words)]), rule])


def _entry(aside: str, lines: list[Block], measure: Measure) -> Iterator[Block]:
    """Lines that may break between pages, the first few of them with a word in the margin."""
    margin = [space(1.5), *paragraph(aside, _MARGIN_COLUMN, 9, measure, "italic", "soft")[:3]]
    yield beside([Block(_MARGIN_COLUMN, (side := stack(margin)).height, side.shapes), stack(lines[:3])])
    yield from (beside([Block(_MARGIN_COLUMN, 0), line]) for line in lines[3:])
    yield space(9)


def _tile(find: Find, measure: Measure) -> Block:
    tile = lay_out(find.face, measure, False)
    border = Box(0, 0, tile.width, tile.height, tile.colour, tile.fill, radius=4, weight=0.8)
    count = (
        [Label(tile.width / 2, tile.height + 11, f"×{find.count}", 10, "bold", align="centre")]
        if find.count > 1
        else []
    )
    return Block(tile.width, tile.height + (16 if count else 8), (border, *tile.shapes, *count))


def _sections(recap: Recap, room: float, measure: Measure) -> dict[str, Iterable[tuple[str, list[Block]]]]:
    def text(words: str, style: Style = "regular", size: float = _TEXT) -> list[Block]:
        return paragraph(words, room, size, measure, style)

    tiles = shelves((_tile(find, measure) for find in recap.finds), room)
    return {
        HAPPENED: [(day.date, text(day.story)) for day in recap.days],
        FOUND: [("", lines) for lines in (text(" · ".join(recap.haul)), *([row] for row in tiles)) if lines],
        HEARD: [("", text(f"“{rumor}”", "italic")) for rumor in recap.rumors],
        NOTES: [(note.date, [*text(note.title, "bold", 13), *text(note.text)]) for note in recap.notes],
    }


def recap_pages(recap: Recap, art: str, frame: Frame, measure: Measure) -> list[Page]:
    flow = Flow(frame)
    flow.new_page()
    flow.place(_masthead(recap, art, frame.width, measure))
    for title, entries in _sections(recap, frame.width - _MARGIN_COLUMN - GUTTER, measure).items():
        if blocks := [block for aside, lines in entries for block in _entry(aside, lines, measure)]:
            flow.pour([stack([space(6), heading(title, frame.width, measure), space(5), blocks[0]])], space(0))
            flow.pour(blocks[1:-1], stack([heading(f"{title}, continued", frame.width, measure), space(5)]))
            flow.room -= blocks[-1].height
    return flow.pages
