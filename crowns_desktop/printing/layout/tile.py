"""The layout of one tile, shared by the screen and the PDF. A slot is exactly one inch."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from crowns_desktop.printing.layout import tile_text
from crowns_desktop.printing.layout.art import fit_art, fit_picture, is_drawn
from crowns_desktop.printing.layout.shapes import INCH, Box, Colour, Dot, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.tile_text import Room, Words
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, Fitted, fit
from crowns_desktop.views.sheet import Face

BLANK = Face("", "", dots=3)
"""A card to fill in by pencil."""
_MARGIN = 4.5
_BAND = 16.5
_FOOT = 12.0
_LEAST_ART = 17.0
_PENCIL = 21.0
_DOT_RADIUS = 3.7
_DOT_PITCH = 9.6
_RAYS = 12


@dataclass(frozen=True)
class Tile:
    """A tile's shapes without its border, which the screen rounds and the page shares with its neighbours."""

    width: float
    height: float
    colour: Colour
    fill: Colour
    shapes: tuple[Shape, ...]
    dots: tuple[Dot, ...]
    cut: bool
    """Some text was too long even at the smallest size, and ends in an ellipsis."""


def lay_out(face: Face, measure: Measure, turned: bool = False) -> Tile:
    across, down = (face.height, face.width) if turned else (face.width, face.height)
    width, height = across * INCH, down * INCH
    colour: Colour = "ink" if face.tone == "gold" else face.tone
    fill: Colour = "blush" if face.tone == "blood" else "glow" if face.lit else "card"
    inner = width - 2 * _MARGIN

    title = _fit_title(face.title, inner, measure)
    band = max(_BAND, len(title.lines) * title.size + 3.5)
    top = (band - len(title.lines) * title.size) / 2 + title.size * 0.83
    shapes: list[Shape] = [Stroke(0, band, width, band, colour)]
    shapes += (
        Label(_MARGIN, top + i * title.size, line, title.size, "bold", colour) for i, line in enumerate(title.lines)
    )

    dots = _dots(face.dots, face.marked, band, colour)
    badge = _badge(face.badge, width, height, measure)
    room = Room(
        left=_MARGIN,
        right=width - _MARGIN,
        top=band + 3,
        last_baseline=height - 4.3,
        dots_right=max((dot.x + dot.radius + 2.5 for dot in dots), default=_MARGIN),
        dots_bottom=max((dot.y + dot.radius + 0.5 for dot in dots), default=band),
        badge_left=badge[0].x - 1.5 if badge else width - _MARGIN,
        badge_top=badge[0].y if badge else height,
    )
    foot, written = _words(face, room, measure)

    beside = max((dot.x + dot.radius + 1 for dot in dots), default=_MARGIN)
    # One column of dots is balanced by an equal margin, so that the drawing stays centred.
    right = min(beside, 12.0 if across == 1 else 7.0)
    bottom = min(height - _FOOT, foot.top(height) - 2.5) if foot.labels or badge else height - 4
    space = beside, band + 2.5, width - beside - right, bottom - band - 1.5
    if face.write_in:
        shapes += _room_to_write(face, *space, fill)
    elif face != BLANK and not written.labels:
        if face.lit:
            shapes += _halo(*space)
        ink: Colour = colour if face.body else "ink"
        shapes.append(fit_picture(face.picture, *space) if face.picture else fit_art(face.art, *space, ink, fill))

    cut = title.cut or foot.cut or written.cut or bool(badge and badge[1].text != face.badge)
    return Tile(width, height, colour, fill, (*shapes, *written.labels, *foot.labels, *(badge or ()), *dots), dots, cut)


def _words(face: Face, room: Room, measure: Measure) -> tuple[Words, Words]:
    """Those at the foot, and those that stand in for the drawing: because there is none, or the body needs its room."""
    under = replace(room, top=room.top + _LEAST_ART)
    drawn = bool(face.picture) or is_drawn(face.art)
    if face.body:
        if drawn and not (body := tile_text.under_drawing(face.body, under, measure)).cut:
            return body, Words()
        return Words(), tile_text.in_place_of_drawing(face.body, room, measure)
    caption = tile_text.caption(face.caption, under, measure)
    if drawn or face.write_in or not face.rule:
        return caption, Words()
    above = replace(room, last_baseline=caption.top(room.last_baseline + 2.5) - 2.5)
    return caption, tile_text.in_place_of_drawing(face.rule, above, measure)


def _room_to_write(face: Face, x: float, y: float, width: float, height: float, fill: Colour) -> Iterator[Shape]:
    """A small drawing over a box for a pencil."""
    emblem = x, y - 0.5, width, height - _PENCIL - 2
    yield fit_picture(face.picture, *emblem) if face.picture else fit_art(face.art, *emblem, "ink", fill)
    yield Box(x, y + height - _PENCIL - 1, width, _PENCIL, "line", "card", radius=2, weight=0.6)


def _halo(x: float, y: float, width: float, height: float) -> Iterator[Shape]:
    """A disc of light behind the drawing, with rays that show on paper without colour too."""
    centre, reach = complex(x + width / 2, y + height / 2), min(width, height) / 2
    disc = 0.76 * reach
    yield Box(centre.real - disc, centre.imag - disc, 2 * disc, 2 * disc, None, "flame", radius=disc)
    for ray in range(_RAYS):
        start, end = (centre + cmath.rect(share * reach, (ray + 0.5) * cmath.tau / _RAYS) for share in (0.88, 1.08))
        yield Stroke(start.real, start.imag, end.real, end.imag, "gold", 0.9)


def _fit_title(text: str, width: float, measure: Measure) -> Fitted:
    for lines, largest, smallest in ((1, 9.5, 7.25), (2, 7.0, SMALLEST_TYPE), (4, SMALLEST_TYPE, SMALLEST_TYPE)):
        fitted = fit(text, width, lines, largest, smallest, "bold", measure)
        if not fitted.cut:
            break
    return fitted


# Tiles with different names share their badges and dots.
@lru_cache(maxsize=128)
def _badge(text: str, width: float, height: float, measure: Measure) -> tuple[Box, Label] | None:
    """The damage box in the bottom right corner."""
    if not text:
        return None
    fitted = fit(text, 30, 1, 8, SMALLEST_TYPE, "bold", measure)
    if fitted.cut:
        fitted = fit(text, width - 12, 1, SMALLEST_TYPE, SMALLEST_TYPE, "bold", measure)
    across = max(17.0, measure(fitted.lines[0], "bold") * fitted.size + 6)
    x, y = width - 3 - across, height - 14.5
    label = Label(x + across / 2, y + 5.75 + fitted.size * 0.34, fitted.lines[0], fitted.size, "bold", align="centre")
    return Box(x, y, across, 11.5, "ink", "card", radius=2, weight=0.6), label


@lru_cache(maxsize=128)
def _dots(count: int, marked: int, band: float, colour: Colour) -> tuple[Dot, ...]:
    """Columns of three down the left edge; more than three are drawn smaller."""
    shrink = 1 if count <= 3 else 0.8
    radius, pitch = _DOT_RADIUS * shrink, _DOT_PITCH * shrink
    return tuple(
        Dot(
            _MARGIN + radius + index // 3 * pitch,
            band + 3.5 + radius + index % 3 * pitch,
            radius,
            index < marked,
            colour,
        )
        for index in range(count)
    )
