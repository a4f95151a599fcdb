"""Printing a fillable sheet, and filling it in as two different programs do."""

import ctypes
import io

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdfium2 import raw

from crowns_desktop.printing.document import render
from crowns_desktop.printing.job import PrintJob
from tests.exchange.trade import jpeg


def fillable(game, *who, **options):
    job = PrintJob("sheets", characters=who or None, fillable=True, **options)
    return render(game.campaign, game.system, job, lambda digest: jpeg()).pdf


def fields(pdf):
    """The value of each field that has one, by its full name."""
    return {name: one["/V"] for name, one in PdfReader(io.BytesIO(pdf)).get_fields().items() if "/V" in one}


def rewritten(pdf, change):
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    change(writer)
    writer.write(content := io.BytesIO())
    return content.getvalue()


def with_pypdf(pdf, values):
    """True ticks a box, and False clears it."""
    assert values.keys() <= fields(pdf).keys()
    states = {name: {True: "/Yes", False: "/Off"}.get(value, value) for name, value in values.items()}
    return rewritten(pdf, lambda writer: writer.update_page_form_field_values(None, states, auto_regenerate=False))


def with_pdfium(pdf, values):
    """By clicks and keys, as in a browser. A box is clicked, whatever value is given for it."""
    left = dict(values)
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        form = document.formenv
        for page in document:
            for name, x, y in list(_widgets(form, page)):
                if (value := left.pop(name, None)) is None:
                    continue
                raw.FORM_OnMouseMove(form, page, 0, x, y)
                raw.FORM_OnLButtonDown(form, page, 0, x, y)
                raw.FORM_OnLButtonUp(form, page, 0, x, y)
                if isinstance(value, str):
                    raw.FORM_SelectAllText(form, page)
                    for letter in value.replace("\n", "\r") or "\b":
                        raw.FORM_OnChar(form, page, ord(letter), 0)
                raw.FORM_ForceToKillFocus(form)
        document.save(content := io.BytesIO())
    assert not left
    return content.getvalue()


def _widgets(form, page):
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect, name = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF(), (ctypes.c_ushort * 200)()
        raw.FPDFAnnot_GetRect(annotation, rect)
        size = raw.FPDFAnnot_GetFormFieldName(form, annotation, name, ctypes.sizeof(name))
        raw.FPDFPage_CloseAnnot(annotation)
        yield bytes(name)[: size - 2].decode("utf-16-le"), (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2


def flattened(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        document.save(content := io.BytesIO())
    return content.getvalue()
