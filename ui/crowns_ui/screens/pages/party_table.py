"""The party as a table."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from crowns_desktop.engine.actions import Action
from crowns_desktop.views.pages import Member, PartyTable
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.flow import stack
from crowns_ui.widgets.lists.action_list import ActionList
from crowns_ui.widgets.lists.rows import FOCUSED, HOVERED, RowDelegate, Rows
from crowns_ui.widgets.screen_reader import Pressable

_HEAD, _ROW, _MORE, _NARROWEST_CELL, _WIDEST_CELL = 20, 42, 28, 58, 110
_LEAST_NAME = 100
"""The last columns are left out before the names get narrower than this."""


class MembersModel(Rows[Member]):
    def key(self, row: Member) -> object:
        return row.character

    def words(self, row: Member) -> str:
        figures = (f"{figure.label} {figure.shown}" for figure in row.figures if figure.shown)
        return ", ".join(filter(None, (row.name, row.note, row.troubles, *figures)))

    def title(self, row: Member) -> str:
        return row.name

    def tip(self, row: Member) -> str:
        return tooltip(row.name, row.troubles or row.note)


class MemberDelegate(RowDelegate[Member]):
    def __init__(self, view: "PartyTableView") -> None:
        super().__init__(view.rows, view)
        self._view = view

    def paint_row(self, painter: QPainter, rect: QRect, row: Member, state: QStyle.StateFlag) -> None:
        if state & FOCUSED or (state & HOVERED and row.menu):
            painting.box(painter, rect, "paper", "bar" if state & FOCUSED else None, weight=2)
        if not row.follower:
            painting.box(painter, QRect(rect.x(), rect.y(), rect.width(), 1), "line", radius=0)
        cells = self._view.cells(rect)
        left = rect.x() + (22 if row.follower else 4)
        room = min((cell.x() for cell in cells.values()), default=rect.right()) - left - 6
        painting.text(painter, QRect(left, rect.y() + 2, room, 22), row.name, 15, "regular" if row.follower else "bold")
        under = QRect(left, rect.y() + 22, room, 18)
        if row.troubles:
            painting.text(painter, under, row.troubles, 13, "bold", "blood")
        else:
            painting.text(painter, under, row.note, 13, colour="soft")
        for figure in (figure for figure in row.figures if figure.column in cells):
            cell, number = cells[figure.column], isinstance(figure.value, int)
            size, colour = 16 if number else 13, figure.tone
            painting.text(painter, cell, figure.shown, size, "bold" if number else "regular", colour, painting.CENTRE)
            if colour == "blood" and figure.shown:
                beside = min(cell.width() - 8, painting.text_width(figure.shown, size, "bold") + 16) // 2
                painting.alarm(painter, cell.center() + QPoint(beside, 0))
            if figure.maximum and isinstance(figure.value, int):
                bar = QRect(cell.center().x() - 24, cell.bottom() - 8, 48, 4)
                painting.bar(painter, bar, figure.value / figure.maximum, "blood" if colour == "blood" else "bar")
        if row.menu:
            more = QRect(rect.right() - _MORE, rect.y(), _MORE, rect.height())
            painting.text(painter, more, "•••", 11, colour="blood", align=painting.CENTRE)


class PartyTableView(ActionList[Member]):
    """It has the columns of the members that have come into sight."""

    def __init__(self, controller: CampaignController) -> None:
        self._columns: dict[str, str] = {}
        super().__init__(controller, MembersModel(), "The party")
        self.setItemDelegate(MemberDelegate(self))
        self.rows.settled.connect(self._find_columns)

    def _find_columns(self) -> None:
        self._columns = PartyTable(self.rows.rows).columns
        self.viewport().update()

    def cells(self, rect: QRect) -> dict[str, QRect]:
        right = rect.right() - (_MORE if any(row.menu for row in self.rows.rows[:1]) else 0)
        across = min(_WIDEST_CELL, int(rect.width() * 0.66) // max(1, len(self._columns)))
        widths = [
            max(across, _NARROWEST_CELL, painting.text_width(title.upper(), 10, "bold") + 8)
            for title in self._columns.values()
        ]
        while widths and right - sum(widths) < rect.x() + _LEAST_NAME:
            widths.pop()
        lefts = accumulate(widths, initial=right - sum(widths))
        return {
            column: QRect(left, rect.y(), width, rect.height())
            for column, left, width in zip(self._columns, lefts, widths, strict=False)
        }

    def place_rows(self, width: int) -> list[QRect]:
        return [rect.translated(0, _HEAD) for rect in stack([_ROW] * len(self.rows.rows), width, 0)]

    def paint_ground(self, painter: QPainter) -> None:
        for column, cell in self.cells(QRect(0, 0, self.width(), _HEAD - 2)).items():
            painting.text(
                painter, cell, self._columns[column].upper(), 10, "bold", "soft", Qt.AlignmentFlag.AlignCenter
            )

    def actions_of(self, row: Member) -> Sequence[Action]:
        return row.menu

    def pressables(self, row: Member, rect: QRect) -> Iterator[Pressable]:
        if row.menu:
            name, more = rect.adjusted(0, 0, -_MORE, 0), rect.adjusted(rect.width() - _MORE, 0, 0, 0)
            yield Pressable(f"Open the sheet, {row.name}", name, partial(self.click_row, row, name.center()))
            yield Pressable(f"More for {row.name}", more, partial(self.click_row, row, more.center()))

    def is_live(self, row: Member, point: QPoint) -> bool:
        return bool(row.menu)

    def click_row(self, row: Member, point: QPoint) -> None:
        if row.menu and point.x() >= self.width() - _MORE:
            self.pop_up(row, point)
        elif row.menu:
            self.controller.select(row.character)
            self.controller.sheet_wanted.emit()
