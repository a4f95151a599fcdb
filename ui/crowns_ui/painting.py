"""The QPainter side of the shared shapes, and a few strokes that delegates have in common."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from itertools import count
from weakref import WeakKeyDictionary

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QFontMetrics,
    QFontMetricsF,
    QIcon,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
)

import crowns_resources
from crowns_desktop.model.character import Crop
from crowns_desktop.printing.layout import art, tile
from crowns_desktop.printing.layout.shapes import (
    INCH,
    Area,
    Art,
    Box,
    Dot,
    Inset,
    Label,
    Path,
    Picture,
    Shape,
    Stroke,
    Strokes,
    Style,
)
from crowns_desktop.views.sheet import Face
from crowns_ui import theme

_EM = 64
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_UNCLIPPED = Qt.TextFlag.TextDontClip.value
_BLEED = 2
"""A drawing's strokes may reach this far past its box."""
_KEPT_KILOBYTES = 128 * 1024
"""Room for the map at the size of a 4K screen, beside the tiles."""
_numbers = count()
_outlines: WeakKeyDictionary[Area, QPainterPath] = WeakKeyDictionary()
_lines: WeakKeyDictionary[Strokes, list[QLineF]] = WeakKeyDictionary()


@lru_cache(maxsize=4096)
def measure(text: str, style: Style) -> float:
    return QFontMetricsF(theme.font(_EM, style)).horizontalAdvance(text) / _EM


def pen(colour: str | None, weight: float = 1, dashed: bool = False) -> QPen:
    return _pen(colour, weight, dashed, theme.is_dark())


@lru_cache(maxsize=256)
def _pen(colour: str | None, weight: float, dashed: bool, _dark: bool) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(theme.colour(colour), weight, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _brush(colour: str | None) -> QBrush:
    return QBrush(theme.colour(colour)) if colour else QBrush()


def box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: str | None,
    stroke: str | None = None,
    radius: float = 6,
    weight: float = 1,
    dashed: bool = False,
) -> None:
    """A rounded box whose stroke stays inside `rect`."""
    inset = weight / 2 if stroke else 0
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(stroke, weight, dashed))
    painter.setBrush(_brush(fill))
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def text(
    painter: QPainter,
    rect: QRect,
    words: str,
    size: int,
    style: Style = "regular",
    colour: str = "ink",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, cut short if it does not fit."""
    painter.setFont(theme.font(size, style))
    painter.setPen(theme.colour(colour))
    painter.drawText(rect, align.value | _UNCLIPPED, elided(words, rect.width(), size, style))


def elided(words: str, width: int, size: int, style: Style = "regular") -> str:
    """With an ellipsis if it does not fit. A number at its end stays, since that is what tells namesakes apart."""
    if text_width(words, size, style) <= width:
        return words
    metrics = QFontMetrics(theme.font(size, style))
    number = found[0] if (found := re.search(r" \d{1,3}$", words)) else ""
    room = width - metrics.horizontalAdvance(number)
    return metrics.elidedText(words.removesuffix(number), Qt.TextElideMode.ElideRight, room) + number


@lru_cache(maxsize=4096)
def text_width(words: str, size: int, style: Style = "regular") -> int:
    return QFontMetrics(theme.font(size, style)).horizontalAdvance(words) + 2


@cache
def line_height(size: int) -> int:
    return QFontMetrics(theme.font(size)).height()


def bar(painter: QPainter, rect: QRect, share: float, colour: str, ground: str = "line") -> None:
    box(painter, rect, ground, radius=rect.height() / 2)
    if share > 0:
        width = max(rect.height(), round(rect.width() * min(1, share)))
        box(painter, QRect(rect.x(), rect.y(), width, rect.height()), colour, radius=rect.height() / 2)


def dot(
    painter: QPainter, centre: QPointF, radius: float, marked: bool, colour: str = "ink", weight: float = 1.2
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(colour, weight))
    painter.setBrush(_brush(colour if marked else "card"))
    painter.drawEllipse(centre, radius, radius)


def tick(painter: QPainter, centre: QPoint, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(colour, 2))
    painter.drawPolyline([centre + QPoint(x, y) for x, y in ((-4, 0), (-1, 3), (5, -4))])


def alarm(painter: QPainter, centre: QPoint) -> None:
    """A warning triangle, to stand by a figure in blood for those who cannot tell that from ink."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen("blood"))
    painter.setBrush(_brush("blood"))
    painter.drawPolygon([centre + QPoint(x, y) for x, y in ((0, -5), (5, 4), (-5, 4))])
    painter.setPen(pen("card", 1.3))
    painter.drawLine(centre + QPoint(0, -2), centre)
    painter.drawPoint(QPointF(centre) + QPointF(0, 2.5))


def paint_shapes(painter: QPainter, shapes: Iterable[Shape]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for shape in shapes:
        painter.save()
        if isinstance(shape, Box):
            rect = QRectF(shape.x, shape.y, shape.width, shape.height)
            box(painter, rect, shape.fill, shape.stroke, shape.radius, shape.weight, shape.dashed)
        elif isinstance(shape, Stroke):
            painter.setPen(pen(shape.colour, shape.weight))
            painter.drawLine(QPointF(shape.x1, shape.y1), QPointF(shape.x2, shape.y2))
        elif isinstance(shape, Dot):
            dot(painter, QPointF(shape.x, shape.y), shape.radius, shape.marked, shape.colour, 0.8)
        elif isinstance(shape, Label):
            _paint_label(painter, shape)
        elif isinstance(shape, Art):
            _paint_art(painter, shape)
        elif isinstance(shape, Path):
            _paint_path(painter, shape)
        elif isinstance(shape, Area):
            _paint_area(painter, shape)
        elif isinstance(shape, Strokes):
            _paint_strokes(painter, shape)
        elif isinstance(shape, Inset):
            _enter(painter, shape)
            paint_shapes(painter, shape.shapes)
        elif isinstance(shape, Picture):
            _paint_picture(painter, shape)
        painter.restore()


def _enter(painter: QPainter, shape: Art | Inset) -> None:
    painter.translate(shape.x, shape.y)
    painter.rotate(-90 if shape.upright else 0)
    painter.scale(shape.scale, shape.scale)


def _paint_path(painter: QPainter, path: Path) -> None:
    line = pen(path.colour, path.weight)
    if path.dashes:
        # Qt measures dashes in pen widths, and skips those of no length.
        line.setDashPattern([max(0.01, length / path.weight) for length in path.dashes])
    if path.square_ends:
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
        line.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    painter.setPen(line)
    painter.translate(path.x, path.y)
    painter.drawPolyline([QPointF(point.real, point.imag) for point in path.points])


@lru_cache(maxsize=64)
def _sharp_pen(colour: str | None, weight: float, dark: bool) -> QPen:
    sharp = QPen(_pen(colour, weight, False, dark))
    sharp.setCapStyle(Qt.PenCapStyle.FlatCap)
    sharp.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return sharp


def _paint_area(painter: QPainter, area: Area) -> None:
    if area not in _outlines:
        path = _outlines[area] = QPainterPath()
        for ring in area.rings:
            path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in ring]))
            path.closeSubpath()
    painter.setPen(_sharp_pen(area.stroke, area.weight, theme.is_dark()))
    painter.setBrush(_brush(area.fill))
    painter.drawPath(_outlines[area])


def _paint_strokes(painter: QPainter, strokes: Strokes) -> None:
    if strokes not in _lines:
        _lines[strokes] = [QLineF(start.real, start.imag, end.real, end.imag) for start, end in strokes.lines]
    painter.setPen(_sharp_pen(strokes.colour, strokes.weight, theme.is_dark()))
    painter.drawLines(_lines[strokes])


@lru_cache(maxsize=2)
def _decoded(image: bytes, most: int) -> QImage:
    """No more than `most` pixels along a side. A painter shrinks by skipping pixels, which loses a map's thin lines."""
    whole = QImage.fromData(image)
    if max(whole.width(), whole.height()) <= most:
        return whole
    return whole.scaled(most, most, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)


def _paint_picture(painter: QPainter, picture: Picture) -> None:
    rect = QRectF(picture.x, picture.y, picture.width, picture.height)
    pixels = painter.deviceTransform().mapRect(rect)
    most = 1 << int(max(pixels.width(), pixels.height())).bit_length()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect, _decoded(picture.image, most))


def _paint_label(painter: QPainter, label: Label) -> None:
    before = {"left": 0, "centre": 0.5, "right": 1}[label.align] * measure(label.text, label.style) * label.size
    painter.translate(label.x - before, label.y)
    painter.scale(label.size / _EM, label.size / _EM)
    painter.setFont(theme.font(_EM, label.style))
    painter.setPen(theme.colour(label.colour))
    painter.drawText(QPointF(), label.text)


@cache
def _paths(name: str) -> tuple[tuple[QPainterPath, str], ...]:
    paths = []
    for outline in art.drawing(name).outlines:
        path = QPainterPath()
        for verb, points in outline.segments:
            if verb == "close":
                path.closeSubpath()
            elif verb == "curve":
                path.cubicTo(*points)
            else:
                (path.moveTo if verb == "move" else path.lineTo)(*points)
        paths.append((path, outline.fill))
    return tuple(paths)


def _paint_art(painter: QPainter, shape: Art) -> None:
    drawing = art.drawing(shape.name)
    _enter(painter, shape)
    painter.translate(-drawing.width / 2, -drawing.height / 2)
    painter.setPen(pen(shape.colour, art.stroke_units(shape.scale)))
    brushes = {"none": _brush(None), "card": _brush(shape.fill), "ink": _brush(shape.colour)}
    for path, fill in _paths(shape.name):
        painter.setBrush(brushes[fill])
        painter.drawPath(path)


def paint_drawing(painter: QPainter, name: str, rect: QRect) -> None:
    """A drawing as large as fits `rect`, with the line weight that it has on a tile."""
    width, height = rect.width(), rect.height()

    def paint(inker: QPainter) -> None:
        zoom = max(1.0, height / 42)
        inker.translate(_BLEED, _BLEED)
        inker.scale(zoom, zoom)
        paint_shapes(inker, [art.fit_art(name, 0, 0, width / zoom, height / zoom)])

    whole = rect.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(whole.topLeft(), kept_picture((Art, name), whole.size(), ratio, paint))


def paint_portrait(painter: QPainter, picture: QPixmap, crop: Crop, rect: QRect) -> None:
    left, top, side = map(round, crop.square(picture.width(), picture.height()))
    size = rect.size() * painter.device().devicePixelRatioF()
    square = picture.copy(left, top, max(1, side), max(1, side))
    corners = QPainterPath()
    corners.addRoundedRect(QRectF(rect), 8, 8)
    painter.save()
    painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
    painter.drawPixmap(rect, square.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
    painter.restore()


def paint_whole(painter: QPainter, image: bytes, room: QRect) -> None:
    """All of a picture, as large as fits, in the middle."""

    def paint(inner: QPainter) -> None:
        picture = QImage.fromData(image)
        size = picture.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        corner = QPoint((room.width() - size.width()) // 2, (room.height() - size.height()) // 2)
        fitted = picture.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        inner.drawImage(QRect(corner, size), fitted)

    ratio = painter.device().devicePixelRatioF()
    if image and not room.isEmpty():
        painter.drawPixmap(room.topLeft(), kept_picture(hash(image), room.size(), ratio, paint))


def app_icon() -> QIcon:
    return QIcon(str(crowns_resources.ICON))


@lru_cache(maxsize=2048)
def _key_of(*description: Hashable) -> str:
    """QPixmapCache knows its pictures by strings."""
    return f"crowns {next(_numbers)}"


def _key(subject: Hashable, size: QSize | QSizeF, ratio: float) -> str:
    return _key_of(subject, size.width(), size.height(), ratio, theme.is_dark())


def kept_picture(subject: Hashable, size: QSize | QSizeF, ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    """What `paint` makes, unless it is in the cache. `subject` is all that it depends on, but for size and theme."""
    picture = QPixmap()
    if not QPixmapCache.find(key := _key(subject, size, ratio), picture):
        picture = QPixmap(round(size.width() * ratio), round(size.height() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            paint(painter)
        QPixmapCache.setCacheLimit(_KEPT_KILOBYTES)
        QPixmapCache.insert(key, picture)
    return picture


def forget_picture(subject: Hashable, size: QSize, ratio: float) -> None:
    QPixmapCache.remove(_key(subject, size, ratio))


@lru_cache(maxsize=384)
def laid_out(face: Face, turned: bool) -> tile.Tile:
    return tile.lay_out(face, measure, turned)


def tile_picture(face: Face, turned: bool, slot: int, ratio: float, spent: bool = False) -> QPixmap:
    """A tile at `slot` pixels to the inch. A spent one has the ground and the dashed edge of an empty slot."""
    laid, zoom = laid_out(face, turned), slot / INCH

    def paint(painter: QPainter) -> None:
        edge = QRectF(0.4, 0.4, laid.width - 0.8, laid.height - 0.8)
        painter.scale(zoom, zoom)
        box(painter, edge, "slot" if spent else laid.fill, radius=3)
        painter.setClipRect(edge)
        paint_shapes(painter, laid.shapes)
        box(painter, edge, None, laid.colour, radius=3, weight=1.1, dashed=spent)

    return kept_picture((face, turned, spent), QSizeF(laid.width * zoom, laid.height * zoom), ratio, paint)


def dashed_box(size: QSize, ratio: float, fill: str | None, radius: float, weight: float) -> QPixmap:
    """Dashes are slow to draw, so the picture is kept."""

    def paint(painter: QPainter) -> None:
        box(painter, QRect(QPoint(), size), fill, "line", radius, weight, dashed=True)

    return kept_picture((Box, fill, radius, weight), size, ratio, paint)
