"""The named colours on paper, and the pen that draws in them."""

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from crowns_desktop.printing.layout.shapes import Colour

Rgb = tuple[float, float, float]

_INK_SAVING: dict[Colour, str] = {
    "ink": "000000",
    "blood": "000000",
    "arcane": "000000",
    "gold": "000000",
    "soft": "4d4d4d",
    "line": "9e9e9e",
    "blush": "ffffff",
    "glow": "ffffff",
    "flame": "ffffff",
    "slot": "ffffff",
    "card": "ffffff",
    "water": "dcdcdc",
    "unseen": "f0f0f0",
}
_COLOUR: dict[Colour, str] = {
    **_INK_SAVING,
    "blood": "9c2b21",
    "arcane": "4d3d7a",
    "gold": "8a6217",
    "soft": "5a5044",
    "line": "b3a58b",
    "blush": "f8ddd7",
    "glow": "fdf0c8",
    "flame": "f9cf62",
    "slot": "f8f4ea",
    "water": "c3d0d8",
    "unseen": "ebe5d6",
}


def inks(colour: bool) -> dict[Colour, Rgb]:
    return {name: _rgb(code) for name, code in (_COLOUR if colour else _INK_SAVING).items()}


def _rgb(code: str) -> Rgb:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def _is_grey(rgb: Rgb) -> bool:
    """Given as one number, it is quicker to write, and a printer makes it of black ink alone."""
    return rgb[0] == rgb[1] == rgb[2]


class Pen:
    """Strokes and fills in named colours, and tells the canvas only of what has changed."""

    def __init__(self, canvas: Canvas, colours: dict[Colour, Rgb]) -> None:
        self._canvas, self._colours = canvas, colours
        self._stroke: Rgb | None = None
        self._fill: Rgb | None = None
        self._weight: float | None = None
        self._saved: list[tuple[Rgb | None, Rgb | None, float | None]] = []

    def set_stroke(self, colour: Colour, weight: float) -> None:
        if (rgb := self._colours[colour]) != self._stroke:
            if _is_grey(rgb):
                self._canvas.setStrokeGray(rgb[0])
            else:
                self._canvas.setStrokeColorRGB(*rgb)
        if weight != self._weight:
            self._canvas.setLineWidth(weight)
        self._stroke, self._weight = rgb, weight

    def set_fill(self, colour: Colour) -> None:
        if (rgb := self._colours[colour]) != self._fill:
            if _is_grey(rgb):
                self._canvas.setFillGray(rgb[0])
            else:
                self._canvas.setFillColorRGB(*rgb)
        self._fill = rgb

    def draw(self, path: PDFPathObject, stroke: Colour | None, weight: float, fill: Colour | None = None) -> None:
        if stroke:
            self.set_stroke(stroke, weight)
        if fill:
            self.set_fill(fill)
        self._canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill))

    def save(self) -> None:
        self._canvas.saveState()
        self._saved.append((self._stroke, self._fill, self._weight))

    def restore(self) -> None:
        self._canvas.restoreState()
        self._stroke, self._fill, self._weight = self._saved.pop()
