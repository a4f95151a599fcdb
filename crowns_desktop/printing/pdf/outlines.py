"""Text that Spectral lacks, shaped by Qt with the system's fonts. Imported only when there is such text.

reportlab has no font fallback and sets right-to-left scripts backwards.
"""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QRawFont, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication

import crowns_resources
from crowns_desktop import progress
from crowns_desktop.printing.layout.art import Segment
from crowns_desktop.printing.layout.shapes import Style
from crowns_desktop.printing.pdf.glyphs import Glyph, OutlinedText

_FAMILY = "Spectral"
_EM = 256
"""Qt's sizes are whole pixels, so text is shaped large and scaled down."""
_MISSING = 0
"""The index of the box that a font shows for a character that it lacks."""

_glyphs: dict[tuple[str, str, Style, int], Glyph] = {}
"""By family, face, the style that was asked for, which Qt may have imitated, and index."""


def width(text: str, style: Style) -> float:
    layout, _ = _shaped(text, style)
    return layout.lineAt(0).horizontalAdvance() / _EM


def outline(text: str, style: Style) -> OutlinedText:
    layout, style = _shaped(text, style)
    baseline = layout.lineAt(0).ascent()
    glyphs = []
    for run in layout.glyphRuns():
        font = run.rawFont()
        face = font.familyName(), font.styleName(), style
        for index, at in zip(run.glyphIndexes(), run.positions(), strict=True):
            if (glyph := _glyph(font, face, index)).segments:
                glyphs.append((glyph, at.x() / _EM, (at.y() - baseline) / _EM))
    return OutlinedText(tuple(glyphs), layout.lineAt(0).horizontalAdvance() / _EM, _is_complete(layout))


def _shaped(text: str, style: Style) -> tuple[QTextLayout, Style]:
    """Some families have a script, such as Arabic, only in their upright face, where Qt does not look for it."""
    layout = _one_line(text, style)
    if style == "regular" or _is_complete(layout):
        return layout, style
    return _one_line(text, "regular"), "regular"


def _one_line(text: str, style: Style) -> QTextLayout:
    progress.give_way()
    _load_fonts()
    font = QFont(_FAMILY)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(_EM)
    font.setBold(style == "bold")
    font.setItalic(style == "italic")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    layout = QTextLayout(text, font)
    option = layout.textOption()
    option.setFlags(QTextOption.Flag.IncludeTrailingSpaces)
    layout.setTextOption(option)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return layout


def _is_complete(layout: QTextLayout) -> bool:
    return all(_MISSING not in run.glyphIndexes() for run in layout.glyphRuns())


def _glyph(font: QRawFont, face: tuple[str, str, Style], index: int) -> Glyph:
    if (key := (*face, index)) not in _glyphs:
        progress.give_way()
        _glyphs[key] = Glyph(_segments(font.pathForGlyph(index)))
    return _glyphs[key]


def _segments(path: QPainterPath) -> tuple[Segment, ...]:
    elements = [path.elementAt(index) for index in range(path.elementCount())]
    points = [(element.x / _EM, element.y / _EM) for element in elements]
    segments: list[Segment] = []
    for index, element in enumerate(elements):
        if element.isCurveTo():
            segments.append(("curve", (*points[index], *points[index + 1], *points[index + 2])))
        elif element.isMoveTo() or element.isLineTo():
            segments.append(("move" if element.isMoveTo() else "line", points[index]))
    return tuple(segments)


@cache
def _load_fonts() -> QCoreApplication:
    """Qt's fonts need an application, which the cache keeps alive."""
    # On Windows an offscreen one sees no fonts, and none needs a display.
    headless = [] if sys.platform == "win32" else ["-platform", "offscreen", "-platformtheme", "offscreen"]
    application = QApplication.instance() or QApplication(["crowns-desktop", *headless])
    if not QFontDatabase.hasFamily(_FAMILY):
        for path in crowns_resources.font_files().values():
            QFontDatabase.addApplicationFont(str(path))
    return application
