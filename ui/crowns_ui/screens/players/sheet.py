"""A character's sheet, to look at."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from crowns_ui.controller.players_controller import PlayersController
from crowns_ui.screens.sheet.body import SheetBody
from crowns_ui.widgets.basics import empty, row
from crowns_ui.widgets.lists.scale import Scale


class SheetView(QFrame):
    def __init__(self, controller: PlayersController) -> None:
        super().__init__()
        self._controller = controller
        self._body: SheetBody | None = None
        self._holder = row()
        self.setLayout(self._holder)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def present(self, character_id: str, px: Scale, room: int) -> None:
        self._controller.select(character_id)
        if self._body is None or self._body.px != px:
            empty(self._holder)
            self._body = SheetBody(self._controller, px, to_look_at=True)
            self._holder.addWidget(self._body)
            self._body.show()
        self._body.fit(room)
        for part in self._body.findChildren(QWidget):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
