"""Cards as the rows of a list, for the catalog and the Library."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from crowns_desktop.engine.content.search import find_cards
from crowns_desktop.model.item import Card
from crowns_desktop.model.words import counted
from crowns_ui import painting
from crowns_ui.widgets.basics import tooltip
from crowns_ui.widgets.lists.rows import FOCUSED, HOVERED, SELECTED, Index, RowDelegate, Rows


@dataclass(frozen=True)
class Listing:
    group: str
    card: Card
    note: str = ""

    @property
    def details(self) -> str:
        slots = f"{self.card.slots} slots" if self.card.slots > 1 else ""
        dots = counted(self.card.dots, "dot") if self.card.dots else ""
        return " · ".join(filter(None, (self.group, self.card.damage, slots, dots)))


class CardListModel(Rows[Listing]):
    def words(self, row: Listing) -> str:
        return ", ".join(filter(None, (row.card.name, row.details, row.note)))

    def tip(self, row: Listing) -> str:
        return tooltip(row.card.name, row.card.text)

    def search(self, groups: Mapping[str, Sequence[Card]], words: str, coin_mark: str) -> None:
        found = find_cards(groups, words)
        self.reset_rows(
            [Listing(group, card, f"{card.price:,}{coin_mark}" if card.price else "") for group, card in found]
        )


class ListingDelegate(RowDelegate[Listing]):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 48)

    def paint_row(self, painter: QPainter, rect: QRect, row: Listing, state: QStyle.StateFlag) -> None:
        if state & (HOVERED | SELECTED | FOCUSED):
            stroke = "bar" if state & (SELECTED | FOCUSED) else "line"
            painting.box(painter, rect.adjusted(0, 1, 0, -1), "card", stroke, weight=2.5 if state & FOCUSED else 1)
        painting.paint_drawing(painter, row.card.art, QRect(rect.x() + 4, rect.y() + 5, 54, 38))
        top = QRect(rect.x() + 64, rect.y() + 5, rect.width() - 72, 20)
        painting.text(painter, top, row.note, 13, colour="gold", align=painting.RIGHT)
        painting.text(painter, top.adjusted(0, 0, -painting.text_width(row.note, 13), 0), row.card.name, 15, "bold")
        painting.text(painter, top.translated(0, 19), row.details, 12, colour="soft")
