"""Every choice of a print job, on one card."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QWidget

from crowns_desktop.printing.job import Carried, Paper, PrintJob, SheetStyle, Whose, usual_paper
from crowns_desktop.views.screens import MapScreen
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.printing.controls import Quantity, toggle
from crowns_ui.screens.printing.picker import CardPicker
from crowns_ui.widgets.basics import STRETCH, Button, Part, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.editors.fields import Picker
from crowns_ui.widgets.editors.segments import Segments

_WIDTH = 300
_SHEETS: dict[SheetStyle, str] = {"filled": "Filled", "empty": "Empty slots", "blank": "Blank", "none": "None"}
_CARRIED: dict[Carried, str] = {"all": "All carried", "new": "Not yet printed", "none": "None"}
_WHOSE: dict[Whose, str] = {"theirs": "Theirs", "all": "All", "none": "None"}
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


def _line(words: str, control: QWidget) -> QHBoxLayout:
    control.setAccessibleDescription(words)
    return row(label(words, 14), STRETCH, control, gap=4)


class Options(QStackedWidget):
    changed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setFixedWidth(_WIDTH)
        self._controller = controller
        changed = self.changed.emit
        self._who = Picker("Who")
        self._who.activated.connect(lambda: changed())
        self._sheets = Segments[SheetStyle](_SHEETS, "filled", changed, "chip")
        self._followers, self._caches = toggle("Followers", True, changed), toggle("Caches", True, changed)
        self._carried = Segments[Carried](_CARRIED, "all", changed, "chip")
        self._picker = CardPicker(controller)
        self._choose = Button("Choose…", self._open_picker, "chip", 13)
        self._blanks, self._conditions = Quantity("Blank cards", changed), Quantity("Spare conditions", changed)
        self._backs = toggle("Rules on the backs", False, changed)
        self._backs.setToolTip("Print on both sides, flipping on the long edge")
        self._spells = Segments[Whose](_WHOSE, "none", changed, "chip")
        self._feats = Segments[Whose](_WHOSE, "none", changed, "chip")
        self._summary = toggle("One-page rules summary", False, changed)
        self._referee = toggle("Party summary", False, changed)
        self._maps = toggle("Map", False, changed), toggle("Players’ map", False, changed)
        self._paper = Segments[Paper](_PAPERS, usual_paper(QLocale.system().name()), changed, "chip")
        self._colour = Segments({False: "Ink-saving", True: "Colour"}, False, changed, "chip")
        self._marks = Segments({True: "As marked", False: "Clear"}, True, changed, "chip")
        self._sheets.setAccessibleName("Sheets")
        self._carried.setAccessibleName("Carried cards")
        self._spells.setAccessibleName(f"{controller.system.views.spell_word} cards")
        self._feats.setAccessibleName(f"{controller.system.views.feat_word} cards")

        self._page = scrolling(frame(column(*self._parts(), STRETCH, gap=5, margins=(12, 12, 12, 8))))
        self.addWidget(self._page)
        self.addWidget(self._picker)
        self._picker.changed.connect(self.changed)
        self._picker.closed.connect(self._close_picker)
        self._follow_role()

    def _parts(self) -> list[Part]:
        groups = {
            "Sheets": [row(self._sheets, STRETCH, gap=0), row(self._followers, self._caches, STRETCH, gap=3)],
            "Cards to cut out": [
                row(self._carried, STRETCH, gap=0),
                _line("From the library", self._choose),
                _line("Blank cards", self._blanks),
                _line("Spares of each condition", self._conditions),
                row(self._backs, STRETCH),
            ],
            "Reference": [
                *(_line(whose.accessibleName(), whose) for whose in (self._spells, self._feats)),
                row(self._summary, STRETCH),
                row(self._referee, *self._maps, STRETCH, gap=3),
            ],
            "On the page": [_line("Paper", self._paper), _line("Ink", self._colour), _line("Dots", self._marks)],
        }
        parts: list[Part] = [self._who]
        for title, lines in groups.items():
            parts += (10, heading(title), *lines)
        return parts

    @property
    def who(self) -> str:
        """The chosen character's id; empty for the whole party."""
        return str(self._who.currentData() or "")

    @property
    def paper(self) -> Paper:
        return self._paper.chosen

    @property
    def job(self) -> PrintJob:
        return PrintJob(
            paper=self.paper,
            characters=(self.who,) if self.who else None,
            sheets=self._sheets.chosen,
            followers=self._followers.isChecked(),
            caches=self._caches.isChecked(),
            carried=self._carried.chosen,
            picked=self._picker.picked,
            blank_cards=self._blanks.value,
            spare_conditions=self._conditions.value,
            spells=self._spells.chosen,
            feats=self._feats.chosen,
            summary=self._summary.isChecked(),
            referee=self._referee.isChecked(),
            referees_map=self._maps[0].isChecked(),
            players_map=self._maps[1].isChecked(),
            marks=self._marks.chosen,
            colour=self._colour.chosen,
            backs=self._backs.isChecked(),
        )

    def _follow_role(self) -> None:
        system, referees = self._controller.system, self._controller.campaign.is_referees
        self._referee.setText("Referee’s pages" if referees and system.party.paper_groups else "Party summary")
        has_map = referees and bool(system.screens_of(MapScreen))
        for choice in self._maps:
            choice.setVisible(has_map)
            choice.setChecked(has_map and choice.isChecked())

    def show_campaign(self, character_id: str) -> None:
        self._follow_role()
        self._who.clear()
        self._who.addItem("The whole party", "")
        for adventurer in self._controller.campaign.adventurers:
            for character in (adventurer, *self._controller.campaign.followers_of(adventurer.id)):
                self._who.addItem(character.name, character.id)
        self._who.setCurrentIndex(max(0, self._who.findData(character_id)))
        if self.currentWidget() is self._picker:
            self._picker.refresh()
        self._count_picked()

    def want_sheet(self) -> None:
        """Someone asked for one character's sheet, whatever was chosen before."""
        if self._sheets.chosen in ("none", "blank"):
            self._sheets.choose("filled")
        self._followers.setChecked(True)

    def _open_picker(self) -> None:
        self._picker.refresh()
        self.setCurrentWidget(self._picker)
        self._picker.search.setFocus()

    def _close_picker(self) -> None:
        self._count_picked()
        self.setCurrentWidget(self._page)

    def _count_picked(self) -> None:
        count = sum(copies for _, copies in self._picker.picked)
        self._choose.setText(f"{count:,} chosen…" if count else "Choose…")
