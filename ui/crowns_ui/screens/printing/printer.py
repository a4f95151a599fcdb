"""Sends the pages of a PDF to a printer at 100%."""

import math
from collections.abc import Generator

import pypdfium2
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.job import PrintJob
from crowns_desktop.printing.layout.shapes import INCH

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_FINEST_DPI = 600
_BAND = 600
"""Rows of pixels drawn at a time: a whole page would take 100 MB and hold up the window."""


def ask_printer(parent: QWidget, job: PrintJob, duplex: bool, title: str) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_SIZES[job.paper]))
    printer.setColorMode(QPrinter.ColorMode.Color if job.colour else QPrinter.ColorMode.GrayScale)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if duplex else QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer, parent.window())
    # Every card of the job is then recorded as printed, so every page must go.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def send(pdf: bytes, job: PrintJob, printer: QPrinter) -> Generator[float, None, None]:
    """Yields the share done after each band. Closing the generator aborts the job."""
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    if not printer.setPageSize(size := QPageSize(_SIZES[job.paper])):
        raise Refusal(f"That printer does not take {size.name()} paper.")
    if printer.resolution() > _FINEST_DPI:
        printer.setResolution(_FINEST_DPI)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal("The printer did not take the job.")
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    try:
        with pypdfium2.PdfDocument(pdf) as document:
            for number in range(len(document)):
                if number and not printer.newPage():
                    raise Refusal(f"The printer stopped at page {number + 1}.")
                for share in _draw(painter, document[number], printer.resolution() / INCH, job.colour):
                    yield (number + share) / len(document)
    except BaseException:
        printer.abort()
        raise
    finally:
        ended = painter.end()
    if not ended or printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal("The printer did not finish the job.")


def _draw(painter: QPainter, page: pypdfium2.PdfPage, scale: float, colour: bool) -> Generator[float, None, None]:
    """One pixel to each of the printer's dots, from the corner of the paper."""
    height = math.ceil(page.get_height() * scale)
    for top in range(0, height, _BAND):
        below = max(0, height - top - _BAND)
        # A crop is given in points and rounded up to whole pixels.
        crop = 0, max(0, below - 0.5) / scale, 0, max(0, top - 0.5) / scale
        band = page.render(scale=scale, crop=crop, grayscale=not colour, rev_byteorder=True)
        layout = QImage.Format.Format_RGB888 if colour else QImage.Format.Format_Grayscale8
        pixels = bytes(band.buffer)
        painter.drawImage(0, top, QImage(pixels, band.width, band.height, band.stride, layout).copy())
        yield (height - below) / height
    page.close()


class Spooler(QObject):
    """Runs `send` between the window's events. pdfium serves one thread only, and the preview uses it too."""

    progressed = Signal(float)
    sent = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._bands: Generator[float, None, None] | None = None
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._bands is not None

    def start(self, pdf: bytes, job: PrintJob, printer: QPrinter) -> None:
        self._bands = send(pdf, job, printer)
        self._timer.start()
        self.progressed.emit(0)

    def stop(self) -> None:
        self._timer.stop()
        if self._bands:
            self._bands.close()
            self._bands = None

    def _step(self) -> None:
        try:
            share = next(self._bands, None) if self._bands else None
        except Refusal as refusal:
            self.stop()
            self.refused.emit(str(refusal))
            return
        except Exception:
            # A spent generator would look like a finished job at the next tick.
            self.stop()
            raise
        if share is None:
            self.stop()
            self.sent.emit()
        else:
            self.progressed.emit(share)
