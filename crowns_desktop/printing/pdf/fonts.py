"""Spectral as reportlab embeds it, and which texts it can set."""

import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

import crowns_resources
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.layout.art import Segment
from crowns_desktop.printing.layout.shapes import Style

if TYPE_CHECKING:
    from crowns_desktop.printing.pdf.outlines import Outliner


@cache
def font(style: Style) -> TTFont:
    loaded = TTFont(f"Spectral-{style}", str(crowns_resources.font_files()[style]))
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _widths(style: Style) -> dict[str, float]:
    """In thousandths of the size, for each character that needs no placing over another."""
    widths = cast(dict[int, float], font(style).face.charWidths)
    return {chr(code): width for code, width in widths.items() if not unicodedata.combining(chr(code))}


def in_spectral(text: str, style: Style) -> str | None:
    """The text as Spectral can set it, or None. reportlab cannot place an accent, so those are composed first."""
    composed = unicodedata.normalize("NFC", text)
    return composed if _widths(style).keys() >= set(composed) else None


@lru_cache(maxsize=8192)
def measure(text: str, style: Style) -> float:
    if (plain := in_spectral(text, style)) is not None:
        return 0.001 * sum(map(_widths(style).__getitem__, plain))
    return _outliner(text).width(text, style)


def outline(text: str, style: Style) -> tuple[tuple[Segment, ...], bool]:
    """A text's outline at one point, and whether some font had each of its characters."""
    outliner = _outliner(text)
    return outliner.segments(text, style), outliner.is_complete(text, style)


def _outliner(text: str) -> "Outliner":
    try:
        from crowns_desktop.printing.pdf.outlines import outliner
    except ImportError as error:
        raise Refusal(f"Printing “{text}” needs Qt, which could not be loaded: {error}.") from error
    return outliner()
