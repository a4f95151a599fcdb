"""Every value that the game's text lacks, with the app's default and this campaign's choice."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from crowns_desktop.engine.actions import Rule, intent
from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_ui import painting
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.screens.charts.screen import copy_button
from crowns_ui.widgets.basics import STRETCH, Button, column, frame, heading, label, row, scrolling, tooltip
from crowns_ui.widgets.fields import BoundField, Picker
from crowns_ui.widgets.prose import Prose

_ABOUT = (
    "The text of the game that we have does not give these values, so the defaults are this app’s own and not the "
    "book’s. Changes hold for this campaign. Tiles that no longer fit go to the ground, and undo brings them back."
)
_LIST_CHROME = 40
"""A drop-down list’s padding and arrow."""


class RuleRow(QFrame):
    def __init__(self, controller: CampaignController, rule: HouseRule) -> None:
        super().__init__()
        self._controller, self._rule = controller, rule
        name = f"{rule.group}: {rule.label}"
        self._editor: Picker | BoundField
        if rule.choices:
            self._editor = Picker(name)
            self._editor.addItems(list(rule.choices))
            self._editor.activated.connect(self._set)
        else:
            self._editor = BoundField(controller, name, self._typed)
            self._editor.setAlignment(Qt.AlignmentFlag.AlignRight)
        widths = [painting.text_width(choice, 15) + _LIST_CHROME for choice in rule.choices]
        self._editor.setFixedWidth(max(116, *widths) if widths else 72)
        self._default = label("default", 12, "italic", "soft")
        self._reset = Button("Reset", lambda: self._set(rule.default), "link", 12)
        self._reset.setToolTip(tooltip("", f"The default is {rule.shown(rule.default)}"))
        for mark in (self._default, self._reset):
            mark.setFixedWidth(42)
        self.setLayout(row(label(rule.label, 14, wrap=True), self._editor, self._default, self._reset))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _typed(self, text: str) -> Rule:
        return intent(set_house_rule, self._rule.key, self._rule.read(text, self._controller.campaign))

    def _set(self, value: int) -> None:
        self._controller.type_in(intent(set_house_rule, self._rule.key, value))
        self._refresh()

    def _refresh(self) -> None:
        value = self._rule.value(self._controller.campaign)
        if isinstance(self._editor, Picker):
            self._editor.setCurrentIndex(value)
        else:
            self._editor.show_value(f"{value:,}")
        self._default.setHidden(value != self._rule.default)
        self._reset.setHidden(value == self._rule.default)


class HouseRulesScreen(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        about = Prose(15, "italic", "soft")
        about.set_text(_ABOUT)
        columns: dict[QVBoxLayout, int] = {column(gap=10): 0, column(gap=10): 0}
        for group, rules in groupby(controller.system.content.house_rules().values(), key=lambda rule: rule.group):
            rows = [RuleRow(controller, rule) for rule in rules]
            shorter = min(columns, key=lambda side: columns[side])
            shorter.addWidget(frame(column(heading(group), *rows, gap=3, margins=(14, 10, 10, 12)), "card"))
            columns[shorter] += len(rows) + 1
        sides = row(gap=10)
        for side in columns:
            side.addStretch()
            sides.addLayout(side, 1)
        page = column(
            row(label("House rules", 34, "bold"), STRETCH, copy_button(controller)),
            about,
            6,
            sides,
            STRETCH,
            gap=2,
            margins=(24, 8, 14, 16),
        )
        self.setLayout(column(scrolling(frame(page))))
