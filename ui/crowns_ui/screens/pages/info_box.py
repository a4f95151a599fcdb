"""One plate: a card with a drawing, a title, its parts and its buttons."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from crowns_desktop.views.pages import Plate
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import Desk
from crowns_ui.screens.pages.controls import Editable, MoreButton
from crowns_ui.screens.pages.parts import VIEWS, PartView, shape_of
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, Button, Drawing, column, frame, heading, literal, row, show_if
from crowns_ui.widgets.fields import set_tone
from crowns_ui.widgets.prose import Prose
from crowns_ui.widgets.text_area import TextArea

_ART = 42


class PlateView(QWidget):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.plate = Plate("", "")
        self._views: list[tuple[object, PartView[Any]]] = []
        self._art = Drawing("bundle", _ART)
        self._name = Editable(desk, "Name", 17)
        self._title = Prose(17, "bold")
        self._link = Button("", self._open_sheet, "title", 17)
        self._subtitle = Prose(13, "italic", "soft")
        self._badge = heading("", size=10)
        self._more, self._offers = MoreButton(desk), ActionBar(desk)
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
        self.setLayout(column(self._head, self._parts, STRETCH, self._offers, gap=5, margins=(11, 9, 11, 10)))

    def _open_sheet(self) -> None:
        self._desk.select(self.plate.character or "")
        self._desk.sheet_wanted.emit()

    def present(self, plate: Plate) -> None:
        if plate == self.plate:
            return
        self.plate = plate
        self.setAccessibleName(plate.title)
        self._art.show_drawing(plate.art)
        self._name.setPlaceholderText(plate.prompt)
        self._name.setAccessibleName(f"{plate.prompt} of {plate.title}" if plate.title else plate.prompt)
        self._name.present(plate.title, plate.rename, "soft" if plate.faded else "ink")
        self._link.setText(literal(plate.title))
        self._title.set_text("" if plate.rename or plate.character else plate.title)
        self._subtitle.set_text(plate.subtitle)
        self.setAccessibleDescription(plate.badge)
        self._badge.setText(plate.badge.upper())
        set_tone(self._badge, "soft" if plate.tone == "ink" else plate.tone)
        show_if(self._name, plate.rename)
        show_if(self._link, plate.character and not plate.rename)
        show_if(self._badge, plate.badge)
        show_if(self._head, plate.title or plate.rename or plate.subtitle or plate.menu)
        self._more.present(plate.title, plate.menu)
        self._present_parts(plate)
        self._offers.show_offers(plate.offers)
        self.update()

    def take_cursor(self) -> None:
        fields = (one for one in self.findChildren(QWidget) if isinstance(one, Editable | TextArea))
        if field := next((one for one in fields if one.isVisible() and not one.isReadOnly()), None):
            field.setFocus()
            field.selectAll()

    def _present_parts(self, plate: Plate) -> None:
        spare, self._views = self._views, []
        for at, part in enumerate(plate.parts):
            shape = shape_of(part)
            if found := next((pair for pair in spare if pair[0] == shape), None):
                spare.remove(found)
            view = found[1] if found else VIEWS[type(part)](self._desk, part)
            if self._parts.indexOf(view) != at:
                self._parts.removeWidget(view)
                self._parts.insertWidget(at, view)
                view.show()
            view.present(part, plate.title)
            self._views.append((shape, view))
        for _, view in spare:
            self._parts.removeWidget(view)
            view.hide()
            view.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        tone, faded = self.plate.tone, self.plate.faded
        ring = {"ink": "line", "gold": "bar"}.get(tone, tone)
        with QPainter(self) as painter:
            painting.box(painter, self.rect(), "paper" if faded else "card", ring, 8, 1 if tone == "ink" else 2, faded)
