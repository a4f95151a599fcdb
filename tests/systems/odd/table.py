"""Scripted play of the Odd hack, through the actions that a player sees."""

from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from crowns_desktop.engine.questions import OK, Adjust
from crowns_desktop.model.character import Track
from crowns_desktop.model.values import replace
from crowns_desktop.systems.odd.equipment_cells import read_cell
from tests.helpers import Game


def setting(**values):
    return [Adjust(key, int(value)) for key, value in values.items()]


def three_dice(total):
    return (total // 3, (total + 1) // 3, (total + 2) // 3)


class OddGame(Game):
    def __init__(self):
        super().__init__("odd")

    def hero(self, name="Ada", hp=4, **scores):
        who = self.do(self.system.creation.blank_adventurer).focus
        attributes = {"Strength": 10, "Dexterity": 10, "Will": 10, **scores}
        self.put(replace(self.who(who), name=name, attributes=attributes, tracks={"hp": Track(value=hp, maximum=hp)}))
        return who

    def rolled(self, highest, hp, *arcana):
        """Someone rolled with this highest score and HP, and 7 Schillings."""
        answers = [(1, 1, 1), three_dice(highest), (1, 1, 1), *["keep"] * (highest > 3), hp, 7, *arcana, "0"]
        return self.do(self.system.creation.roll_adventurer, answers=answers).focus

    def gain(self, who, written):
        """An arcanum by name, or anything as a cell would have it."""
        arcana = {card.name: card for card in self.system.content.catalog(self.campaign)["Arcana"]}
        before = set(self.campaign.items)
        self.do(self.system.add_card, arcana.get(written) or read_cell(written).cards[0], who)
        return (set(self.campaign.items) - before).pop()

    def sheet(self, who):
        return self.system.views.sheet(self.campaign, self.who(who))

    def stat(self, who, label):
        return next(stat for stat in self.sheet(who).stats if stat.label == label)

    def entries(self, who):
        return {section.title: [entry.name for entry in section.entries] for section in self.sheet(who).sections}

    def actions(self, key):
        if key in self.campaign.items:
            return self.system.views.item_actions(self.campaign, self.item(key))
        entries = (
            action for section in self.sheet(key).sections for entry in section.entries for action in entry.actions
        )
        return (*self.system.views.actions(self.campaign, self.who(key)), *self.stat(key, "HP").actions, *entries)

    def labels(self, key):
        return [action.label for action in self.actions(key)]

    def press(self, key, label, *answers):
        """Run an action of a character or a tile, by how its label begins."""
        found = [action for action in self.actions(key) if action.label.startswith(label)]
        assert found, f"no {label!r} among {self.labels(key)}"
        return self.do(found[0].rule, answers=answers)

    def save(self, who, key, *answers):
        return self.do(self.stat(who, key).actions[0].rule, answers=answers)

    def hurt(self, who, amount, *answers, **controls):
        return self.press(who, "Take damage", *setting(amount=amount, **controls), OK, *answers)

    def teach(self, who, name, *answers):
        self.press(who, "Add an advancement", name, *answers)

    def earn_level(self, who):
        self.put(replace(self.who(who), xp=self.sheet(who).advancement.next_level))

    def rule(self, key, value):
        self.do(set_house_rule, key, value)

    def edit(self, chart, row, column, typed):
        if isinstance(row, str):
            row = [one["name"] for one in self.system.content.charts()[chart].rows(self.campaign)].index(row)
        self.do(chart_edits.set_cell, chart, row, column, typed)

    def body(self, who):
        return self.who(who).tracks["hp"].value, self.who(who).attributes["Strength"]

    def caption(self, item):
        return self.system.views.face(self.item(item)).caption

    def said(self, words):
        return any(words in f"{line.title}. {line.text}" for line in self.log)
