"""What the World screen shows before there is a map."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_desktop.views.pages import InfoBox, Paragraph
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.action_bar import ActionBar
from crowns_ui.widgets.basics import STRETCH, Drawing, column, label, row

_SIGHTS = (("map-castle", 64), ("map-massive-tree", 64), ("map-compass", 116), ("map-town", 64), ("map-barrows", 64))


class Invitation(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._title, self._words = label("", 34, "bold"), label("", 16, tone="soft", wrap=True)
        self._words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._words.setFixedWidth(520)
        self._actions = ActionBar(controller, snug=True)
        parts = ([Drawing(*sight) for sight in _SIGHTS], [self._title], [self._words], [self._actions])
        self.setLayout(column(STRETCH, *(row(STRETCH, *part, STRETCH, gap=18) for part in parts), 40, STRETCH, gap=14))

    def present(self, box: InfoBox) -> None:
        self._title.setText(box.title)
        self._words.setText(" ".join(part.text for part in box.parts if isinstance(part, Paragraph)))
        self._actions.show_actions(box.actions)
