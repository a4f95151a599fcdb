"""A PDF's pages as pixels, for the preview and the printer."""

import io
import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from threading import Lock

import pypdfium2

_BAND = 200
"""Rows of pixels to a band. A whole page would take 100 MB, and no other thread runs while Qt compresses a band."""
_pdfium = Lock()
"""pdfium serves one thread at a time, so all that it opens is also closed under this."""


@dataclass(frozen=True)
class Bitmap:
    pixels: bytes
    """Red, green and blue, or one byte of grey."""
    width: int
    height: int
    stride: int
    colour: bool


class RasterPage:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page

    def whole(self, width: int) -> Bitmap:
        return self._render(width / self._page.get_width(), (0, 0, 0, 0), colour=True)

    def png(self, dpi: int) -> bytes:
        """Clear wherever nothing is painted."""
        # pdfium rounds up, so that a hair over a whole number of pixels would add a row.
        scale, file = dpi / 72 - 1e-9, io.BytesIO()
        with closing(self._page.render(scale=scale, fill_color=(255, 255, 255, 0))) as drawn:
            drawn.to_pil().save(file, "PNG", dpi=(dpi, dpi))
        return file.getvalue()

    def bands(self, scale: float, colour: bool) -> Iterator[tuple[int, float, Bitmap]]:
        """At `scale` pixels to the point: each band with its top row, and the share of the page above that."""
        height = math.ceil(self._page.get_height() * scale)
        for top in range(0, height, _BAND):
            below = max(0, height - top - _BAND)
            # A crop is given in points and rounded up to whole pixels.
            crop = 0, max(0, below - 0.5) / scale, 0, max(0, top - 0.5) / scale
            yield top, top / height, self._render(scale, crop, colour)

    def _render(self, scale: float, crop: tuple[float, ...], colour: bool) -> Bitmap:
        with closing(self._page.render(scale=scale, crop=crop, grayscale=not colour, rev_byteorder=True)) as drawn:
            return Bitmap(bytes(drawn.buffer), drawn.width, drawn.height, drawn.stride, colour)


@contextmanager
def open_page(pdf: bytes, number: int) -> Iterator[RasterPage]:
    """It waits while another thread has a page open."""
    with _pdfium, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()  # or a fillable sheet's numbers and dots are not drawn
        with closing(document[number]) as page:
            yield RasterPage(page)
