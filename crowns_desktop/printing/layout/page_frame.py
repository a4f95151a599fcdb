"""A page's margins and its foot, and the flow of blocks from one page to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from crowns_desktop.printing.layout.blocks import Block, beside, column_width, height_of, space, stack
from crowns_desktop.printing.layout.shapes import INCH, Inset, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, fit

MARGIN = 36.0
FOOT = 50.0
"""Kept clear at the bottom of every page, for the ruler, the credit and the printer's own margin."""
LINES_TOGETHER = 180.0
"""So much of a long entry stays in one column."""
RULER_NOTE = "This line is 1 inch (25.4 mm) when printed at 100%."

Page = list[Shape]


@dataclass(frozen=True)
class Leaf:
    """The two sides of one piece of paper."""

    front: Page
    back: Page = field(default_factory=list)
    name: str = ""
    """Of its front as an image. A page of cards has none, since each card is an image of its own."""


@dataclass(frozen=True)
class Piece:
    """A card or a page by itself, as it becomes an image. Nothing lies behind its shapes."""

    name: str
    width: float
    height: float
    shapes: tuple[Shape, ...]


@dataclass(frozen=True)
class Frame:
    """A sheet of paper, and the part of it that text may fill."""

    paper_width: float
    paper_height: float

    @property
    def width(self) -> float:
        return self.paper_width - 2 * MARGIN

    @property
    def height(self) -> float:
        return self.paper_height - MARGIN - FOOT


class Flow:
    """Fills pages from the top. A block that does not fit starts the next page."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.pages: list[Page] = []
        self.room = 0.0

    def new_page(self) -> None:
        self.pages.append([])
        self.room = self.frame.height

    def place(self, block: Block) -> None:
        self.pages[-1] += block.at(MARGIN, MARGIN + self.frame.height - self.room)
        self.room -= block.height

    def pour(self, blocks: Iterable[Block], continued: Block) -> None:
        """Place the blocks in turn, with `continued` at the top of each further page."""
        for block in blocks:
            if block.height > self.room:
                self.new_page()
                self.place(continued)
            self.place(block)

    def pour_columns(self, blocks: Iterable[Block], count: int, top: Block, again: Block | None = None) -> None:
        """In columns of about one height, under `top`. On further pages they are under `again`, if there is one."""
        waiting, width = list(blocks), column_width(self.frame.width, count)
        while waiting:
            even = height_of(waiting) / count
            if self.room < top.height + max(waiting[0].height, min(LINES_TOGETHER, even)):
                self.new_page()
            self.place(top)
            columns = []
            for _ in range(count):
                column: list[Block] = []
                while waiting and height_of(column) < even and height_of(column) + waiting[0].height <= self.room:
                    column.append(waiting.pop(0))
                columns.append(replace(stack(column), width=width))
            self.place(beside(columns))
            self.place(space(self.room if waiting else 10))
            top = again or top


def foot(frame: Frame, credit: str, measure: Measure) -> Inset:
    """The ruler that shows whether the printer kept the scale, and the game's credit."""
    shapes: list[Shape] = [Stroke(0, 0, INCH, 0, weight=0.6)]
    for eighth in range(9):
        x = eighth * INCH / 8
        shapes.append(Stroke(x, 0, x, -(6 if eighth % 8 == 0 else 4 if eighth % 2 == 0 else 2.5), weight=0.4))
    shapes.append(Label(INCH + 6, 0, RULER_NOTE, 6.5, "italic", "soft"))
    room = frame.width - INCH - 18 - measure(RULER_NOTE, "italic") * 6.5
    fitted = fit(credit, room, 3, 6.5, SMALLEST_TYPE, "regular", measure)
    top = -3.5 * (len(fitted.lines) - 1)
    shapes += (
        Label(frame.width, top + 7 * index, line, fitted.size, colour="soft", align="right")
        for index, line in enumerate(fitted.lines)
    )
    return Inset(MARGIN, frame.paper_height - FOOT + 17, 1, tuple(shapes))
