"""The list of steps: when each was taken, its lines of the log and what it changed, under its evening's heading."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QItemSelection, QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyleOptionViewItem

from crowns_desktop.history.telling import Filter, Told
from crowns_desktop.printing.layout.shapes import Style
from crowns_desktop.views.evenings import Evening, moment
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets import prose
from crowns_ui.widgets.lists.paged_log import LogView, PagedLog
from crowns_ui.widgets.lists.rows import FOCUSED, SELECTED, Index, RowDelegate
from crowns_ui.widgets.screen_reader import RowStandIns

_PAGE = 30
_WHEN = 190
_HEADING = 34
_PAD = 7
_FOLDED = 7
"""The most paragraphs shown of a step that is not selected."""

_Paragraph = tuple[str, int, Style, str]


@dataclass(frozen=True)
class StepRow:
    told: Told
    heading: str
    """Its evening's title, if it is the first row of that evening."""


def _paragraphs(told: Told, whole: bool) -> list[_Paragraph]:
    ink = "soft" if told.taken_back else "ink"
    title = f"{told.title} · taken back" if told.taken_back else told.title
    changes: list[_Paragraph] = [(words, 14, "regular", ink) for words in told.changes]
    logged = (". ".join(filter(None, (line.title, line.account))) for line in told.lines)
    lines: list[_Paragraph] = [(words, 14, "italic", "soft") for words in logged]
    body = [*changes, *lines]
    if not whole and body[_FOLDED:]:
        body[_FOLDED - 1 :] = [(f"Click for {len(body) - _FOLDED + 1:,} more", 13, "italic", "blood")]
    return [(title, 15, "italic" if told.taken_back else "bold", ink), *body]


class Steps(PagedLog[StepRow]):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, _PAGE)

    def key(self, row: StepRow) -> object:
        return row.told.id

    def words(self, row: StepRow) -> str:
        said = (*(one[0] for one in _paragraphs(row.told, whole=True)), moment(row.told.time), row.told.date)
        return ". ".join(filter(None, said))

    def show_steps(self, wanted: Filter, evenings: list[Evening], least: int) -> None:
        self.read(self._headed(wanted, evenings), least=least)

    def _headed(self, wanted: Filter, evenings: list[Evening]) -> Iterator[StepRow | None]:
        starts, last = [evening.steps.start for evening in evenings], None
        for told in self._controller.session.chronicle().steps(wanted):
            if told is None:
                yield None
                continue
            at = bisect_right(starts, told.id or 0)
            yield StepRow(told, "" if at == last else evenings[at - 1].title if at else "Before the first step")
            last = at


class StepDelegate(RowDelegate[StepRow]):
    def __init__(self, view: "StepsView") -> None:
        super().__init__(view.steps, view)
        self._view = view

    def _width(self) -> int:
        return self._view.width() - 24

    def _room(self) -> int:
        return self._width() - _WHEN - _PAD

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self.model.rows[index.row()]
        paragraphs = _paragraphs(row.told, self._view.selectionModel().isSelected(index))
        words = sum(prose.height(text, self._room(), size, style) for text, size, style, _ in paragraphs)
        when = sum(prose.height(text, _WHEN - 24, 13) for text in (moment(row.told.time), row.told.date))
        return QSize(self._width(), (_HEADING if row.heading else 0) + max(words, when) + 2 * _PAD)

    def paint_row(self, painter: QPainter, rect: QRect, row: StepRow, state: QStyle.StateFlag) -> None:
        rect = QRect(rect.x(), rect.y(), self._width(), rect.height())
        if row.heading:
            painting.text(
                painter, QRect(rect.x(), rect.y() + 12, rect.width(), 18), row.heading.upper(), 12, "bold", "gold"
            )
            rect.setTop(rect.top() + _HEADING)
        selected = bool(state & SELECTED)
        if selected or state & FOCUSED:
            painting.box(painter, rect, "card" if selected else None, "bar", weight=2 if state & FOCUSED else 1)
        else:
            painting.box(painter, QRect(rect.x(), rect.bottom(), rect.width(), 1), "line", radius=0)
        at = rect.topLeft() + QPoint(10, _PAD + 1)
        for text, colour in ((moment(row.told.time), "ink"), (row.told.date, "soft")):
            at += QPoint(0, prose.paint(painter, at, _WHEN - 24, text, 13, colour=colour))
        at = rect.topLeft() + QPoint(_WHEN, _PAD)
        if row.told.taken_back:
            struck = min(painting.text_width(row.told.title, 15, "italic"), self._room())
            painting.box(painter, QRect(at.x(), at.y() + 11, struck, 1), "blood", radius=0)
        for text, size, style, colour in _paragraphs(row.told, selected):
            at += QPoint(0, prose.paint(painter, at, self._room(), text, size, style, colour))


class StepsView(LogView):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(steps := Steps(controller), "Steps")
        self.steps = steps
        self.setItemDelegate(StepDelegate(self))
        RowStandIns(self)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalScrollBar().setSingleStep(24)

    @property
    def chosen(self) -> Told | None:
        return next((self.steps.rows[index.row()].told for index in self.selectedIndexes()), None)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.scheduleDelayedItemsLayout()
