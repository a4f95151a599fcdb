"""One box: a card with a drawing, a title, its parts and its buttons."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.views.pages import InfoBox
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.pages.controls import MoreButton, ValueField
from crowns_ui.screens.pages.parts import VIEWS, PartView, shape_of
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, Button, Drawing, column, frame, heading, literal, row, show_if
from crowns_ui.widgets.fields import set_tone
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.text_area import TextArea

_ART = 42


class InfoBoxView(QWidget):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.box = InfoBox("", "")
        self._views: list[tuple[object, PartView[Any]]] = []
        self._art = Drawing("bundle", _ART)
        self._name = ValueField(controller, "Name", 17)
        self._title = Prose(17, "bold")
        self._link = Button("", self._open_sheet, "title", 17)
        self._subtitle = Prose(13, "italic", "soft")
        self._badge = heading("", size=10)
        self._more, self._actions = MoreButton(controller), ActionBar(controller)
        self._parts = column(gap=5)
        # The badge stands under the title, so that it never takes room from a name.
        under = row(2, self._subtitle, self._badge, gap=0)
        under.setStretchFactor(self._subtitle, 1)
        under.setAlignment(self._badge, Qt.AlignmentFlag.AlignTop)
        titles = column(self._name, self._link, row(2, self._title, gap=0), under, gap=0)
        titles.setAlignment(self._link, Qt.AlignmentFlag.AlignLeft)
        head = row(self._art, middle := frame(titles), self._more, gap=6)
        head.setStretchFactor(middle, 1)
        for widget in (self._art, self._more):
            head.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
        self._badge.setContentsMargins(1, 1, 0, 0)
        self._head = frame(head)
        self.setLayout(column(self._head, self._parts, STRETCH, self._actions, gap=5, margins=(11, 9, 11, 10)))

    def _open_sheet(self) -> None:
        self._controller.select(self.box.character or "")
        self._controller.sheet_wanted.emit()

    def present(self, box: InfoBox) -> None:
        if box == self.box:
            return
        self.box = box
        self.setAccessibleName(box.title)
        self._art.show_drawing(box.art)
        self._name.setPlaceholderText(box.prompt)
        self._name.setAccessibleName(f"{box.prompt} of {box.title}" if box.title else box.prompt)
        self._name.present(box.title, box.rename, "soft" if box.faded else "ink")
        self._link.setText(literal(box.title))
        self._title.set_text("" if box.rename or box.character else box.title)
        self._subtitle.set_text(box.subtitle)
        self.setAccessibleDescription(box.badge)
        self._badge.setText(box.badge.upper())
        set_tone(self._badge, "soft" if box.tone == "ink" else box.tone)
        show_if(self._name, box.rename)
        show_if(self._link, box.character and not box.rename)
        show_if(self._badge, box.badge)
        show_if(self._head, box.title or box.rename or box.subtitle or box.menu)
        self._more.present(box.title, box.menu)
        self._present_parts(box)
        self._actions.show_actions(box.actions)
        self.update()

    def take_cursor(self) -> None:
        fields = (one for one in self.findChildren(QWidget) if isinstance(one, ValueField | TextArea))
        if field := next((one for one in fields if one.isVisible() and not one.isReadOnly()), None):
            field.setFocus()
            field.selectAll()

    def _present_parts(self, box: InfoBox) -> None:
        spare, self._views = self._views, []
        for at, part in enumerate(box.parts):
            shape = shape_of(part)
            if found := next((pair for pair in spare if pair[0] == shape), None):
                spare.remove(found)
            view = found[1] if found else VIEWS[type(part)](self._controller, part)
            if self._parts.indexOf(view) != at:
                self._parts.removeWidget(view)
                self._parts.insertWidget(at, view)
                view.show()
            view.present(part, box.title)
            self._views.append((shape, view))
        for _, view in spare:
            self._parts.removeWidget(view)
            view.hide()
            view.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        tone, faded = self.box.tone, self.box.faded
        ring = {"ink": "line", "gold": "bar"}.get(tone, tone)
        with QPainter(self) as painter:
            painting.box(painter, self.rect(), "paper" if faded else "card", ring, 8, 1 if tone == "ink" else 2, faded)
