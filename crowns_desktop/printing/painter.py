"""Paints pages of shapes into a PDF, with reportlab."""

import io
from collections.abc import Iterable, Mapping
from typing import Final

from PIL import Image
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from crowns_desktop.printing import fonts
from crowns_desktop.printing.art import Segment, drawing, stroke_units
from crowns_desktop.printing.shapes import Art, Box, Colour, Dot, Inset, Label, Path, Picture, Shape, Stroke

_INK_SAVING: Mapping[Colour, str] = {
    "ink": "#000000",
    "blood": "#000000",
    "arcane": "#000000",
    "gold": "#000000",
    "soft": "#4d4d4d",
    "line": "#9e9e9e",
    "blush": "#ffffff",
    "slot": "#ffffff",
    "card": "#ffffff",
}
_COLOUR: Mapping[Colour, str] = {
    **_INK_SAVING,
    "blood": "#9c2b21",
    "arcane": "#4d3d7a",
    "gold": "#8a6217",
    "soft": "#5a5044",
    "line": "#b3a58b",
    "blush": "#f8ddd7",
    "slot": "#f8f4ea",
}
_BUTT: Final = 0
_ROUND: Final = 1
_BEVEL: Final = 2
_NON_ZERO: Final = 1
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Painter:
    def __init__(self, width: float, height: float, title: str, colour: bool) -> None:
        self._colour = colour
        self._inks = {name: HexColor(code) for name, code in (_COLOUR if colour else _INK_SAVING).items()}
        self._pictures: dict[bytes, ImageReader] = {}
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
        self._paint(shapes)
        self._canvas.showPage()

    def _paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Box():
                    self._box(shape)
                case Stroke():
                    self._pen(shape.colour, shape.weight)
                    self._canvas.line(shape.x1, -shape.y1, shape.x2, -shape.y2)
                case Dot():
                    self._pen(shape.colour, 0.7)
                    self._canvas.setFillColor(self._inks[shape.colour if shape.marked else "card"])
                    self._canvas.circle(shape.x, -shape.y, shape.radius, fill=1)
                case Label():
                    self._label(shape)
                case Art():
                    self._art(shape)
                case Picture():
                    image = self._picture(shape.image)
                    self._canvas.drawImage(image, shape.x, -shape.y - shape.height, shape.width, shape.height)
                case Path():
                    self._trace(shape)
                case Inset():
                    self._inset(shape)

    def ask_for_duplex(self) -> None:
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _picture(self, jpeg: bytes) -> ImageReader:
        if jpeg not in self._pictures:
            source = io.BytesIO(jpeg)
            if not self._colour:
                source = io.BytesIO()
                Image.open(io.BytesIO(jpeg)).convert("L").save(source, "JPEG", quality=90)
                source.seek(0)
            self._pictures[jpeg] = ImageReader(source)
        return self._pictures[jpeg]

    def _pen(self, colour: Colour, weight: float) -> None:
        self._canvas.setStrokeColor(self._inks[colour])
        self._canvas.setLineWidth(weight)

    def _box(self, box: Box) -> None:
        canvas = self._canvas
        self._pen(box.stroke or "ink", box.weight)
        canvas.setFillColor(self._inks[box.fill or "card"])
        if box.dashed:
            canvas.setDash([2.5, 2])
        stroke, fill, bottom = int(box.stroke is not None), int(box.fill is not None), -box.y - box.height
        if box.radius:
            canvas.roundRect(box.x, bottom, box.width, box.height, box.radius, stroke, fill)
        else:
            canvas.rect(box.x, bottom, box.width, box.height, stroke, fill)
        if box.dashed:
            canvas.setDash([])

    def _trace(self, path: Path) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, path.x, -path.y)
        self._pen(path.colour, path.weight)
        canvas.setLineCap(_BUTT if path.square_ends else _ROUND)
        canvas.setLineJoin(_BEVEL if path.square_ends else _ROUND)
        canvas.setDash(list(path.dashes or ()))
        canvas.drawPath(self._path(("line" if n else "move", (at.real, at.imag)) for n, at in enumerate(path.points)))
        canvas.restoreState()

    def _inset(self, inset: Inset) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(inset.x, -inset.y)
        canvas.rotate(90 if inset.upright else 0)
        canvas.scale(inset.scale, inset.scale)
        self._paint(inset.shapes)
        canvas.restoreState()

    def _label(self, label: Label) -> None:
        if not label.text:
            return
        canvas = self._canvas
        x = label.x - _SHARE_BEFORE[label.align] * fonts.measure(label.text, label.style) * label.size
        canvas.setFillColor(self._inks[label.colour])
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
        ink, ground = self._inks[art.colour], self._inks[art.fill]
        name = f"{art.name.encode().hex()}-{ink.hexval()}-{ground.hexval()}"
        if name not in self._forms:
            self._forms.add(name)
            canvas.beginForm(name, -2, -2, source.width + 2, source.height + 2)
            canvas.setLineCap(_ROUND)
            canvas.setLineJoin(_ROUND)
            for outline in source.outlines:
                canvas.setFillColor(ink if outline.fill == "ink" else ground)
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
