"""Spectral as reportlab embeds it, and outlines for the texts that it cannot set."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from threading import Lock

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

import crowns_resources
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.layout.shapes import Style
from crowns_desktop.printing.pdf.glyphs import OutlinedText

one_job = Lock()
"""The fonts are shared, and serve one job at a time."""


@cache
def font(style: Style) -> TTFont:
    loaded = TTFont(f"Spectral-{style}", str(crowns_resources.font_files()[style]))
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _characters() -> frozenset[str]:
    """Those that Spectral has, and that need no placing over another."""
    return frozenset(one for one in crowns_resources.font_characters() if not unicodedata.combining(one))


def in_spectral(text: str) -> str | None:
    """The text as Spectral can set it, or None. reportlab cannot place an accent, so those are composed first."""
    composed = unicodedata.normalize("NFC", text)
    return composed if _characters().issuperset(composed) else None


@lru_cache(maxsize=8192)
def measure(text: str, style: Style) -> float:
    if (plain := in_spectral(text)) is not None:
        return font(style).stringWidth(plain, 1)
    with _needing_qt(text):
        from crowns_desktop.printing.pdf import outlines
    return outlines.width(text, style)


def outline(text: str, style: Style) -> OutlinedText:
    with _needing_qt(text):
        from crowns_desktop.printing.pdf import outlines
    return outlines.outline(text, style)


@contextmanager
def _needing_qt(text: str) -> Iterator[None]:
    """The command prints without loading Qt, until a text needs it."""
    try:
        yield
    except ImportError as error:
        raise Refusal(f"Printing “{text}” needs Qt, which could not be loaded: {error}.") from error
