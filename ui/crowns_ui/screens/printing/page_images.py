"""A PDF's pages as Qt's images. Import it on a task's thread, since it loads pdfium."""

from collections.abc import Iterable

from PySide6.QtGui import QImage, QPainter

from crowns_desktop import progress
from crowns_desktop.printing.job import Printed
from crowns_desktop.printing.pdf.raster import Bitmap, open_page


def whole_pages(pdf: bytes, numbers: Iterable[int], width: int) -> dict[int, QImage]:
    images = {}
    for number in numbers:
        progress.report("Drawing the preview", 0)
        with open_page(pdf, number) as page:
            images[number] = _image(page.whole(width))
    return images


def paint_page(painter: QPainter, printed: Printed, number: int, scale: float, colour: bool) -> None:
    """One pixel to each of the printer's dots, from the corner of the paper."""
    with open_page(printed.pdf, number) as page:
        for top, share, band in page.bands(scale, colour):
            progress.report("Sending to the printer", (number + share) / printed.pages)
            painter.drawImage(0, top, _image(band))


def _image(bitmap: Bitmap) -> QImage:
    layout = QImage.Format.Format_RGB888 if bitmap.colour else QImage.Format.Format_Grayscale8
    return QImage(bitmap.pixels, bitmap.width, bitmap.height, bitmap.stride, layout).copy()
