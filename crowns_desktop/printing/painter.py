"""Paints pages of shapes into a PDF, with reportlab."""

import io
from collections.abc import Iterable, Mapping
from typing import Final

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from crowns_desktop.printing import fonts
from crowns_desktop.printing.art import Segment, drawing, stroke_units
from crowns_desktop.printing.shapes import Art, Box, Colour, Dot, Label, Picture, Shape, Stroke

GREYS: Mapping[Colour, float] = {
    "ink": 0,
    "blood": 0,
    "arcane": 0,
    "gold": 0,
    "soft": 0.3,
    "line": 0.62,
    "blush": 0.94,
    "slot": 1,
    "card": 1,
}
_ROUND: Final = 1
_NON_ZERO: Final = 1
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Painter:
    def __init__(self, width: float, height: float, title: str) -> None:
        self.warnings: list[str] = []
        self._height = height
        self._file = io.BytesIO()
        self._forms: set[str] = set()
        # With any other first font, reportlab names Helvetica in the file without embedding it.
        first = fonts.font("regular").fontName
        self._canvas = Canvas(self._file, (width, height), initialFontName=first)  # type: ignore[arg-type]
        self._canvas.setTitle(title)
        self._canvas.setCreator("Crowns Desktop")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def page(self, shapes: Iterable[Shape]) -> None:
        # With the origin at the top left, a shape's y needs only its sign changed.
        self._canvas.translate(0, self._height)
        for shape in shapes:
            match shape:
                case Box():
                    self._box(shape)
                case Stroke():
                    self._pen(shape.colour, shape.weight)
                    self._canvas.line(shape.x1, -shape.y1, shape.x2, -shape.y2)
                case Dot():
                    self._pen(shape.colour, 0.7)
                    self._canvas.setFillGray(GREYS[shape.colour if shape.marked else "card"])
                    self._canvas.circle(shape.x, -shape.y, shape.radius, fill=1)
                case Label():
                    self._label(shape)
                case Art():
                    self._art(shape)
                case Picture():
                    image = ImageReader(io.BytesIO(shape.image))
                    self._canvas.drawImage(image, shape.x, -shape.y - shape.height, shape.width, shape.height)
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _pen(self, colour: Colour, weight: float) -> None:
        self._canvas.setStrokeGray(GREYS[colour])
        self._canvas.setLineWidth(weight)

    def _box(self, box: Box) -> None:
        canvas = self._canvas
        self._pen(box.stroke or "ink", box.weight)
        canvas.setFillGray(GREYS[box.fill or "card"])
        if box.dashed:
            canvas.setDash([2.5, 2])
        stroke, fill, bottom = int(box.stroke is not None), int(box.fill is not None), -box.y - box.height
        if box.radius:
            canvas.roundRect(box.x, bottom, box.width, box.height, box.radius, stroke, fill)
        else:
            canvas.rect(box.x, bottom, box.width, box.height, stroke, fill)
        if box.dashed:
            canvas.setDash([])

    def _label(self, label: Label) -> None:
        if not label.text:
            return
        canvas = self._canvas
        x = label.x - _SHARE_BEFORE[label.align] * fonts.measure(label.text, label.style) * label.size
        canvas.setFillGray(GREYS[label.colour])
        if (plain := fonts.in_spectral(label.text, label.style)) is not None:
            canvas.setFont(fonts.font(label.style).fontName, label.size)
            canvas.drawString(x, -label.y, plain)
            return
        segments, complete = fonts.outline(label.text, label.style)
        if not complete:
            self.warnings.append(f"No font on this computer has every character of “{label.text}”.")
        if segments:
            canvas.saveState()
            canvas.transform(label.size, 0, 0, -label.size, x, -label.y)
            canvas.drawPath(self._path(segments), stroke=0, fill=1, fillMode=_NON_ZERO)
            canvas.restoreState()

    def _art(self, art: Art) -> None:
        canvas, source = self._canvas, drawing(art.name)
        form = self._form(art)
        canvas.saveState()
        canvas.translate(art.x, -art.y)
        if art.upright:
            canvas.rotate(90)
        canvas.scale(art.scale, -art.scale)
        canvas.translate(-source.width / 2, -source.height / 2)
        # The form inherits the pen, so that one copy serves every size.
        self._pen(art.colour, stroke_units(art.scale))
        canvas.doForm(form)
        canvas.restoreState()

    def _form(self, art: Art) -> str:
        """Put a drawing in the file the first time that it is used."""
        canvas, source = self._canvas, drawing(art.name)
        greys = {"ink": GREYS[art.colour], "card": GREYS[art.fill], "none": 1}
        name = f"{art.name.encode().hex()}-{greys['ink']}-{greys['card']}"
        if name not in self._forms:
            self._forms.add(name)
            canvas.beginForm(name, -2, -2, source.width + 2, source.height + 2)
            canvas.setLineCap(_ROUND)
            canvas.setLineJoin(_ROUND)
            for outline in source.outlines:
                canvas.setFillGray(greys[outline.fill])
                canvas.drawPath(self._path(outline.segments), fill=int(outline.fill != "none"), fillMode=_NON_ZERO)
            canvas.endForm()
        return name

    def _path(self, segments: Iterable[Segment]) -> PDFPathObject:
        path = self._canvas.beginPath()
        for verb, points in segments:
            match verb:
                case "move":
                    path.moveTo(*points)
                case "line":
                    path.lineTo(*points)
                case "curve":
                    path.curveTo(*points)
                case "close":
                    path.close()
        return path
