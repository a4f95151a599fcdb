"""One character on the Catch up page, laid out as their printed sheet is."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from crowns_desktop.engine.content.card_names import CardNames
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.views import catching_up
from crowns_desktop.views.catching_up import Blank, Outlook
from crowns_desktop.views.sheet import Sheet
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.catch_up.dotted import Dotted, Grid, PaperTile, Supply
from crowns_ui.screens.catch_up.draft import PaperDraft
from crowns_ui.screens.catch_up.written import Gained, MoreNotes, NumberBox, TimePassed
from crowns_ui.widgets.basics import STRETCH, column, frame, heading, label, row
from crowns_ui.widgets.flow import Flow
from crowns_ui.widgets.prose import Prose

Entry = NumberBox | Dotted | Gained | MoreNotes | TimePassed
_SUPPLIES_DOWN = 3


def _flowing(parts: Sequence[QWidget], gap: int) -> Flow:
    made = Flow(gap, 6)
    made.show_only(parts)
    return made


class MemberSheet(QFrame):
    grew = Signal(object)
    """It has a new entry."""

    def __init__(
        self, controller: CampaignController, draft: PaperDraft, character: Character, names: Callable[[], CardNames]
    ) -> None:
        super().__init__()
        self._controller, self._draft, self._character, self._names = controller, draft, character, names
        sheet = controller.sheet(character.id)
        leader = controller.campaign.characters.get(character.leader or "")
        about = label(f"Follows {leader.name}" if leader else sheet.subtitle, 14, "italic", "soft")
        name = label(character.name, 19 if leader else 24, "bold")
        name.setMinimumWidth(1)
        about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        title = row(name, about, gap=12)
        title.setStretch(1, 1)
        self._numbers = self._number_boxes(sheet)
        self._dotted: list[Dotted] = []
        shelves = self._shelves(sheet)
        self._gained: list[Gained] = []
        self._gains = Flow(8, 2)
        self._notes = MoreNotes(draft, Blank(character.id, "notes"), character.name)
        self._problems = [Prose(14, colour="blood") for _ in self._parts]
        self.setLayout(
            column(
                title,
                row(*self._numbers, gap=6),
                self._problems[0],
                *shelves,
                self._problems[1],
                heading("Gained"),
                self._gains,
                self._problems[2],
                self._notes,
                self._problems[3],
                gap=4,
                margins=(0, 0, 0, 18),
            )
        )

    @property
    def _parts(self) -> tuple[Sequence[Entry], ...]:
        return self._numbers, self._dotted, self._gained, [self._notes]

    @property
    def entries(self) -> list[Entry]:
        return [entry for part in self._parts for entry in part if entry.isEnabled()]

    def _figure(self, blank: Blank, campaign: Campaign) -> str:
        character = campaign.character(blank.who)
        if blank.kind == "xp":
            return f"{character.xp:,}"
        stats = self._controller.system.views.sheet(campaign, character).stats
        return next((stat.figure for stat in stats if Blank.of_stat(blank.who, stat) == blank), "")

    def _number_boxes(self, sheet: Sheet) -> list[NumberBox]:
        who, whose = self._character.id, self._character.name
        boxes = [(Blank.of_stat(who, stat), stat.label, stat.figure) for stat in sheet.stats]
        if sheet.advancement:
            boxes.insert(0, (Blank(who, "xp"), "xp", f"{self._character.xp:,}"))
        return [NumberBox(self._draft, at, whose, title, partial(self._figure, at), was) for at, title, was in boxes]

    def _shelves(self, sheet: Sheet) -> list[QWidget]:
        """The grids, with the supplies beside them, and then each row of tiles."""
        controller, draft, who, whose = self._controller, self._draft, self._character.id, self._character.name
        grids: list[QWidget] = []
        rows: list[QWidget] = []
        in_rows: list[Dotted] = []
        for zone, items in catching_up.shelves(controller.campaign, controller.system, who, sheet):
            tiles = [PaperTile(draft, Blank(who, "tile", one.id), whose, one, controller.face(one)) for one in items]
            if zone.is_grid:
                grids.append(frame(column(heading(zone.label), Grid(zone, tiles), gap=2)))
                self._dotted += tiles
            else:
                rows += (heading(zone.label), _flowing(tiles, 4))
                in_rows += tiles
        for section in catching_up.counters_of(sheet):
            supplies = [Supply(draft, Blank(who, "counter", one.key), whose, one) for one in section.counters]
            starts = range(0, len(supplies), _SUPPLIES_DOWN)
            columns = (column(*supplies[at : at + _SUPPLIES_DOWN], STRETCH, gap=2) for at in starts)
            grids.append(frame(column(heading(section.title), row(*columns), gap=2)))
            self._dotted += supplies
        self._dotted += in_rows
        return [_flowing(grids, 12), *rows]

    def show_outlook(self, outlook: Outlook, typing_in: Blank | None) -> None:
        """What is still being typed is not yet called wrong."""
        self._keep_a_line_free()
        for part, words in zip(self._parts, self._problems, strict=True):
            problems = []
            for entry in part:
                problem = "" if entry.blank == typing_in else outlook.problems.get(entry.blank, "")
                entry.show_outlook(outlook, problem)
                if problem:
                    problems.append(f"{entry.title}: {problem}")
            words.set_text("\n".join(problems))

    def _keep_a_line_free(self) -> None:
        who = self._character.id
        keys = (blank.key for blank in self._draft.entered if (blank.who, blank.kind) == (who, "gained"))
        for number in range(len(self._gained), max(map(int, keys), default=0) + 1):
            line = Gained(self._draft, Blank(who, "gained", str(number + 1)), self._character.name, self._names)
            self._gained.append(line)
            self.grew.emit(line)
        self._gains.show_only(self._gained)
