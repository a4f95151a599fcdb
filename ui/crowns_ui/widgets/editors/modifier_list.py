"""The modifiers of a card or a tile, a row each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from crowns_desktop.engine.actions import Rule
from crowns_desktop.model.item import CONDITION, Card
from crowns_desktop.model.modifier import MAX_MODIFIERS, Kept, Modifier, Target
from crowns_desktop.model.numbers import read_number, signed
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import capitalized
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import STRETCH, Button, column, label, row
from crowns_ui.widgets.editors.fields import BoundField, Picker
from crowns_ui.widgets.editors.key_picker import KeyPicker

_KEPT: dict[str, str] = {"held": "while held", "worn": "while worn", "carried": "while carried"}


class _ModifierRow(QFrame):
    def __init__(self, controller: CampaignController, number: int, change: Callable[[Modifier | None], Rule]) -> None:
        """`change` gives the rule that replaces this modifier, or with None removes it."""
        super().__init__()
        self._controller, self._change = controller, change
        self._modifier = Modifier(on=frozenset(), amount=0)
        self._targets: list[Target] = []
        name = f"Modifier {number}"
        self.amount = BoundField(controller, name, lambda text: self._with(amount=read_number(text)))
        self.amount.setFixedWidth(46)
        self.amount.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._target = Picker(f"{name} moves")
        self._target.activated.connect(self._aim)
        self._kept = KeyPicker(f"{name} counts", _KEPT)
        self._kept.chosen.connect(lambda kept: controller.type_in(self._with(kept=kept)))
        self._when = BoundField(controller, f"{name} only when", lambda text: self._with(when=text), "Only when…")
        self._when.setToolTip("A situation, which becomes a toggle on the roll")
        remove = Button("×", lambda: controller.act(change(None)), "link", 17)
        remove.setAccessibleName(f"Remove {name.lower()}")
        first, second = row(self.amount, self._target, remove, gap=4), row(self._kept, self._when, gap=4)
        first.setStretchFactor(self._target, 1)
        for field in (self._kept, self._when):
            second.setStretchFactor(field, 1)
        self.setLayout(column(first, second, gap=3, margins=(0, 0, 0, 5)))

    def _with(self, **fields: object) -> Rule:
        return self._change(self._modifier.with_fields(fields))

    def _aim(self, at: int) -> None:
        self._controller.type_in(self._with(on=self._targets[at].on, attribute=self._targets[at].attribute))

    def show_modifier(self, modifier: Modifier, offered: list[Target], placed: bool, subject: str) -> None:
        """One from another game may move something that this game does not offer."""
        self._modifier = modifier
        if (targets := list(dict.fromkeys((*offered, modifier.target)))) != self._targets:
            self._targets = targets
            self._target.clear()
            self._target.addItems([capitalized(self._controller.system.modifiers.name_of(one)) for one in targets])
        self._target.setCurrentIndex(targets.index(modifier.target))
        self.amount.show_value(signed(modifier.amount), subject)
        self._when.show_value(modifier.when, subject)
        self._kept.show_key(modifier.kept)
        self._kept.setVisible(placed)


class ModifierList(QFrame):
    def __init__(self, controller: CampaignController, rule_for: Callable[[tuple[Modifier, ...]], Rule]) -> None:
        super().__init__()
        self._controller, self._rule_for = controller, rule_for
        self._card = Card(name="Nothing")
        self._rows: list[_ModifierRow] = []
        self._add = Button("+ Add a modifier", self._add_one, "link", 13)
        self._column = column(row(label("Modifiers", 12, tone="soft"), STRETCH, self._add), gap=2)
        self.setLayout(self._column)

    def _changed(self, at: int, modifier: Modifier | None) -> Rule:
        modifiers = list(self._card.modifiers)
        modifiers[at : at + 1] = [modifier] if modifier else []
        return self._rule_for(tuple(modifiers))

    def _add_one(self) -> None:
        """It starts as the likeliest for the card: a weapon's to its attacks, armor's to defense."""
        self._controller.finish_typing()
        rules, card = self._controller.system.modifiers, self._card
        usual = rules.usual_targets(rules.attributes(self._controller.campaign))
        likely: dict[str, tuple[str, Kept]] = {"weapon": (rules.rolls[0], "held"), "armor": (rules.rolls[-1], "worn")}
        modifier = Modifier(on=usual[0].on, attribute=usual[0].attribute, amount=-1 if card.kind == CONDITION else 1)
        if card.kind in likely:
            tag, kept = likely[card.kind]
            in_use = self._controller.system.inventory.preferred_zones(card)[0] in rules.zones[kept]
            modifier = replace(modifier, on=frozenset((tag,)), attribute="", kept=kept if in_use else "held")
        if self._controller.act(self._rule_for((*card.modifiers, modifier))):
            amount = self._rows[len(card.modifiers)].amount
            amount.setFocus()
            amount.selectAll()

    def show_card(self, card: Card, card_id: str) -> None:
        self._card, rules = card, self._controller.system.modifiers
        attributes = list(rules.attributes(self._controller.campaign))
        offered = [*rules.usual_targets(attributes), *rules.other_targets(attributes)]
        for at in range(len(self._rows), len(card.modifiers)):
            self._rows.append(_ModifierRow(self._controller, at + 1, partial(self._changed, at)))
            self._column.addWidget(self._rows[at])
        for one, modifier in zip(self._rows, card.modifiers, strict=False):
            one.show_modifier(modifier, offered, rules.depends_on_place(card), card_id)
        for at, one in enumerate(self._rows):
            one.setVisible(at < len(card.modifiers))
        self._add.setEnabled(len(card.modifiers) < MAX_MODIFIERS)
