"""The item model and the delegate base under every view."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Rows(QAbstractListModel, Generic[T]):
    """A list of frozen values. Given a new list, it signals only the rows that differ."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[T] = []

    def key(self, row: T) -> object:
        return row

    def words(self, row: T) -> str:
        """The row as a screen reader says it."""
        return str(row)

    def tip(self, row: T) -> str:
        return ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.words(self.rows[index.row()])
        return self.tip(self.rows[index.row()]) if role == Qt.ItemDataRole.ToolTipRole else None

    def index_of(self, key: object) -> QModelIndex:
        return next((self.index(at) for at, row in enumerate(self.rows) if self.key(row) == key), ROOT)

    def show_rows(self, rows: Sequence[T]) -> None:
        wanted = {self.key(row) for row in rows}
        for at in reversed(range(len(self.rows))):
            if self.key(self.rows[at]) not in wanted:
                self.beginRemoveRows(ROOT, at, at)
                del self.rows[at]
                self.endRemoveRows()
        present = {self.key(row) for row in self.rows}
        for at, row in enumerate(rows):
            if self.key(row) not in present:
                self.beginInsertRows(ROOT, at, at)
                self.rows.insert(at, row)
                self.endInsertRows()
                continue
            was = next(i for i in range(at, len(self.rows)) if self.key(self.rows[i]) == self.key(row))
            if was != at:
                self.beginMoveRows(ROOT, was, was, ROOT, at)
                self.rows.insert(at, self.rows.pop(was))
                self.endMoveRows()
            if self.rows[at] != row:
                self.rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))

    def reset_rows(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()


class RowDelegate(QStyledItemDelegate, Generic[T]):
    def __init__(self, model: Rows[T], parent: QObject) -> None:
        super().__init__(parent)
        self.model = model

    def paint_row(self, painter: QPainter, rect: QRect, row: T, state: QStyle.StateFlag) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self.paint_row(painter, option.rect, self.model.rows[index.row()], option.state)
        painter.restore()


HOVERED = QStyle.StateFlag.State_MouseOver
FOCUSED = QStyle.StateFlag.State_HasFocus
SELECTED = QStyle.StateFlag.State_Selected
