"""New campaign, Open, and the campaigns played lately."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from crowns_desktop.engine.questions import Option
from crowns_desktop.engine.roster import ROLES
from crowns_desktop.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from crowns_ui.widgets.basics import STRETCH, Button, Drawing, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.lists.choices import Choices

UNNAMED = "My campaign"
_ROLES = {
    "player": ("My own characters. The referee runs the world", "portrait-hood"),
    "referee": ("The party, its foes and the world", "scroll-and-quill"),
}


class Welcome(QFrame):
    new_wanted = Signal(str, str, str)
    sample_wanted = Signal(str, str)
    open_wanted = Signal()
    recent_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._name = Field("Name of the new campaign", "Name your campaign, or leave it for later")
        self._name.returnPressed.connect(self._begin)
        self._recent = Choices("Recent campaigns")
        self._recent.chosen.connect(self.recent_wanted)
        self._none_yet = label("The campaigns that you play will be listed here.", 14, "italic", "soft")
        credit = label("\n".join(system.credit for system in SYSTEMS.values()), 13, tone="soft", wrap=True)
        credit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._systems = Choices("Rules")
        self._systems.offer([Option(key, system.name, system.pitch, system.art) for key, system in SYSTEMS.items()], 3)
        self._systems.pick(DEFAULT_SYSTEM)
        self._systems.chosen.connect(self._systems.pick)
        self._roles = Choices("Whose campaign")
        self._roles.offer([Option(role, title, *_ROLES[role]) for role, title in ROLES.items()], 2)
        self._roles.pick("player")
        self._roles.chosen.connect(self._roles.pick)
        middle = frame(
            column(
                row(STRETCH, Drawing("crown", 84), 8, label("Crowns", 58, "bold"), STRETCH),
                14,
                heading("Which game?"),
                self._systems,
                4,
                heading("Whose campaign?"),
                self._roles,
                2,
                row(self._name, Button("New campaign", self._begin, "primary", 15)),
                row(STRETCH, Button("Or look around a sample campaign", self._sample, "link", 15)),
                12,
                row(heading("Recent"), STRETCH, Button("Open a campaign…", self.open_wanted.emit, "link", 15)),
                self._none_yet,
                self._recent,
            )
        )
        middle.setFixedWidth(760)
        page = column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH, credit, margins=(16, 16, 16, 12))
        self.setLayout(column(scrolling(frame(page))))

    def _begin(self) -> None:
        self.new_wanted.emit(
            self._name.text().strip() or UNNAMED, self._systems.picked or DEFAULT_SYSTEM, self._roles.picked
        )

    def _sample(self) -> None:
        self.sample_wanted.emit(self._systems.picked or DEFAULT_SYSTEM, self._roles.picked)

    def present(self, recent: dict[Path, str]) -> None:
        self._recent.offer([Option(str(path), name, str(path)) for path, name in recent.items()], 2)
        self._none_yet.setVisible(not recent)
        self._name.setFocus()
