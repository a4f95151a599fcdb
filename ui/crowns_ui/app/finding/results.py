"""What the finder has found, as the rows of a list."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from crowns_desktop.engine.actions import Action
from crowns_desktop.model.folding import folded
from crowns_desktop.model.item import Card
from crowns_desktop.views.findable import Findable, Spot
from crowns_desktop.views.sheet import Entry
from crowns_ui import painting
from crowns_ui.widgets.lists.rows import HOVERED, SELECTED, Index, RowDelegate, Rows

ROW_HEIGHT = 48
_WORDS_BEFORE, _WORDS_SHOWN = 4, 30


@dataclass(frozen=True)
class Errand:
    """Something that only the window can do."""

    run: Callable[[], object]
    keys: str = ""


Lead = Findable[Spot | Entry | Card | Action | Errand]


def excerpt(lead: Lead, typed: list[str]) -> str:
    """Its text from just before the first word that is not in its name or whereabouts, or else from the start."""
    words, shown = lead.text.split(), folded(f"{lead.name} {lead.sort} {lead.where}")
    plain = folded(" ".join(words))
    found = next((at for word in typed if word not in shown and (at := plain.find(word)) >= 0), 0)
    start = max(0, plain.count(" ", 0, found) - _WORDS_BEFORE)
    return f"{'…' if start else ''}{' '.join(words[start : start + _WORDS_SHOWN])}"


class Results(Rows[Lead]):
    typed: list[str] = []

    def words(self, row: Lead) -> str:
        return ", ".join(filter(None, (row.name, row.sort, row.where)))


class ResultDelegate(RowDelegate[Lead]):
    def __init__(self, results: Results, keys_of: Callable[[Lead], str]) -> None:
        super().__init__(results, results)
        self._results, self._keys_of = results, keys_of

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, ROW_HEIGHT)

    def paint_row(self, painter: QPainter, rect: QRect, row: Lead, state: QStyle.StateFlag) -> None:
        if state & (SELECTED | HOVERED):
            stroke, weight = ("bar", 2) if state & SELECTED else ("line", 1)
            painting.box(painter, rect.adjusted(0, 1, 0, -1), "card", stroke, weight=weight)
        picture = QRect(rect.x() + 6, rect.y() + 6, 50, 36)
        if row.art:
            painting.paint_drawing(painter, row.art, picture)
        else:
            painting.text(painter, picture, "›", 26, colour="soft", align=painting.CENTRE)
        top = QRect(rect.x() + 64, rect.y() + 4, rect.width() - 76, 22)
        under, sort, keys = top.translated(0, 19), row.sort.upper(), self._keys_of(row)
        painting.text(painter, top, sort, 11, "bold", "gold", painting.RIGHT)
        painting.text(painter, under, keys, 12, colour="soft", align=painting.RIGHT)
        painting.text(painter, top.adjusted(0, 0, -painting.text_width(sort, 11, "bold") - 16, 0), row.name, 16, "bold")
        detail = " · ".join(filter(None, (row.where, excerpt(row, self._results.typed))))
        painting.text(painter, under.adjusted(0, 0, -painting.text_width(keys, 12) - 16, 0), detail, 13, colour="soft")
