"""Paints pages of shapes into a PDF. reportlab keeps the file, its fonts, forms and images."""

import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject
from reportlab.pdfgen.canvas import Canvas

from crowns_desktop.printing.layout.art import drawing
from crowns_desktop.printing.layout.shapes import Art, Colour, Inset, Label, Path, Picture, Shape
from crowns_desktop.printing.pdf import fonts, operators

# ASCII85 makes every stream a quarter larger, and reportlab encodes it in Python.
rl_config.useA85 = 0

_INK_SAVING: dict[Colour, str] = {
    "ink": "000000",
    "blood": "000000",
    "arcane": "000000",
    "gold": "000000",
    "soft": "4d4d4d",
    "line": "9e9e9e",
    "blush": "ffffff",
    "slot": "ffffff",
    "card": "ffffff",
}
_COLOUR: dict[Colour, str] = {
    **_INK_SAVING,
    "blood": "9c2b21",
    "arcane": "4d3d7a",
    "gold": "8a6217",
    "soft": "5a5044",
    "line": "b3a58b",
    "blush": "f8ddd7",
    "slot": "f8f4ea",
}
_INKS = {False: operators.Inks.of(_INK_SAVING), True: operators.Inks.of(_COLOUR)}
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}

_Step = str | Callable[[], object]
"""Operators, or a call that places a form or an image, which reportlab must list on each page that uses it."""


class Painter:
    def __init__(self, width: float, height: float, title: str, colour: bool) -> None:
        self._colour = colour
        self._inks = _INKS[colour]
        self._pictures: dict[bytes, ImageReader] = {}
        self.warnings: list[str] = []
        self._height = height
        self._file = io.BytesIO()
        self._forms: dict[tuple[str, str, str], _Step] = {}
        self._groups: dict[tuple[Shape, ...], list[_Step]] = {}
        # With any other first font, reportlab names Helvetica in the file without embedding it.
        first = fonts.font("regular").fontName
        self._canvas = Canvas(self._file, (width, height), initialFontName=first)  # type: ignore[arg-type]
        self._document: PDFDocument = self._canvas._doc  # type: ignore[attr-defined]
        self._canvas.setTitle(title)
        self._canvas.setCreator("Crowns Desktop")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def page(self, shapes: Iterable[Shape]) -> None:
        self._canvas.translate(0, self._height)
        for step in _joined(self._steps(shapes)):
            if isinstance(step, str):
                self._canvas.addLiteral(step)
            else:
                step()
        self._canvas.showPage()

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

    def _steps(self, shapes: Iterable[Shape]) -> Iterator[_Step]:
        for shape in shapes:
            match shape:
                case Inset():
                    yield from (operators.enter_inset(shape), *self._group(shape.shapes), "Q")
                case Label():
                    yield self._label(shape)
                case Art():
                    yield from (operators.enter_art(shape, self._inks), self._form(shape), "Q")
                case Picture():
                    box = shape.x, -shape.y - shape.height, shape.width, shape.height
                    yield partial(self._canvas.drawImage, self._picture(shape.image), *box)
                case Path():
                    yield operators.path(shape, self._inks)
                case _:
                    yield operators.plain(shape, self._inks)

    def _group(self, shapes: tuple[Shape, ...]) -> list[_Step]:
        """An inset's steps, worked out once however many times it is placed."""
        if (steps := self._groups.get(shapes)) is None:
            steps = self._groups[shapes] = list(_joined(self._steps(shapes)))
        return steps

    def _label(self, label: Label) -> str:
        if not label.text:
            return ""
        x = label.x - _SHARE_BEFORE[label.align] * fonts.measure(label.text, label.style) * label.size
        fill = self._inks.fill(label.colour)
        if (plain := fonts.in_spectral(label.text, label.style)) is not None:
            # A font is embedded in subsets of 256 characters, and one text may draw on several.
            font, document = fonts.font(label.style), self._document
            runs = " ".join(
                f"{font.getSubsetInternalName(subset, document)} {label.size:.3f} Tf <{codes.hex()}> Tj"
                for subset, codes in font.splitString(plain, document)
            )
            return f"{fill} BT {x:.3f} {-label.y:.3f} Td {runs} ET"
        segments, complete = fonts.outline(label.text, label.style)
        if not complete:
            self.warnings.append(f"No font on this computer has every character of “{label.text}”.")
        return f"{fill} {operators.glyphs(segments, x, label.y, label.size)}" if segments else ""

    def _form(self, art: Art) -> _Step:
        """Put a drawing in the file the first time that it is used."""
        look = art.name, self._inks.fill(art.colour), self._inks.fill(art.fill)
        if look not in self._forms:
            name = str(len(self._forms))
            self._document.addForm(name, _Written(_form_object(*look)))
            self._forms[look] = partial(self._canvas.doForm, name)
        return self._forms[look]


class _Written(PDFObject):
    """An object that goes into the file as it is."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    def format(self, document: PDFDocument) -> bytes:
        return self._content


@cache
def _form_object(name: str, ink: str, ground: str) -> bytes:
    """A drawing refers to nothing else in the file, so the same bytes serve every job."""
    source, stream = drawing(name), zlib.compress(operators.form(name, ink, ground).encode())
    bounds = f"/BBox [-2 -2 {source.width + 2:.3f} {source.height + 2:.3f}]"
    head = f"<< /Type /XObject /Subtype /Form {bounds} /Resources << >> /Filter /FlateDecode /Length {len(stream)} >>"
    return b"%b\nstream\n%b\nendstream\n" % (head.encode(), stream)


def _joined(steps: Iterable[_Step]) -> Iterator[_Step]:
    """With each run of operators as one step."""
    run: list[str] = []
    for step in steps:
        if isinstance(step, str):
            run.append(step)
        else:
            yield from ("\n".join(run), step)
            run = []
    yield "\n".join(run)
