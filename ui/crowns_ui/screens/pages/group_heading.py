"""What stands above the boxes of a group."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from crowns_desktop.views.pages import Group
from crowns_ui import painting
from crowns_ui.widgets.action_bar import by_button
from crowns_ui.widgets.canvas import Canvas
from crowns_ui.widgets.elements import Element, Mark, backed, beside, padded, paragraph, space, stacked, text

GAP = 4
_LINK_ROOM = 13
"""A link's padding, and the gap before it."""


def title_width(group: Group) -> int:
    links = sum(painting.text_width(words, 14) + _LINK_ROOM for words in by_button(group.actions))
    return painting.text_width(group.title.upper(), 12, "bold") + links


class GroupHeading(Canvas):
    """The title with its links, the note, and the advice that stands in for boxes."""

    def present(self, group: Group) -> None:
        self.compose(lambda: (self._heading(group), space()))

    def _heading(self, group: Group) -> Element:
        title = padded(text(group.title.upper(), 12, "bold", "soft"), 0, 2, 0, 3) if group.title else space()
        elements = [
            beside([title, self.buttons(group.actions, "link")], 8, fill=0),
            paragraph(group.note, 14, colour="soft"),
        ]
        if not group.boxes:
            advice = padded(paragraph(group.empty, 15, "italic", "soft"), 17, 15, 17, 15)
            elements.append(padded(backed(advice, Mark(self._paint_outline)), bottom=GAP))
        return stacked(elements, GAP)

    def _paint_outline(self, painter: QPainter, rect: QRect) -> None:
        painter.drawPixmap(rect.topLeft(), painting.dashed_box(rect.size(), self.devicePixelRatioF(), None, 8, 1.5))
