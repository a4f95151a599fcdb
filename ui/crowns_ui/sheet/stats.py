"""The row of boxes: attributes, tracks and the purse, each edited where it stands."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QStyle, QStyleOptionViewItem, QWidget

from crowns_desktop.model.numbers import read_number
from crowns_desktop.rules import characters
from crowns_desktop.rules.offers import Rule, intent
from crowns_desktop.rules.sheet import Stat
from crowns_ui import painting, theme
from crowns_ui.desk import Desk
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.board import Board
from crowns_ui.widgets.fields import Field
from crowns_ui.widgets.rows import FOCUSED, HOVERED, Index, RowDelegate, Rows

_HEIGHT = 92
_GAP = 8
_SHARES = {"attribute": 1.0, "track": 1.7, "coins": 1.3}


def _figure(stat: Stat) -> str:
    return f"{stat.value:,}" if stat.maximum is None else f"{stat.value} / {stat.maximum}"


def _number_rect(rect: QRect) -> QRect:
    return QRect(rect.x() + 6, rect.y() + 25, rect.width() - 12, 40)


class StatsModel(Rows[Stat]):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.who = ""

    def key(self, row: Stat) -> object:
        return row.kind, row.key

    def words(self, row: Stat) -> str:
        return f"{row.label} {_figure(row)}"

    def tip(self, row: Stat) -> str:
        return tooltip(row.label, f"{row.hint}.\nClick to change it: type a number, or a change like +3.")

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.isValid() else super().flags(index)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        with self._desk.telling():
            return self._desk.type_in(self._rule(self.rows[index.row()], str(value)))
        return False

    def _rule(self, stat: Stat, typed: str) -> Rule:
        if stat.kind == "attribute":
            return intent(characters.set_attribute, self.who, stat.key, read_number(typed, stat.value))
        if stat.kind == "coins":
            return intent(characters.set_coins, self.who, read_number(typed, stat.value))
        value, slash, maximum = typed.partition("/")
        # A change such as +3 heals up to the maximum; only a plain number raises it.
        kept = None if value.strip().isdecimal() else stat.maximum
        most = read_number(maximum, stat.maximum or 0) if slash else kept
        return intent(characters.set_track, self.who, stat.key, read_number(value, stat.value), most)


class StatDelegate(RowDelegate[Stat]):
    def paint_row(self, painter: QPainter, rect: QRect, row: Stat, state: QStyle.StateFlag) -> None:
        stroke = "bar" if state & FOCUSED else "soft" if state & HOVERED else "line"
        painting.box(painter, rect, "card", stroke, radius=8, weight=2 if state & FOCUSED else 1)
        low = row.maximum is not None and row.value * 2 < row.maximum
        line = QRect(rect.x() + 4, rect.y() + 6, rect.width() - 8, 20)
        painting.text(painter, line, row.label.upper(), 13, "bold", "soft", painting.CENTRE)
        number = _number_rect(rect)
        size = next((s for s in (35, 29, 23) if painting.text_width(_figure(row), s, "bold") <= number.width()), 17)
        colour = "gold" if row.kind == "coins" else "blood" if low else "ink"
        painting.text(painter, number, _figure(row), size, "bold", colour, painting.CENTRE)
        if row.maximum and not row.note:
            bar = QRect(rect.x() + 18, rect.y() + 73, rect.width() - 36, 7)
            painting.bar(painter, bar, row.value / row.maximum, "blood" if low else "bar")
        painting.text(
            painter, line.translated(0, 60), row.note, 13, colour="blood" if low else "soft", align=painting.CENTRE
        )

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = Field(self.model.rows[index.row()].label, parent=parent)
        editor.setFont(theme.font(23, "bold"))
        editor.setStyleSheet("padding: 0")
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(_figure(self.model.rows[index.row()]))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(_number_rect(option.rect))


class StatsView(Board[Stat]):
    def __init__(self, desk: Desk) -> None:
        self._stats = StatsModel(desk)
        super().__init__(self._stats, "Attributes")
        self.setItemDelegate(StatDelegate(self._stats, self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        desk.finishing.connect(self._finish)

    def show_stats(self, who: str, stats: tuple[Stat, ...]) -> None:
        self._stats.who = who
        self._stats.show_rows(stats)

    def place_rows(self, width: int) -> list[QRect]:
        shares = [_SHARES[stat.kind] for stat in self.rows.rows]
        unit = (width - _GAP * (len(shares) - 1)) / (sum(shares) or 1)
        lefts = [round(sum(shares[:at]) * unit) + at * _GAP for at in range(len(shares) + 1)]
        return [QRect(left, 0, right - left - _GAP, _HEIGHT) for left, right in pairwise(lefts)]

    def _editor(self) -> QLineEdit | None:
        editor = self.indexWidget(self.currentIndex())
        return editor if isinstance(editor, QLineEdit) else None

    def _finish(self) -> None:
        if editor := self._editor():
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Tab goes on to edit the next box, which is how a character is copied from paper."""
        hints = QAbstractItemDelegate.EndEditHint
        super().closeEditor(editor, hints.NoHint)
        way = {hints.EditNextItem: 1, hints.EditPreviousItem: -1}.get(hint)
        if way and (index := self.rows.index(self.currentIndex().row() + way)).isValid():
            self.setCurrentIndex(index)
            self.edit(index)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton and not self._editor():
            self.edit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text() if event.text().isdecimal() or event.text() in ("+", "-") else ""
        opens = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)
        if not (typed or opens) or not self.currentIndex().isValid() or self._editor():
            super().keyPressEvent(event)
            return
        self.edit(self.currentIndex())
        if typed and (editor := self._editor()):
            editor.insert(typed)
