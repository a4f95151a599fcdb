"""Paints pages of shapes into a PDF, through reportlab's canvas."""

import io
import math
from collections.abc import Iterable

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]
from reportlab.pdfgen.textobject import PDFTextObject

from crowns_desktop.pictures import in_grey
from crowns_desktop.printing.layout.art import drawing, stroke_units
from crowns_desktop.printing.layout.field_looks import look_of
from crowns_desktop.printing.layout.shapes import (
    Area,
    Art,
    Box,
    Dot,
    FormField,
    Inset,
    Label,
    Path,
    Picture,
    Shape,
    Stroke,
    Strokes,
)
from crowns_desktop.printing.pdf import acroform, fonts, paths
from crowns_desktop.printing.pdf.glyphs import Glyph
from crowns_desktop.printing.pdf.pen import Pen, Rgb, inks

# ASCII85 makes every stream a quarter larger, and reportlab encodes it in Python.
rl_config.useA85 = 0

_BUTT_CAP, _ROUND_CAP = 0, 1
_ROUND_JOIN, _BEVEL_JOIN = 1, 2
_FORM_MARGIN = 2
"""Around a drawing, in its own units, so that no stroke is clipped."""


class _RecurringText(PDFTextObject):
    """It can be drawn again, as cards share their captions. reportlab's own ends itself anew each time."""

    _finished = ""

    def getCode(self) -> str:
        self._finished = self._finished or super().getCode()
        return self._finished


def _left_of(label: Label) -> float:
    if label.align == "left":
        return label.x
    return label.left(fonts.measure(label.text, label.style))


class Painter:
    def __init__(self, width: float, height: float, title: str, colour: bool) -> None:
        self.warnings: list[str] = []
        self._height = height
        self._colour, self._inks = colour, inks(colour)
        self._pictures: dict[bytes, ImageReader] = {}
        self._drawings: dict[tuple[str, Rgb, Rgb], str] = {}
        self._glyphs: dict[Glyph, str] = {}
        self._texts: dict[Label, _RecurringText] = {}
        self._looks: dict[tuple[float, float, tuple[Shape, ...], str], str] = {}
        self._widgets: list[acroform.Widget] = []
        self._file = io.BytesIO()
        # With any other first font, reportlab names Helvetica in the file without embedding it.
        first = fonts.font("regular").fontName
        self._canvas = Canvas(self._file, (width, height), initialFontName=first)  # type: ignore[arg-type]
        self._canvas.setTitle(title)
        self._canvas.setCreator("Crowns Desktop")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._pen = Pen(self._canvas, self._inks)

    def page(self, shapes: Iterable[Shape]) -> None:
        self._canvas.translate(0, self._height)
        self._pen.set_stroke("ink", Stroke.weight)  # the commonest, which each card then need not set
        self._paint(shapes)
        self._canvas.showPage()
        self._pen = Pen(self._canvas, self._inks)

    def ask_for_duplex(self) -> None:
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")

    def finish(self) -> bytes:
        if self._widgets:
            acroform.add_form(self._canvas, self._widgets)
        self._canvas.save()
        return self._file.getvalue()

    def _paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Label():
                    self._label(shape)
                case Dot():
                    fill = shape.colour if shape.marked else "card"
                    self._pen.draw(paths.of_shape(shape), shape.colour, Dot.WEIGHT, fill)
                case Stroke():
                    self._pen.draw(paths.of_shape(shape), shape.colour, shape.weight)
                case Box():
                    self._box(shape)
                case Inset():
                    self._inset(shape)
                case Art():
                    self._art(shape)
                case Path():
                    self._line(shape)
                case Area(rings=[_, *_]):
                    self._pen.draw(paths.of_many(shape), shape.stroke, shape.weight, shape.fill)
                case Strokes(lines=[_, *_]):
                    self._pen.draw(paths.of_many(shape), shape.colour, shape.weight)
                case Picture():
                    self._picture(shape)
                case FormField():
                    self._field(shape)

    def _field(self, field: FormField) -> None:
        left, bottom = self._canvas.absolutePosition(field.x, -field.y - field.height)
        right, top = self._canvas.absolutePosition(field.x + field.width, -field.y)
        shapes = look_of(field, fonts.measure)
        look, empty = self._look_form(field, shapes), self._look_form(field, ()) if field.is_box else ""
        page, ink = self._canvas.getPageNumber() - 1, self._inks[field.colour]
        self._widgets.append(acroform.Widget(field, page, (left, bottom, right, top), ink, look, empty))

    def _look_form(self, field: FormField, shapes: tuple[Shape, ...]) -> str:
        """A field shows this until it is changed, so what was printed needs no font of the PDF reader's."""
        # A reader may rewrite a text's form in place, so only boxes share theirs.
        if (look := (field.width, field.height, shapes, "" if field.is_box else field.name)) not in self._looks:
            name = self._looks[look] = f"field{len(self._looks)}"
            pen, self._pen = self._pen, Pen(self._canvas, self._inks)
            self._canvas.beginForm(name, 0, 0, field.width, field.height)
            self._canvas.translate(0, field.height)
            self._paint(shapes)
            self._canvas.endForm()
            self._pen = pen
        return self._looks[look]

    def _box(self, box: Box) -> None:
        if box.dashed:
            self._canvas.setDash(list(Box.DASHES))
        self._pen.draw(paths.of_shape(box), box.stroke, box.weight, box.fill)
        if box.dashed:
            self._canvas.setDash([])

    def _line(self, line: Path) -> None:
        self._pen.save()
        self._canvas.setLineCap(_BUTT_CAP if line.square_ends else _ROUND_CAP)
        self._canvas.setLineJoin(_BEVEL_JOIN if line.square_ends else _ROUND_JOIN)
        self._canvas.setDash(list(line.dashes or ()))
        self._pen.draw(paths.of_line(line), line.colour, line.weight)
        self._pen.restore()

    def _inset(self, inset: Inset) -> None:
        self._pen.save()
        if inset.upright:
            self._canvas.transform(0, inset.scale, -inset.scale, 0, inset.x, -inset.y)
        else:
            self._canvas.transform(inset.scale, 0, 0, inset.scale, inset.x, -inset.y)
        if inset.clip:
            (left, top, right, bottom), window = inset.clip, self._canvas.beginPath()
            window.rect(left, -bottom, right - left, bottom - top)
            self._canvas.clipPath(window, stroke=False)
        self._paint(inset.shapes)
        self._pen.restore()

    def _picture(self, picture: Picture) -> None:
        if (jpeg := picture.image) not in self._pictures:
            self._pictures[jpeg] = ImageReader(io.BytesIO(jpeg if self._colour else in_grey(jpeg)))
        bottom = -picture.y - picture.height
        self._canvas.drawImage(self._pictures[jpeg], picture.x, bottom, picture.width, picture.height)

    def _art(self, art: Art) -> None:
        source, scale = drawing(art.name), art.scale
        across, down = scale * source.width / 2, scale * source.height / 2
        self._pen.save()
        if art.upright:
            self._canvas.transform(0, scale, scale, 0, art.x - down, -art.y - across)
        else:
            self._canvas.transform(scale, 0, 0, -scale, art.x - across, down - art.y)
        self._pen.set_stroke(art.colour, stroke_units(scale))
        self._canvas.doForm(self._drawing_form(art))
        self._pen.restore()

    def _drawing_form(self, art: Art) -> str:
        """A drawing is in the file once, in its own units. It inherits its stroke, so one copy serves every size."""
        if (look := (art.name, self._inks[art.colour], self._inks[art.fill])) not in self._drawings:
            name = self._drawings[look] = f"drawing{len(self._drawings)}"
            canvas, source, pen = self._canvas, drawing(art.name), Pen(self._canvas, self._inks)
            canvas.beginForm(
                name, -_FORM_MARGIN, -_FORM_MARGIN, source.width + _FORM_MARGIN, source.height + _FORM_MARGIN
            )
            canvas.setLineCap(_ROUND_CAP)
            canvas.setLineJoin(_ROUND_JOIN)
            for path, fill in paths.of_drawing(art.name):
                if fill != "none":
                    pen.set_fill(art.colour if fill == "ink" else art.fill)
                canvas.drawPath(path, stroke=True, fill=fill != "none", fillMode=FILL_NON_ZERO)
            canvas.endForm()
        return self._drawings[look]

    def _label(self, label: Label) -> None:
        if not label.text:
            return
        self._pen.set_fill(label.colour)
        if text := self._texts.get(label):
            self._canvas.drawText(text)
        elif (plain := fonts.in_spectral(label.text)) is None:
            self._outlined(label)
        else:
            text = self._texts[label] = _RecurringText(self._canvas, _left_of(label), -label.y)
            text.setFont(fonts.font(label.style).fontName, label.size, leading=0)
            text.textLine(plain)
            self._canvas.drawText(text)

    def _outlined(self, label: Label) -> None:
        outlined, x = fonts.outline(label.text, label.style), _left_of(label)
        if not outlined.complete:
            self.warnings.append(f"No font on this computer has every character of “{label.text}”.")
        for glyph, across, down in outlined.glyphs:
            self._pen.save()
            self._canvas.transform(label.size, 0, 0, -label.size, x + across * label.size, -label.y - down * label.size)
            self._canvas.doForm(self._glyph_form(glyph))
            self._pen.restore()

    def _glyph_form(self, glyph: Glyph) -> str:
        """A glyph is in the file once, and inherits its fill."""
        if glyph not in self._glyphs:
            name = self._glyphs[glyph] = f"glyph{len(self._glyphs)}"
            reach = math.ceil(max(abs(value) for _, points in glyph.segments for value in points)) + 1
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            self._canvas.drawPath(paths.traced(glyph.segments), stroke=False, fill=True, fillMode=FILL_NON_ZERO)
            self._canvas.endForm()
        return self._glyphs[glyph]
