"""Spectral as reportlab embeds it, and which texts it can set."""

import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

import crowns_resources
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.art import Segment
from crowns_desktop.printing.shapes import Style

if TYPE_CHECKING:
    from crowns_desktop.printing.outlines import Outliner


@cache
def font(style: Style) -> TTFont:
    loaded = TTFont(f"Spectral-{style}", str(crowns_resources.font_files()[style]))
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _letters(style: Style) -> frozenset[str]:
    return frozenset(map(chr, cast(dict[int, int], font(style).face.charToGlyph)))


def in_spectral(text: str, style: Style) -> str | None:
    """The text as Spectral can set it, or None. reportlab cannot place an accent, so those are composed first."""
    composed = unicodedata.normalize("NFC", text)
    return composed if _letters(style).issuperset(composed) and not any(map(unicodedata.combining, composed)) else None


@lru_cache(maxsize=8192)
def measure(text: str, style: Style) -> float:
    if (plain := in_spectral(text, style)) is not None:
        return font(style).stringWidth(plain, 1)
    return _outliner(text).width(text, style)


def outline(text: str, style: Style) -> tuple[tuple[Segment, ...], bool]:
    """A text's outline at one point, and whether some font had each of its characters."""
    outliner = _outliner(text)
    return outliner.segments(text, style), outliner.is_complete(text, style)


def _outliner(text: str) -> "Outliner":
    try:
        from crowns_desktop.printing.outlines import outliner
    except ImportError as error:
        raise Refusal(f"Printing “{text}” needs Qt, which could not be loaded: {error}.") from error
    return outliner()
