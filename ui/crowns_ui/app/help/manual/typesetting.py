"""Markdown set in the app's type and colours."""

from collections.abc import Iterator

from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from crowns_ui import theme
from crowns_ui.app.help.manual.document import blocks, load

_BODY, _CELL, _CODE = 16, 15, 13
_HEADINGS = {1: 34, 2: 23, 3: 18}


def runs(block: QTextBlock) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of one format, selected. They are listed first, since a new format can merge them."""
    for start, length, look in [(run.start, run.length, QTextCharFormat(run.format)) for run in block.textFormats()]:
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + start)
        cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
        yield cursor, look


def typeset(document: QTextDocument, markdown: str) -> None:
    document.setDefaultFont(theme.font(_BODY))
    load(document, markdown)
    document.setIndentWidth(26)
    whole = QTextCursor(document)
    whole.beginEditBlock()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _set_table(frame)
    for block in blocks(document):
        _set_block(block)
    whole.endEditBlock()


def _set_block(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    level, table = shape.headingLevel(), cursor.currentTable()
    in_table = table is not None
    heads_a_column = in_table and table.cellAt(cursor).row() == 0
    listing = not in_table and shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    size = _HEADINGS.get(level, _CELL if in_table else _BODY)
    above, below = (0, 0) if in_table or listing else (2, 2) if block.textList() else (8, 8)
    shape.setTopMargin(20 if level > 1 else above)
    shape.setBottomMargin(4 if level else below)
    if listing:
        shape.setNonBreakableLines(False)
        shape.setLeftMargin(20)
        shape.setLineHeight(6, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    cursor.setBlockFormat(shape)
    for run, look in runs(block):
        code = listing or look.fontFixedPitch()
        look.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        look.clearProperty(QTextFormat.Property.FontPointSize)
        look.setProperty(QTextFormat.Property.FontPixelSize, _CODE if code else size)
        if code:
            look.setFontFamilies([QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
        if heads_a_column:
            look.setFontWeight(QFont.Weight.Bold)
        if look.isAnchor():
            look.setForeground(theme.colour("blood"))
            look.setFontUnderline(True)
        run.setCharFormat(look)


def _set_table(table: QTextTable) -> None:
    corner = table.cellAt(0, 0)
    if not (first := corner.firstCursorPosition()).block().text() and first != corner.lastCursorPosition():
        first.deleteChar()  # Qt puts an empty line here when the table follows a listing
    shape = table.format()
    # Each column is rounded on its own, so the whole width could come out a pixel too wide.
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))
    shape.setBorder(0)
    shape.setBorderCollapse(True)
    shape.setCellSpacing(0)
    shape.setTopMargin(8)
    shape.setBottomMargin(12)
    table.setFormat(shape)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            look = cell.format().toTableCellFormat()
            look.setBackground(theme.colour("card" if row else "panel"))
            look.setPadding(4)
            look.setLeftPadding(10)
            look.setRightPadding(10)
            look.setBottomBorder(1)
            look.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBottomBorderBrush(theme.colour("line"))
            cell.setFormat(look)
