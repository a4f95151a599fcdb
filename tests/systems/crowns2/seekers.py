"""A scripted game of Crowns 2e."""

from crowns_desktop.engine.content import chart_edits, house_rule_edits
from crowns_desktop.engine.questions import OK, Adjust
from crowns_desktop.systems.crowns2 import casting
from crowns_desktop.systems.crowns2.combat import attacks, defense
from crowns_desktop.systems.crowns2.state import character_state
from tests.helpers import Game

D4, D6, D8, D10, D12 = range(5)


def setting(**controls):
    return [Adjust(key, value) for key, value in controls.items()]


class Seekers(Game):
    """Edith has 10 in each attribute, 4 resolve and empty slots."""

    def __init__(self, **scores):
        super().__init__("crowns2")
        self.edith = self.adventurer(resolve=4, **scores)

    def card(self, name):
        return next(
            card for cards in self.system.content.catalog(self.campaign).values() for card in cards if card.name == name
        )

    def add(self, name, answers=()):
        before = set(self.campaign.items)
        self.do(self.system.add_card, self.card(name), self.edith, answers=answers)
        return next(iter(set(self.campaign.items) - before), None)

    def rule(self, key, value):
        self.do(house_rule_edits.set_house_rule, key, value)

    def edit(self, chart, at, **cells):
        for column, typed in cells.items():
            self.do(chart_edits.set_cell, chart, at, column, typed)

    def new_row(self, chart, **cells):
        self.do(chart_edits.add_row, chart)
        self.edit(chart, len(self.system.content.charts()[chart].rows(self.campaign)) - 1, **cells)

    def stat(self, key):
        return next(stat for stat in self.sheet.stats if stat.key == key)

    def type_over(self, key, value, maximum=None):
        self.do(self.system.views.set_stat, self.edith, self.stat(key), value, maximum)

    def take(self, label, answers=()):
        actions = (*self.system.views.actions(self.campaign, self.me), *self.system.party.clock(self.campaign)[1])
        self.do(next(action for action in actions if action.label == label).rule, answers=answers)

    def attack(self, weapon, *dice, **controls):
        self.do(attacks.attack, weapon, answers=[*setting(**controls), *dice])

    def hit(self, power, *answers, **controls):
        self.do(defense.defend, self.edith, answers=[*setting(power=power, **controls), OK, *answers])

    def cast(self, grimoire, faces, *answers, near=(), inverted=False):
        toggles = [Adjust(key, 1) for key in near]
        self.do(casting.cast, grimoire, inverted, answers=[Adjust("dice", len(faces) - 1), *toggles, faces, *answers])

    @property
    def me(self):
        return self.who(self.edith)

    @property
    def sheet(self):
        return self.system.views.sheet(self.campaign, self.me)

    @property
    def character_state(self):
        return character_state(self.me)

    @property
    def resolve(self):
        return self.me.tracks["resolve"].value

    @property
    def pack(self):
        return self.names(self.edith, "pack")

    @property
    def told(self):
        return "\n".join(f"{line.title}. {line.text}" for line in self.log)
