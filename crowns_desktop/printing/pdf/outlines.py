"""Text that Spectral lacks, shaped by Qt with the system's fonts. Imported only when there is such text.

reportlab has no font fallback and sets right-to-left scripts backwards.
"""

import sys
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainterPath, QTextLayout
from PySide6.QtWidgets import QApplication

import crowns_resources
from crowns_desktop.printing.layout.art import Segment
from crowns_desktop.printing.layout.shapes import Style

_FAMILY = "Spectral"
_EM = 256
"""Qt's sizes are whole pixels, so text is shaped large and scaled down."""


class Outliner:
    """Widths and outlines are for type of one point, from the start of the baseline, y downwards."""

    def __init__(self) -> None:
        # Qt's fonts need an application. On Windows an offscreen one sees no fonts, and none needs a display.
        headless = [] if sys.platform == "win32" else ["-platform", "offscreen", "-platformtheme", "offscreen"]
        self._application = QApplication.instance() or QApplication(["crowns-desktop", *headless])
        if not QFontDatabase.hasFamily(_FAMILY):
            for path in crowns_resources.font_files().values():
                QFontDatabase.addApplicationFont(str(path))

    def width(self, text: str, style: Style) -> float:
        return QFontMetricsF(_font_for(text, style)).horizontalAdvance(text) / _EM

    def segments(self, text: str, style: Style) -> tuple[Segment, ...]:
        path = QPainterPath()
        path.addText(0, 0, _font_for(text, style), text)
        elements = [path.elementAt(index) for index in range(path.elementCount())]
        points = [(element.x / _EM, element.y / _EM) for element in elements]
        segments: list[Segment] = []
        for index, element in enumerate(elements):
            if element.isCurveTo():
                segments.append(("curve", (*points[index], *points[index + 1], *points[index + 2])))
            elif element.isMoveTo() or element.isLineTo():
                segments.append(("move" if element.isMoveTo() else "line", points[index]))
        return tuple(segments)

    def is_complete(self, text: str, style: Style) -> bool:
        return _covers(_font_for(text, style), text)


@cache
def outliner() -> Outliner:
    return Outliner()


def _font_for(text: str, style: Style) -> QFont:
    """Some families have a script, such as Arabic, only in their upright face, where Qt does not look for it."""
    font = _font(style)
    return font if _covers(font, text) else _font("regular")


def _covers(font: QFont, text: str) -> bool:
    """Glyph 0 is the box that a font shows for a character that it lacks."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())


def _font(style: Style) -> QFont:
    font = QFont(_FAMILY)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(_EM)
    font.setBold(style == "bold")
    font.setItalic(style == "italic")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
