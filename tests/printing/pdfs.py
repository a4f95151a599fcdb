"""Printing a test campaign, and reading the PDF back: in points, from the top left, as the layout counts."""

import ctypes
import math
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from crowns_desktop.model.campaign import Change
from crowns_desktop.model.item import Item, Place
from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return round(self.right - self.left, 2), round(self.bottom - self.top, 2)

    def holds(self, other):
        return self.left <= other.left <= other.right <= self.right and (
            self.top <= other.top <= other.bottom <= self.bottom
        )

    def overlaps(self, other):
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class Path(NamedTuple):
    rect: Rect
    points: int
    stroked: bool
    black: bool


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = page.get_size()

    def objects(self, kind, depth=1):
        return list(self.page.get_objects([kind], max_depth=depth, textpage=self._textpage))

    @cached_property
    def _textpage(self):
        return self.page.get_textpage()

    def rect_of(self, thing):
        left, bottom, right, top = thing.get_bounds()
        return Rect(left, self.height - top, right, self.height - bottom)

    @cached_property
    def labels(self):
        return [(thing.extract().strip(), self.rect_of(thing)) for thing in self.objects(raw.FPDF_PAGEOBJ_TEXT)]

    @property
    def text(self):
        return " ".join(text for text, _ in self.labels)

    @property
    def type_sizes(self):
        """Each text with its size on the paper, whatever it was scaled by."""
        return [
            (thing.extract(), thing.get_font_size() * math.hypot(*thing.get_matrix().get()[:2]))
            for thing in self.objects(raw.FPDF_PAGEOBJ_TEXT)
        ]

    def text_in(self, rect):
        return " ".join(text for text, where in self.labels if rect.holds(where))

    @cached_property
    def paths(self):
        """Measured from their points, since pdfium's own bounds include the width of the pen."""
        return [self._path(thing) for thing in self.objects(raw.FPDF_PAGEOBJ_PATH)]

    def _path(self, thing):
        matrix, x, y, points = thing.get_matrix(), ctypes.c_float(), ctypes.c_float(), []
        for index in range(raw.FPDFPath_CountSegments(thing)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(thing, index), x, y)
            points.append(matrix.on_point(x.value, y.value))
        xs, ys = zip(*points, strict=True)
        filled, stroked, rgba = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
        raw.FPDFPath_GetDrawMode(thing, filled, stroked)
        raw.FPDFPageObj_GetFillColor(thing, *rgba)
        rect = Rect(min(xs), self.height - max(ys), max(xs), self.height - min(ys))
        return Path(rect, len(points), bool(stroked.value), bool(filled.value) and rgba[0].value == 0)

    def boxes(self, width, height):
        return [path.rect for path in self.paths if path.rect.size == (width, height)]

    @property
    def tiles(self):
        """Each card's ground, which is filled and has no border of its own."""
        return [path.rect for path in self.paths if not path.stroked and not path.black]

    @property
    def marked_dots(self):
        return [path.rect for path in self.paths if path.black and path.stroked]

    def picture(self):
        return self.page.render().to_pil().convert("RGB")

    @property
    def outlined_text(self):
        """The box around each line. A glyph is a form of one path that is not stroked; a drawing's are."""
        lines = defaultdict(list)
        for form in self.objects(raw.FPDF_PAGEOBJ_FORM):
            filled, stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(raw.FPDFFormObj_GetObject(form, 0), filled, stroked)
            if not stroked.value:
                baseline = form.get_matrix().f
                lines[next((y for y in lines if abs(y - baseline) < 4), baseline)].append(self.rect_of(form))
        sides = (zip(*glyphs, strict=True) for glyphs in lines.values())
        return [Rect(min(left), min(top), max(right), max(bottom)) for left, top, right, bottom in sides]


class Pdf:
    def __init__(self, printed):
        self.content, self.warnings = printed.pdf, printed.warnings
        self.fingerprints = printed.fingerprints
        self.document = pdfium.PdfDocument(printed.pdf)
        self.pages = [Page(page) for page in self.document]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)


def printed(game, what="all", paper="a4", characters=None, image=None, system=None, **options):
    return Pdf(render(game.campaign, system or game.system, PrintJob(what, paper, characters, **options), image))


def letters(text):
    """Without the spaces and separators that a line break replaces."""
    return "".join(text.replace("·", "").split())


def catalog(system):
    return [card for group in system.content.catalog(None).values() for card in group]


def drop(game, cards):
    """Lay a copy of each card on the ground."""
    items = (Item(**card.model_dump(), id=f"card-{x}", place=Place(x=x)) for x, card in enumerate(cards))
    game.campaign = game.campaign.apply(Change(None, item) for item in items)
