"""Wrapped text for delegates, set more tightly than Spectral's own generous line spacing."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter

from crowns_desktop.printing.shapes import Style
from crowns_desktop.printing.typeset import wrap
from crowns_ui import painting


@lru_cache(maxsize=1024)
def _lines(text: str, width: int, size: int, style: Style) -> tuple[str, ...]:
    return tuple(wrap(text, max(width - 2, size), size, style, painting.measure))


def _leading(size: int) -> int:
    return round(size * 1.32)


def height(text: str, width: int, size: int, style: Style = "regular") -> int:
    return len(_lines(text, width, size, style)) * _leading(size)


def paint(
    painter: QPainter, at: QPoint, width: int, text: str, size: int, style: Style = "regular", colour: str = "ink"
) -> int:
    """Paint `text` from its top left corner, and return its height."""
    for index, line in enumerate(_lines(text, width, size, style)):
        rect = QRect(at.x(), at.y() + index * _leading(size), width + size, _leading(size))
        painting.text(painter, rect, line, size, style, colour)
    return height(text, width, size, style)
