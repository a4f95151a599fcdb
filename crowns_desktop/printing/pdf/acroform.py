"""A PDF's form, of reportlab's plain objects: its own fields take only Latin-1, and a few fonts of its choosing."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFObjectReference,
    PDFStream,
    PDFString,
    PDFZCompress,
    xObjectName,
)
from reportlab.pdfgen.canvas import Canvas

import crowns_resources
from crowns_desktop.printing.layout.field_looks import ASCENT, DESCENT
from crowns_desktop.printing.layout.shapes import FormField, Style
from crowns_desktop.printing.pdf import fonts
from crowns_desktop.printing.pdf.pen import Rgb

_ON, _OFF = "Yes", "Off"
_HIDDEN, _PRINTED = 2, 4
_READ_ONLY, _MULTILINE = 1, 4096
_NOT_SYMBOLIC = 32
_ALIGNMENTS = {"left": 0, "centre": 1}
_DINGBATS = {"dot": "l", "cross": "8"}
"""For the readers that draw a ticked box their own way."""


class _Shared(PDFDictionary):
    """It is in the file once, wherever it is named."""

    __RefOnly__ = 1


@dataclass(frozen=True)
class Widget:
    field: FormField
    page: int
    rect: tuple[float, float, float, float]
    ink: Rgb
    look: str
    """The name of the canvas's form that shows the value, or the tick."""
    empty_look: str


def add_form(canvas: Canvas, widgets: list[Widget]) -> None:
    """Call it after the last page. Widgets that share a name are one field, in several places."""
    pages = canvas.getCatalogEntry("Pages")
    by_name: defaultdict[str, list[Widget]] = defaultdict(list)
    for widget in widgets:
        by_name[widget.field.name].append(widget)
    tree = _Tree()
    annotations: dict[Widget, _Shared] = {}
    for name, alike in by_name.items():
        node = tree.node(name)
        node.dict.update(_field_entries(alike[0]))
        for widget in alike:
            annotations[widget] = node if len(alike) == 1 else tree.child_of(node)
            annotations[widget].dict.update(_widget_entries(widget), P=pages[widget.page])
    on_page: defaultdict[int, list[_Shared]] = defaultdict(list)
    for widget in widgets:
        on_page[widget.page].append(annotations[widget])
    for number, found in on_page.items():
        pages[number].Annots = PDFArray(found)
    styles = sorted({widget.field.style for widget in widgets if widget.field.kind in ("line", "lines")})
    dingbats = _Shared({"Type": PDFName("Font"), "Subtype": PDFName("Type1"), "BaseFont": PDFName("ZapfDingbats")})
    typefaces = PDFDictionary({"ZaDb": dingbats, **{style: _typeface(style) for style in styles}})
    canvas.setCatalogEntry("AcroForm", {"Fields": PDFArray(tree.roots), "DR": PDFDictionary({"Font": typefaces})})


class _Tree:
    """Each part of a dotted name is a field of its own, and the parent of the next."""

    def __init__(self) -> None:
        self.roots: list[_Shared] = []
        self._nodes: dict[str, _Shared] = {}

    def node(self, name: str) -> _Shared:
        if name not in self._nodes:
            parent, _, own = name.rpartition(".")
            node = self._nodes[name] = self.child_of(self.node(parent)) if parent else _Shared()
            node["T"] = PDFString(own)
            if not parent:
                self.roots.append(node)
        return self._nodes[name]

    def child_of(self, parent: _Shared) -> _Shared:
        child = _Shared({"Parent": parent})
        parent.dict.setdefault("Kids", PDFArray([])).sequence.append(child)
        return child


def _field_entries(widget: Widget) -> dict[str, Any]:
    field = widget.field
    ink = " ".join(f"{share:.3f}" for share in widget.ink)
    if field.is_box:
        entries = {"FT": PDFName("Btn"), "V": _state(field), "DA": PDFString(f"/ZaDb 0 Tf {ink} rg")}
    else:
        entries = {
            "FT": PDFName("Tx"),
            "V": PDFString(field.value.replace("\n", "\r")),
            "DA": PDFString(f"/{field.style} {field.size:g} Tf {ink} rg"),
            "Q": _ALIGNMENTS[field.align],
            "Ff": {"lines": _MULTILINE, "hidden": _READ_ONLY}.get(field.kind, 0),
        }
    # Resetting the form gives each field its default, which must not empty the hidden ones.
    return {**entries, "DV": entries["V"], "TU": PDFString(field.label)}


def _state(field: FormField) -> str:
    return str(PDFName(_ON if field.value else _OFF))


def _widget_entries(widget: Widget) -> dict[str, Any]:
    field = widget.field
    look = PDFObjectReference(xObjectName(widget.look))
    entries = {
        "Type": PDFName("Annot"),
        "Subtype": PDFName("Widget"),
        "Rect": PDFArray(widget.rect),
        "F": _HIDDEN if field.kind == "hidden" else _PRINTED,
        "BS": PDFDictionary({"W": 0}),
        "AP": PDFDictionary({"N": look}),
    }
    if field.is_box:
        empty = PDFObjectReference(xObjectName(widget.empty_look))
        entries["AP"] = PDFDictionary({"N": PDFDictionary({_ON: look, _OFF: empty})})
        entries["AS"] = _state(field)
        entries["MK"] = PDFDictionary({"CA": PDFString(_DINGBATS[field.kind])})
    return entries


@cache
def _font_file(style: Style) -> bytes:
    return crowns_resources.font_files()[style].read_bytes()


def _typeface(style: Style) -> _Shared:
    """All of Spectral, to type in. For other scripts a PDF reader brings a font of its own."""
    face, content = fonts.font(style).face, _font_file(style)
    name = PDFName(f"Spectral-{style.capitalize()}")
    descriptor = {
        "Type": PDFName("FontDescriptor"),
        "FontName": name,
        "Flags": _NOT_SYMBOLIC,
        "FontBBox": PDFArray(face.bbox),
        "ItalicAngle": face.italicAngle,
        "Ascent": round(1000 * ASCENT),
        "Descent": round(-1000 * DESCENT),
        "CapHeight": face.capHeight,
        "StemV": face.stemV,
        "FontFile2": PDFStream(PDFDictionary({"Length1": len(content)}), content, [PDFZCompress]),
    }
    letters = bytes(range(32, 256)).decode("cp1252", errors="replace")
    return _Shared(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("TrueType"),
            "BaseFont": name,
            "Encoding": PDFName("WinAnsiEncoding"),
            "FirstChar": 32,
            "LastChar": 255,
            "Widths": PDFArray([round(fonts.font(style).stringWidth(letter, 1000)) for letter in letters]),
            "FontDescriptor": _Shared(descriptor),
        }
    )
