"""Shapes as reportlab's paths. The origin is at the top left, so a shape's y needs only its sign changed.

Most of reportlab's time goes on formatting numbers. A path holds its numbers formatted and belongs to no canvas, so
those that recur are kept.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

from crowns_desktop.printing.layout.art import Fill, Segment, drawing
from crowns_desktop.printing.layout.shapes import Area, Box, Dot, Path, Stroke, Strokes


def traced(segments: Iterable[Segment]) -> PDFPathObject:
    """In the segments' own coordinates."""
    path = PDFPathObject()
    for verb, points in segments:
        match verb:
            case "curve":
                path.curveTo(*points)
            case "line":
                path.lineTo(*points)
            case "move":
                path.moveTo(*points)
            case "close":
                path.close()
    return path


@cache
def of_drawing(name: str) -> tuple[tuple[PDFPathObject, Fill], ...]:
    return tuple((traced(outline.segments), outline.fill) for outline in drawing(name).outlines)


def of_line(line: Path) -> PDFPathObject:
    points = ((line.x + point.real, -line.y - point.imag) for point in line.points)
    return traced(("line" if index else "move", point) for index, point in enumerate(points))


def of_many(shape: Area | Strokes) -> PDFPathObject:
    path = PDFPathObject()
    for first, *others in shape.rings if isinstance(shape, Area) else shape.lines:
        path.moveTo(first.real, -first.imag)
        for point in others:
            path.lineTo(point.real, -point.imag)
        if isinstance(shape, Area):
            path.close()
    return path


# Tiles differ in their words and drawings, but share their boxes, rules and dots.
@lru_cache(maxsize=1024)
def of_shape(shape: Box | Stroke | Dot) -> PDFPathObject:
    path = PDFPathObject()
    match shape:
        case Stroke():
            path.moveTo(shape.x1, -shape.y1)
            path.lineTo(shape.x2, -shape.y2)
        case Dot():
            path.circle(shape.x, -shape.y, shape.radius)
            path.close()
        case Box(radius=0):
            path.rect(shape.x, -shape.y - shape.height, shape.width, shape.height)
        case Box():
            path.roundRect(shape.x, -shape.y - shape.height, shape.width, shape.height, shape.radius)
    return path
