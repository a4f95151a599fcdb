"""What a screen reader hears, finds in Qt's accessibility tree, and can press there."""

import re
from random import Random
from typing import NamedTuple

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QAbstractButton

from crowns_desktop.engine import characters
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.systems.crowns.character.followers import recruit
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.screens import CATCH_UP
from crowns_ui.screens.sheet.spells import SpellsView
from crowns_ui.screens.sheet.stats import StatsView
from crowns_ui.widgets import screen_reader
from crowns_ui.widgets.lists.action_list import ActionList
from tests.printing.pdfs import catalog
from tests.ui.player import RIGHT, settle
from tests.ui.screens.exchange.test_exchange import drop
from tests.ui.screens.exchange.test_handing_over import Table

MARKUP = re.compile(r"</?(qt|b|i|br|p|html|span)\b[^>]*>|&(amp|lt|gt|quot|#x?\w+);")
BUTTONS = QAccessible.Role.Button, QAccessible.Role.CheckBox


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """Only a platform can switch accessibility on, so this takes its place."""
    messages = []

    class Listening:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: messages.append(event.message()))

    monkeypatch.setattr(screen_reader, "QAccessible", Listening)
    return messages


class Node(NamedTuple):
    """A copy, since PySide is not told when Qt deletes an interface, and one that is kept can crash it."""

    id: int
    role: QAccessible.Role
    name: str
    description: str
    rect: QRect

    def do(self, action):
        QAccessible.accessibleInterface(self.id).actionInterface().doAction(action)


def walk(one):
    texts = one.text(QAccessible.Text.Name), one.text(QAccessible.Text.Description)
    yield Node(QAccessible.uniqueId(one), one.role(), *texts, one.rect())
    for at in range(one.childCount()):
        if (child := one.child(at)) and not child.state().invisible:
            yield from walk(child)


def tree(player):
    settle()
    return list(walk(QAccessible.queryAccessibleInterface(player.window)))


def buttons(player):
    return {node.name: node for node in tree(player) if node.role in BUTTONS}


@pytest.fixture
def press(qtbot):
    def by_name(player, name):
        node = buttons(player)[name]
        (button,) = [one for one in player.all(QAbstractButton) if one.accessibleName() == name]
        with qtbot.waitSignal(button.clicked, timeout=60_000):
            node.do(QAccessibleActionInterface.pressAction())
        settle()

    return by_name


def test_a_question_a_mistake_and_the_result_are_each_said_once(player, heard):
    heard.clear()
    player.click(player.stat("WIL"))
    question = player.controller.waiting.question
    (asked,) = heard
    assert asked.startswith(question.title)
    assert question.text in asked
    player.rolled(21)
    assert heard[1] in player.words()
    player.rolled(7)
    line = player.controller.session.file.log()[0]
    assert heard[2:] == [f"{line.title}. Rolled 7. {line.text}"]


def test_a_roll_on_the_way_is_said_before_the_next_question_and_not_again(newcomer, heard):
    newcomer.new_campaign("odd")
    newcomer.controller.act(newcomer.controller.system.creation.roll_adventurer)
    newcomer.rolled("1 2 3", "4 4 4")
    assert heard[-2].startswith("Strength. Rolled 1, 2, 3. 6. Dexterity.")
    assert heard[-1].startswith("Dexterity. Rolled 4, 4, 4. 12. Will.")


def test_an_adjustment_says_only_the_new_odds(player, heard):
    player.click(player.stat("WIL"), RIGHT)
    player.choose("Save with a modifier")
    heard.clear()
    control = next(one for one in player.controller.waiting.question.controls if one.kind == "number")
    player.set_number(control.label, 2)
    assert heard == [player.controller.waiting.question.text]


def test_a_choice_says_its_options_and_a_step_without_a_log_line_its_name(player, heard):
    player.offer("Rest")
    assert "Choose: Short rest, Long rest" in heard[-1]
    player.keys("Esc")
    player.click(player.dot("Torches", 0))
    assert "Torches" in heard[-1]


def test_a_rows_tooltip_is_its_description_in_plain_words(player):
    (row,) = [node for node in tree(player) if node.name.startswith("Torches")]
    assert row.description == player.controller.face(player.item("Torches")).rule != ""


def test_messages_and_the_banner_are_said(player, heard):
    heard.clear()
    player.keys("Ctrl+=")
    player.window.banner.present("The disk is full.", {})
    assert heard == [player.toast, "The disk is full."]


def test_painted_buttons_are_pressed_from_the_tree(player, press):
    press(player, "Mark a dot, Torches")
    assert player.item("Torches").marked == 1
    press(player, "Clear a dot, Torches")
    assert player.item("Torches").marked == 0
    assert "Clear a dot, Torches" not in buttons(player)

    player.click(player.roster("Godric"))
    assert "More for Torches" not in buttons(player)
    press(player, "Take damage, Resolve")
    assert "Godric" in player.controller.waiting.question.title
    player.keys("Esc")
    press(player, "Change WIL")
    player.type("14")
    assert player.me.attributes["WIL"] == 14


def test_a_followers_tiles_are_in_the_tree(player, press):
    def hire(play):
        play.name = "set up"
        yield from recruit(play, player.me.id, "torchbearer")

    player.controller.act(hire, leave_to_chance(Random(1)))
    (follower,) = player.controller.campaign.followers_of(player.character("Edith").id)
    player.give(follower.id, "holy-water")
    player.click(player.roster("Edith"))
    press(player, "Mark a dot, Holy water")
    assert player.item("Holy water").marked == 1


def test_a_reader_that_starts_late_finds_the_buttons(newcomer, monkeypatch, qtbot):
    with monkeypatch.context() as before:
        before.setattr(screen_reader.QAccessible, "isActive", lambda: False)
        newcomer.relaunch()
        assert "Crowns 2e" not in buttons(newcomer)
    qtbot.waitUntil(lambda: "Crowns 2e" in buttons(newcomer), timeout=60_000)


def test_toggling_from_the_tree_does_what_a_click_does(player):
    for name in ("Roll for me", "Market"):
        buttons(player)[name].do(QAccessibleActionInterface.toggleAction())
    assert (player.front, player.all(StatsView)) == ("Market", [])
    player.go_to("Sheet")
    player.click(player.stat("WIL"))
    assert player.controller.session.file.log()[0].dice


def test_rows_that_a_click_acts_on_are_pressed_from_the_tree(player, press):
    def choose(start):
        press(player, next(name for name in buttons(player) if name.startswith(f"Choose {start}")))

    choose("Godric")
    assert player.me.name == "Godric"
    player.press("+ Add an item")
    player.type("holy water", enter=False)
    choose("Holy water")
    assert player.item("Holy water").place.owner == player.me.id
    player.keys("Ctrl+K")
    player.type("history", enter=False)
    choose("History")
    assert player.front == "History"


@pytest.mark.parametrize("opener", ["+ Add an item", "+ Add an effect", "Portrait", "Take damage, Resolve"])
def test_the_panel_holds_no_markup(player, opener, qtbot):
    before = tree(player)
    buttons(player)[opener].do(QAccessibleActionInterface.pressAction())
    qtbot.waitUntil(lambda: len(tree(player)) != len(before), timeout=60_000)
    assert [node for node in tree(player) if MARKUP.search(node.name + node.description)] == []


def test_a_card_is_chosen_from_the_tree(newcomer, press):
    press(newcomer, "Crowns 2e")
    assert buttons(newcomer)["Crowns 2e"].description.startswith("Chosen. ")
    newcomer.press("New campaign")
    assert newcomer.controller.system.id == "crowns2"


def test_painted_buttons_and_their_stand_ins_follow_the_zoom(player):
    grimoire = next(card for card in catalog(player.controller.system) if card.kind == "grimoire")
    player.give(player.me.id, grimoire.entry)

    def sizes():
        for view in (player.one(StatsView), player.one(SpellsView)):
            for row in view.rows.rows:
                for spot, action in view.buttons_of(row, view.rect_of(row)):
                    stand_in = buttons(player)[f"{action.label}, {view.rows.title(row)}"]
                    assert stand_in.rect == spot.translated(view.mapToGlobal(view.rect().topLeft()))
                    yield from (spot.width(), spot.height())

    actual = list(sizes())
    assert len(actual) >= 6
    player.keys(*["Ctrl+="] * 3)
    assert list(sizes()) == pytest.approx([size * 1.5 for size in actual], rel=0.08)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_screen_has_its_buttons_in_the_tree_and_no_markup(newcomer, system):
    newcomer.window.new_campaign("The Barrow Road", system, sample=True)
    for screen in (*newcomer.controller.system.screens, CATCH_UP):
        newcomer.window.workspace.show_screen(screen)
        nodes = tree(newcomer)
        texts = [text for node in nodes for text in (node.name, node.description)]
        assert [text for text in texts if MARKUP.search(text)] == [], screen.key
        assert all(node.name for node in nodes if node.role in BUTTONS), screen.key
        painted = {
            f"{action.label}, {view.rows.title(row)}"
            for view in newcomer.window.findChildren(ActionList)
            if view.isVisible()
            for row in view.rows.rows
            for _, action in view.buttons_of(row, view.rect_of(row))
        }
        assert painted <= set(texts), screen.key


def test_the_import_preview_is_read_and_decided_from_the_tree(newcomer, press):
    table = Table(newcomer)
    table.do(characters.rename, "Edith the Rash")
    table.add("Crown")
    back = table.export()
    table.open("player")
    table.do(characters.rename, "Edith the Bold")
    drop(newcomer, back)
    nodes = tree(newcomer)
    assert [node for node in nodes if MARKUP.search(node.name + node.description)] == []
    assert all(node.name for node in nodes if node.role in BUTTONS)
    assert any("Edith the Bold" in node.name and "Edith the Rash" in node.name for node in nodes)
    for begins in ("Take theirs", "Decline, Crown"):
        press(newcomer, next(name for name in buttons(newcomer) if name.startswith(begins)))
    newcomer.press("Import")
    assert table.state() == ("Edith the Rash", "", 100, 740, {"Key"})
