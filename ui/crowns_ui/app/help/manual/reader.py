"""One page of the manual on screen."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QImage, QPainter, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from crowns_ui import theme
from crowns_ui.app.help.manual.document import blocks, headings
from crowns_ui.app.help.manual.typesetting import runs, typeset

_MARGIN, _LONGEST_LINE = 28, 900


class PageView(QTextBrowser):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder, self._markdown, self._dark = folder, "", theme.is_dark()
        self._pictures: dict[str, QImage] = {}
        self.setObjectName("bare")
        self.setAccessibleName("Page of the manual")
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def present(self, markdown: str) -> None:
        self._markdown, self._dark, self._pictures = markdown, theme.is_dark(), {}
        self.setExtraSelections([])
        typeset(self.document(), markdown)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self._fit()

    def scroll_to(self, anchor: str) -> None:
        named = headings(self.document())
        top = self.document().documentLayout().blockBoundingRect(named[anchor]).top() if anchor in named else 0
        self.verticalScrollBar().setValue(int(top) - 12)

    def mark(self, words: list[str]) -> None:
        marks = []
        for word in words:
            found = self.document().find(word)
            while not found.isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(theme.colour("lamp"))
                mark.format.setForeground(theme.colour("night"))
                marks.append(mark)
                found = self.document().find(word, found)
        self.setExtraSelections(marks)

    def _fit(self) -> None:
        """Centre the text, and scale each picture ourselves: Qt would do it without smoothing."""
        document, ratio = self.document(), self.devicePixelRatioF()
        width = min(self.viewport().width() - 2 * _MARGIN, _LONGEST_LINE)
        shape = document.rootFrame().frameFormat()
        shape.setMargin((self.viewport().width() - width) // 2)
        shape.setTopMargin(12)
        shape.setBottomMargin(_MARGIN)
        document.rootFrame().setFrameFormat(shape)
        for run, look in (run for block in blocks(document) for run in runs(block) if run[1].isImageFormat()):
            place = look.toImageFormat()
            if not (picture := self._picture(place.name())).isNull():
                shown = min(width, picture.width())
                scaled = picture.scaledToWidth(round(shown * ratio), Qt.TransformationMode.SmoothTransformation)
                with QPainter(scaled) as painter:
                    painter.setPen(theme.colour("line"))
                    painter.drawRect(scaled.rect().adjusted(0, 0, -1, -1))
                scaled.setDevicePixelRatio(ratio)
                document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(place.name()), scaled)
                place.setWidth(shown)
                place.setHeight(scaled.height() / ratio)
                run.setCharFormat(place)
        # Qt lays a long page out in stages, and would stop a scroll short of where it had got to.
        document.documentLayout().blockBoundingRect(document.lastBlock())
        document.documentLayout().documentSizeChanged.emit(document.size())

    def _picture(self, name: str) -> QImage:
        if name not in self._pictures:
            self._pictures[name] = QImage(str(self._folder / name)).convertToFormat(QImage.Format.Format_RGB32)
        return self._pictures[name]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._dark != theme.is_dark():
            scrolled = self.verticalScrollBar().value()
            self.present(self._markdown)
            self.verticalScrollBar().setValue(scrolled)
