"""Paints a card or a page as an SVG that needs no other file.

Letters are outlines, since few programs load a font from an SVG. The words lie over them, unseen, to be copied.
"""

import base64
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from crowns_desktop.pictures import in_grey
from crowns_desktop.printing.layout.art import Segment, drawing, stroke_units
from crowns_desktop.printing.layout.page_frame import Piece
from crowns_desktop.printing.layout.shapes import (
    INCH,
    Area,
    Art,
    Box,
    Colour,
    Dot,
    Inset,
    Label,
    Path,
    Picture,
    Shape,
    Stroke,
    Strokes,
)
from crowns_desktop.printing.pdf import fonts
from crowns_desktop.printing.pdf.glyphs import Glyph
from crowns_desktop.printing.pdf.pen import inks

_LETTERS = {"move": "M", "line": "L", "curve": "C", "close": "Z"}
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_ROUND = {"stroke_linecap": "round", "stroke_linejoin": "round"}


def svg(piece: Piece, colour: bool) -> bytes:
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"})
    root.set("width", f"{piece.width / INCH:g}in")
    root.set("height", f"{piece.height / INCH:g}in")
    root.set("viewBox", f"0 0 {_numbers(piece.width, piece.height)}")
    SubElement(root, "title").text = _NOT_XML.sub(" ", piece.name)
    _Painter(SubElement(root, "defs"), colour).paint(root, piece.shapes)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 4):.8g}" for value in values)


def _traced(segments: Iterable[Segment]) -> str:
    return "".join(_LETTERS[verb] + _numbers(*points) for verb, points in segments)


def _joined(lines: Iterable[Iterable[complex]], ending: str = "") -> str:
    return "".join("M" + "L".join(_numbers(point.real, point.imag) for point in line) + ending for line in lines)


def _add(parent: Element, tag: str, **attributes: str | float) -> Element:
    written = {
        name.replace("_", "-"): value if isinstance(value, str) else _numbers(value)
        for name, value in attributes.items()
    }
    return SubElement(parent, tag, written)


class _Painter:
    def __init__(self, definitions: Element, colour: bool) -> None:
        self._definitions, self._colour = definitions, colour
        self._inks = {name: f"#{bytes(round(255 * part) for part in rgb).hex()}" for name, rgb in inks(colour).items()}
        self._glyphs: dict[Glyph, str] = {}

    def paint(self, parent: Element, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Label():
                    self._label(parent, shape)
                case Dot():
                    pen = self._pen(shape.colour, Dot.WEIGHT, shape.colour if shape.marked else "card")
                    _add(parent, "circle", cx=shape.x, cy=shape.y, r=shape.radius, **pen)
                case Stroke():
                    pen = self._pen(shape.colour, shape.weight)
                    _add(parent, "line", x1=shape.x1, y1=shape.y1, x2=shape.x2, y2=shape.y2, **pen)
                case Box():
                    pen = self._pen(shape.stroke, shape.weight, shape.fill, Box.DASHES if shape.dashed else None)
                    size = {"width": shape.width, "height": shape.height}
                    _add(parent, "rect", x=shape.x, y=shape.y, rx=shape.radius, **size, **pen)
                case Inset():
                    self._inset(parent, shape)
                case Art():
                    self._art(parent, shape)
                case Path():
                    self._line(parent, shape)
                case Area():
                    pen = self._pen(shape.stroke, shape.weight, shape.fill)
                    _add(parent, "path", d=_joined(shape.rings, "Z"), fill_rule="evenodd", **pen)
                case Strokes():
                    _add(parent, "path", d=_joined(shape.lines), **self._pen(shape.colour, shape.weight))
                case Picture():
                    self._picture(parent, shape)

    def _pen(
        self,
        stroke: Colour | None,
        weight: float,
        fill: Colour | None = None,
        dashes: tuple[float, float] | None = None,
    ) -> dict[str, str]:
        pen = {"fill": self._inks[fill] if fill else "none"}
        if stroke:
            pen |= {"stroke": self._inks[stroke], "stroke_width": _numbers(weight)}
        if dashes:
            pen["stroke_dasharray"] = _numbers(*dashes)
        return pen

    def _inset(self, parent: Element, inset: Inset) -> None:
        group = _placed(parent, inset.x, inset.y, inset.scale, inset.upright)
        if inset.clip:
            (left, top, right, bottom), name = inset.clip, f"clip{len(self._definitions)}"
            window = _add(self._definitions, "clipPath", id=name)
            _add(window, "rect", x=left, y=top, width=right - left, height=bottom - top)
            group = _add(group, "g", clip_path=f"url(#{name})")
        self.paint(group, inset.shapes)

    def _art(self, parent: Element, art: Art) -> None:
        source = drawing(art.name)
        centred = _placed(parent, art.x, art.y, art.scale, art.upright)
        group = _placed(centred, -source.width / 2, -source.height / 2, 1)
        fills: dict[str, Colour] = {"card": art.fill, "ink": art.colour}
        for outline in source.outlines:
            pen = self._pen(art.colour, stroke_units(art.scale), fills.get(outline.fill))
            _add(group, "path", d=_traced(outline.segments), **pen, **_ROUND)

    def _line(self, parent: Element, line: Path) -> None:
        points = " ".join(_numbers(line.x + point.real, line.y + point.imag) for point in line.points)
        ends = {"stroke_linejoin": "bevel"} if line.square_ends else _ROUND
        _add(parent, "polyline", points=points, **self._pen(line.colour, line.weight, None, line.dashes), **ends)

    def _picture(self, parent: Element, picture: Picture) -> None:
        jpeg = picture.image if self._colour else in_grey(picture.image)
        size = {"width": picture.width, "height": picture.height}
        image = _add(parent, "image", x=picture.x, y=picture.y, preserveAspectRatio="none", **size)
        image.set("xlink:href", f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}")

    def _label(self, parent: Element, label: Label) -> None:
        if not label.text:
            return
        outlined = fonts.outline(label.text, label.style)
        left = label.left(outlined.width)
        letters = _placed(parent, left, label.y, label.size)
        letters.set("fill", self._inks[label.colour])
        for glyph, x, y in outlined.glyphs:
            if glyph not in self._glyphs:
                self._glyphs[glyph] = f"glyph{len(self._glyphs)}"
                _add(self._definitions, "path", id=self._glyphs[glyph], d=_traced(glyph.segments))
            _add(letters, "use", x=x, y=y).set("xlink:href", f"#{self._glyphs[glyph]}")
        length = outlined.width * label.size
        words = _add(parent, "text", x=left, y=label.y, font_size=label.size, textLength=length, fill_opacity=0)
        words.set("font-family", "Spectral, serif")
        words.text = _NOT_XML.sub(" ", label.text)


def _placed(parent: Element, x: float, y: float, scale: float, upright: bool = False) -> Element:
    turn = " rotate(-90)" if upright else ""
    return _add(parent, "g", transform=f"translate({_numbers(x, y)}){turn} scale({_numbers(scale)})")
