"""The layout of one tile, shared by the screen and the PDF. A slot is exactly one inch."""

import cmath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from crowns_desktop.printing.layout.art import fit_art, fit_picture
from crowns_desktop.printing.layout.shapes import INCH, Box, Colour, Dot, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.typeset import Fitted, fit
from crowns_desktop.views.sheet import Face

SMALLEST_TYPE = 5.0
BLANK = Face("", "", dots=3)
"""A card to fill in by pencil."""
_MARGIN = 4.5
_BAND = 16.5
_FOOT = 12.0
_LEAST_ART = 20.0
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
    badge, badge_width = _badge(face.badge, width, height, measure)
    if face.body:
        clear_below = max((dot.y + dot.radius for dot in dots), default=band + _LEAST_ART)
        foot = _fit_body(face.body, inner - badge_width, height - clear_below - 3, measure)
    else:
        foot = _fit_caption(face.caption, inner - badge_width, measure)
    foot_height = max(_FOOT, len(foot.lines) * foot.size * 1.1 + 5)

    beside = max((dot.x + dot.radius + 1 for dot in dots), default=_MARGIN)
    # One column of dots is balanced by an equal margin, so that the drawing stays centred.
    right = min(beside, 12.0 if across == 1 else 7.0)
    room = height - band - (foot_height if foot.lines or badge else 4.0) - 1.5
    space = beside, band + 2.5, width - beside - right, room
    ink: Colour = colour if face.body else "ink"
    if face.lit:
        shapes += _halo(*space)
    if face != BLANK:
        shapes.append(fit_picture(face.picture, *space) if face.picture else fit_art(face.art, *space, ink, fill))

    for index, line in enumerate(foot.lines, 1):
        baseline = height - 4.3 - (len(foot.lines) - index) * foot.size * 1.1
        if face.body:
            shapes.append(Label((width - badge_width) / 2, baseline, line, foot.size, "regular", "ink", "centre"))
        else:
            shapes.append(Label(_MARGIN, baseline, line, foot.size, "bold", "soft"))
    return Tile(
        width, height, colour, fill, (*shapes, *badge, *dots), dots, title.cut or foot.cut or _too_long(badge, face)
    )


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


# Tiles with different names share their captions, badges and dots.
@lru_cache(maxsize=512)
def _fit_caption(text: str, width: float, measure: Measure) -> Fitted:
    """On two lines, a caption breaks between its parts if it can."""
    for wording, lines, largest, smallest in (
        (text, 1, 6.5, 5.5),
        ("\n".join(text.rsplit(" · ", 1)), 2, 6.0, SMALLEST_TYPE),
        (text, 2, 5.5, SMALLEST_TYPE),
    ):
        fitted = fit(wording, width, lines, largest, smallest, "bold", measure)
        if not fitted.cut:
            break
    return fitted


def _fit_body(text: str, width: float, height: float, measure: Measure) -> Fitted:
    """A long text takes room from the drawing before it is shortened."""
    for lines, largest, smallest in ((2, 6.5, 6.0), (int(height // (6.0 * 1.1)), 6.0, 6.0)):
        if not (fitted := fit(text, width, lines, largest, smallest, "regular", measure)).cut:
            return fitted
    return fit(text, width, int(height // (SMALLEST_TYPE * 1.1)), SMALLEST_TYPE, SMALLEST_TYPE, "regular", measure)


@lru_cache(maxsize=128)
def _badge(text: str, width: float, height: float, measure: Measure) -> tuple[tuple[Shape, ...], float]:
    """The damage box in the bottom right corner, and the width that it takes from the caption."""
    if not text:
        return (), 0
    fitted = fit(text, 30, 1, 8, SMALLEST_TYPE, "bold", measure)
    across = max(17.0, measure(fitted.lines[0], "bold") * fitted.size + 6)
    x, y = width - 3 - across, height - 14.5
    label = Label(x + across / 2, y + 5.75 + fitted.size * 0.34, fitted.lines[0], fitted.size, "bold", align="centre")
    return (Box(x, y, across, 11.5, "ink", "card", radius=2, weight=0.6), label), across + 1


def _too_long(badge: tuple[Shape, ...], face: Face) -> bool:
    return any(isinstance(shape, Label) and shape.text != face.badge for shape in badge)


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
