"""New campaign, Open, and the campaigns played lately."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from crowns_desktop.rules.questions import Option
from crowns_desktop.rules.registry import SYSTEMS
from crowns_ui.widgets.basics import STRETCH, Button, Drawing, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.choices import Choices
from crowns_ui.widgets.fields import Field

UNNAMED = "My campaign"


class Welcome(QFrame):
    new_wanted = Signal(str)
    open_wanted = Signal()
    recent_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._name = Field("Name of the new campaign", "Name your campaign, or leave it for later")
        self._name.returnPressed.connect(self._begin)
        self._problem = label("", 15, tone="blood", wrap=True)
        self._recent = Choices("Recent campaigns")
        self._recent.chosen.connect(self.recent_wanted)
        self._none_yet = label("The campaigns that you play will be listed here.", 14, "italic", "soft")
        credit = label(" ".join(system.credit for system in SYSTEMS.values()), 13, tone="soft", wrap=True)
        credit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        gear = (Drawing(name, 56) for name in ("shield", "lantern", "grimoire-fireball", "potion-healing", "coins"))
        middle = frame(
            column(
                row(STRETCH, Drawing("crown", 84), 8, label("Crowns", 58, "bold"), STRETCH),
                row(STRETCH, *gear, STRETCH, gap=14),
                22,
                row(self._name, Button("New campaign", self._begin, "primary", 15)),
                self._problem,
                12,
                row(heading("Recent"), STRETCH, Button("Open a campaign…", self.open_wanted.emit, "link", 15)),
                self._none_yet,
                self._recent,
            )
        )
        middle.setFixedWidth(520)
        page = column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH, credit, margins=(16, 16, 16, 12))
        self.setLayout(column(scrolling(frame(page))))

    def _begin(self) -> None:
        self.new_wanted.emit(self._name.text().strip() or UNNAMED)

    def present(self, recent: dict[Path, str], problem: str = "") -> None:
        self._recent.offer([Option(str(path), name, str(path)) for path, name in recent.items()], 2)
        self._none_yet.setVisible(not recent)
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        if not problem:
            self._name.clear()
        self._name.setFocus()
