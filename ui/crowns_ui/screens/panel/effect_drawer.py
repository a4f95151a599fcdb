"""Adding an effect: its words, what it moves, and how long it lasts. The words alone can say all three."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.clock import HOUR, TURN
from crowns_desktop.engine.effects import bearing, durations, reading
from crowns_desktop.model.effect import Duration
from crowns_desktop.model.modifier import Modifier, Target
from crowns_desktop.model.numbers import signed
from crowns_desktop.model.values import MAX_LINE, MAX_SCORE, replace
from crowns_desktop.model.words import capitalized
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, label, row, scrolling
from crowns_ui.widgets.editors.fields import Field
from crowns_ui.widgets.flow import Flow

_DURATIONS = (
    *(Duration(until="turns", minutes=minutes) for minutes in (TURN, 2 * TURN, 3 * TURN, HOUR)),
    *(Duration(until="time", at=at) for at in durations.TIMES_OF_DAY.values()),
    Duration(until="rest"),
    Duration(),
)
_USUAL_AMOUNT = -1


class EffectDrawer(QFrame):
    closed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._rules = controller, controller.system.modifiers
        self._amount = _USUAL_AMOUNT
        self._read = reading.Reading("", (), None)
        self._modifiers: tuple[Modifier, ...] = ()
        self._unfolded = False
        self._title = heading("")
        self._words = Field("The effect’s words", stored=True)
        self._words.setMaxLength(MAX_LINE)
        self._words.textChanged.connect(self._typed)
        self._words.returnPressed.connect(self._add_as_typed)
        self._figure = label("", 19, "bold")
        self._figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._figure.setMinimumWidth(34)
        less, more = (Button(sign, partial(self._step, by), "chip", 15) for sign, by in (("−", -1), ("+", 1)))
        less.setAccessibleName("One less")
        more.setAccessibleName("One more")
        self._chips: dict[Target, Button] = {}
        self._more = Button("more…", self._unfold, "link", 13)
        self._targets = Flow(4, 4)
        self._as_typed = Button("", self._add_as_typed, "primary", 13)
        lasting = QGridLayout()
        lasting.setSpacing(4)
        for at, one in enumerate(_DURATIONS):
            lasting.addWidget(
                Button(capitalized(durations.said(one)), partial(self._add, one), size=13), *divmod(at, 2)
            )
        self._outlook = label("", 13, "italic", "soft", wrap=True)
        form = column(
            self._words,
            row(heading("It moves"), STRETCH, less, self._figure, more, gap=2),
            self._targets,
            6,
            heading("Add it"),
            lasting,
            self._as_typed,
            self._outlook,
            STRETCH,
        )
        top = row(self._title, Button("Cancel", self.closed.emit, "link"))
        top.setStretchFactor(self._title, 1)
        self._title.setMinimumWidth(1)
        self.setLayout(column(top, scrolling(frame(form), steady=True)))
        controller.selected.connect(self._refresh)

    def open(self) -> None:
        self._words.clear()
        self._amount, self._modifiers, self._unfolded = _USUAL_AMOUNT, (), False
        self._refresh()
        self._words.setFocus()

    def _attributes(self) -> list[str]:
        return list(character.attributes) if (character := self._controller.character) else []

    def _typed(self, text: str) -> None:
        """What was clicked stays until the words say something else."""
        before, self._read = self._read, reading.read(self._rules, self._attributes(), text)
        if self._read.modifiers != before.modifiers:
            self._modifiers = self._read.modifiers
            self._amount = self._modifiers[-1].amount if self._modifiers else self._amount
        self._refresh()

    def _step(self, by: int) -> None:
        """It steps over 0, and takes along the modifiers that had the amount shown."""
        old, self._amount = self._amount, max(-MAX_SCORE, min(self._amount + by or by, MAX_SCORE))
        self._modifiers = tuple(
            replace(one, amount=self._amount) if one.amount == old else one for one in self._modifiers
        )
        self._refresh()

    def _toggle(self, moved: Target) -> None:
        others = tuple(one for one in self._modifiers if one.target != moved)
        added = Modifier(on=moved.on, attribute=moved.attribute, amount=self._amount)
        self._modifiers = (*others, added) if others == self._modifiers else others
        self._refresh()

    def _unfold(self) -> None:
        self._unfolded = True
        self._refresh()

    def _add(self, lasts: Duration) -> None:
        who = self._controller.current
        if who and self._controller.act(intent(bearing.add, who, self._read.name, self._modifiers, lasts)):
            self.closed.emit()

    def _add_as_typed(self) -> None:
        self._add(self._read.lasts or Duration())

    def _chip(self, moved: Target) -> Button:
        if moved not in self._chips:
            self._chips[moved] = Button(
                capitalized(self._rules.name_of(moved)), partial(self._toggle, moved), "chip", 13
            )
            self._chips[moved].setCheckable(True)
        self._chips[moved].setChecked(any(one.target == moved for one in self._modifiers))
        return self._chips[moved]

    def _refresh(self) -> None:
        if (character := self._controller.character) is None:
            return
        self._title.setText(f"An effect on {character.name}".upper())
        self._words.setPlaceholderText(f"Cursed, −1 {self._attributes()[-1]} until dawn")
        self._figure.setText(signed(self._amount))
        usual, others = self._rules.usual_targets(self._attributes()), self._rules.other_targets(self._attributes())
        shown = dict.fromkeys((*usual, *(others if self._unfolded else ()), *(one.target for one in self._modifiers)))
        self._targets.show_only([*map(self._chip, shown), *([] if self._unfolded else [self._more])])
        self._as_typed.setText(capitalized(durations.said(self._read.lasts or Duration())))
        self._as_typed.setVisible(self._read.lasts not in (None, *_DURATIONS))
        if name := self._read.name or self._rules.said(self._modifiers):
            told = bearing.told(self._rules, name, self._modifiers, durations.said(self._read.lasts or Duration()))
            self._outlook.setText(f"Enter adds “{name}”. {told}")
        else:
            self._outlook.setText("Type all of it and press Enter, or type a name and click the rest.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
