"""The list beside the page: the manual's pages, or what a search found."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crowns_ui import theme
from crowns_ui.app.help.manual.book import Entry

_LINK = Qt.ItemDataRole.UserRole
_Index = QModelIndex | QPersistentModelIndex


class _Line(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, 24 if index.data(_LINK) else 28)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        link, state = index.data(_LINK), QStyle.StateFlag
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if link and option.state & (state.State_Selected | state.State_MouseOver):
            painter.setPen(theme.colour("bar" if option.state & state.State_HasFocus else "dusk"))
            painter.setBrush(theme.colour("dusk"))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setFont(theme.font(15) if link else theme.font(11, "bold"))
        painter.setPen(theme.colour("moon" if link else "lamp"))
        room = option.rect.adjusted(9, 0 if link else 8, -4, 0)
        text = index.data() if link else index.data().upper()
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()


class Contents(QListWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bare")
        self.setAccessibleName("Pages of the manual")
        self.setItemDelegate(_Line(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.itemSelectionChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)

    def _choose(self) -> None:
        for line in self.selectedItems():
            self.chosen.emit(line.data(_LINK))

    def present(self, entries: list[Entry]) -> None:
        self.clear()
        for entry in entries:
            line = QListWidgetItem(entry.title, self)
            line.setData(_LINK, entry.link)
            if not entry.link:
                line.setFlags(Qt.ItemFlag.NoItemFlags)

    def point_at(self, *links: str) -> None:
        """Show where the reader is, without going there again."""
        self.blockSignals(True)
        self.setCurrentRow(next((row for row in range(self.count()) if self.item(row).data(_LINK) in links), -1))
        self.blockSignals(False)
