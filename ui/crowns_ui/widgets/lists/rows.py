"""The item model and the delegate base under every view."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QTextDocumentFragment
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
SPOKEN = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class Rows(QAbstractListModel, Generic[T]):
    """A list of frozen values. Given a new list, it signals only the rows that differ."""

    settled = Signal(bool)
    """After all the signals for one new list; with whether rows came, went or moved."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[T] = []

    def key(self, row: T) -> object:
        return row

    def words(self, row: T) -> str:
        """The row as a screen reader says it."""
        return str(row)

    def title(self, row: T) -> str:
        """What a screen reader says after the name of a button on the row."""
        return self.words(row)

    def tip(self, row: T) -> str:
        return ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in SPOKEN:
            return self.words(self.rows[index.row()])
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._description(self.rows[index.row()])
        return self.tip(self.rows[index.row()]) if role == Qt.ItemDataRole.ToolTipRole else None

    def _description(self, row: T) -> str:
        """What its tooltip adds to its words, without the markup."""
        lines, words = QTextDocumentFragment.fromHtml(self.tip(row)).toPlainText().splitlines(), self.words(row)
        return " ".join(line for line in lines if line not in words)

    def index_of(self, key: object) -> QModelIndex:
        return next((self.index(at) for at, row in enumerate(self.rows) if self.key(row) == key), ROOT)

    def show_rows(self, rows: Sequence[T]) -> None:
        if self.rows == (rows := list(rows)):
            return
        keys, wanted = list(map(self.key, self.rows)), list(map(self.key, rows))
        if rearranged := keys != wanted:
            self._arrange(keys, dict(zip(wanted, rows, strict=True)))
        for at, row in enumerate(rows):
            if self.rows[at] is not row and self.rows[at] != row:
                self.rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))
        self.settled.emit(rearranged)

    def _arrange(self, keys: list[object], wanted: dict[object, T]) -> None:
        for at in reversed(range(len(keys))):
            if keys[at] not in wanted:
                self.beginRemoveRows(ROOT, at, at)
                del self.rows[at], keys[at]
                self.endRemoveRows()
        present = set(keys)
        for at, (key, row) in enumerate(wanted.items()):
            if key not in present:
                self.beginInsertRows(ROOT, at, at)
                self.rows.insert(at, row)
                keys.insert(at, key)
                self.endInsertRows()
            elif (was := keys.index(key, at)) != at:
                self.beginMoveRows(ROOT, was, was, ROOT, at)
                self.rows.insert(at, self.rows.pop(was))
                keys.insert(at, keys.pop(was))
                self.endMoveRows()

    def reset_rows(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()
        self.settled.emit(True)


class RowDelegate(QStyledItemDelegate, Generic[T]):
    def __init__(self, model: Rows[T], parent: QObject) -> None:
        super().__init__(parent)
        self.model = model

    def paint_row(self, painter: QPainter, rect: QRect, row: T, state: QStyle.StateFlag) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.draw(painter, option.rect, self.model.rows[index.row()], option.state)

    def draw(self, painter: QPainter, rect: QRect, row: T, state: QStyle.StateFlag) -> None:
        painter.save()
        self.paint_row(painter, rect, row, state)
        painter.restore()


HOVERED = QStyle.StateFlag.State_MouseOver
FOCUSED = QStyle.StateFlag.State_HasFocus
SELECTED = QStyle.StateFlag.State_Selected
