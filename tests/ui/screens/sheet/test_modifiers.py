"""Effects and the modifiers of tiles, from the window, in each game."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.item import Card
from crowns_desktop.systems.registry import SYSTEMS
from tests.ui.player import settle


@pytest.fixture(params=SYSTEMS)
def player(newcomer, request):
    """Edith has 10 in her last attribute, which is `player.score`."""
    newcomer.new_campaign(request.param)
    newcomer.controller.act(newcomer.controller.system.creation.blank_adventurer)
    newcomer.score = list(newcomer.me.attributes)[-1]
    newcomer.controller.act(intent(characters.rename, newcomer.me.id, "Edith"))
    newcomer.controller.act(intent(characters.set_attribute, newcomer.me.id, newcomer.score, 10))
    settle()
    return newcomer


def box(player):
    return next(stat for stat in player.controller.sheet(player.me.id).stats if stat.key == player.score)


def effects(player):
    return [player.named("Effects").rows.words(row) for row in player.named("Effects").rows.rows]


def select(player, name, text):
    picker = player.named(name)
    player.click(picker)
    view = picker.view()
    spot = view.visualRect(view.model().index(picker.findText(text), 0)).center()
    QTest.mouseMove(view.viewport(), spot)
    view.setCurrentIndex(view.indexAt(spot))
    QTest.keyClick(view, Qt.Key.Key_Return)
    player.window.activateWindow()
    settle()


def let_pass(player, label):
    (action,) = [
        one for one in player.controller.system.party.clock(player.controller.campaign)[1] if one.label == label
    ]
    player.controller.act(action.rule)
    settle()


def test_a_curse_takes_three_clicks_and_its_words(player, monkeypatch):
    clicks, click = [], player.click
    monkeypatch.setattr(player, "click", lambda *target: (clicks.append(target), click(*target)))
    player.press("+ Add an effect")
    player.type("Cursed", enter=False)
    player.press(player.score)
    player.press("Until dawn")
    assert len(clicks) == 3
    assert effects(player) == [f"Cursed. −1 {player.score}, until dawn, 1 day left."]
    assert (box(player).value, box(player).moved_by) == (9, "−1 Cursed")
    assert not player.controller.campaign.items_of(player.me.id)

    player.click(player.stat(player.score))
    assert f"{player.score} 10, −1 Cursed" in player.words() and "45%" in player.words()
    player.rolled(10)
    assert "Fails" in player.log()[0]

    player.offer("Remove", on="Cursed")
    assert box(player).value == 10 and "Cursed ends for Edith" in player.log()[0]


def test_its_words_alone_can_say_it_all_and_the_log_says_when_it_ends(player):
    player.press("+ Add an effect")
    player.type(f"+2 {player.score} for 2 turns")
    assert box(player).moved_by == "+2 effect"
    let_pass(player, "A turn passes")
    assert effects(player) == [f"+2 {player.score}. 1 turn left."] and box(player).value == 12
    let_pass(player, "A turn passes")
    assert box(player).value == 10 and any(f"+2 {player.score} ends for Edith" in line for line in player.log())


def test_typing_over_a_moved_score_changes_the_characters_own(player):
    player.press("+ Add an effect")
    player.type(f"-3 {player.score} for 5 turns", enter=False)
    player.press("For 5 turns")
    player.click(player.pencil(player.score))
    player.type("+1" if player.controller.system.id != "odd" else "11")
    assert (player.me.attributes[player.score], box(player).value) == (11, 8)


def test_a_single_tile_is_given_a_modifier_in_its_editor(player):
    player.controller.act(intent(tiles.add, Card(name="Ring"), player.me.id))
    player.controller.editor_wanted.emit(player.item("Ring").id)
    settle()
    player.press("+ Add a modifier")
    player.type("2")
    select(player, "Modifier 1 moves", player.score)
    assert (box(player).value, box(player).moved_by) == (12, "+2 Ring")
    assert player.controller.face(player.item("Ring")).caption == f"+2 {player.score}"
    select(player, "Modifier 1 counts", "while worn")
    assert box(player).value == 10
    player.click(player.named("Remove modifier 1"))
    assert player.item("Ring").modifiers == ()


def test_editing_a_card_offers_to_update_its_tiles(player):
    player.go_to("Library")
    player.controller.act(intent(library.create, Card(name="Ring")))
    settle()
    player.press("Give to")
    player.controller.act(intent(tiles.click_dot, player.item("Ring").id, 0))
    before = player.item("Ring")
    player.go_to("Library")
    assert "in play" not in player.words()
    player.press("+ Add a modifier")
    select(player, "Modifier 1 moves", player.score)
    assert "1 tile in play differs from this card." in player.words() and box(player).value == 10
    player.press("Update it")
    after = player.item("Ring")
    assert (box(player).value, after.marked, after.place) == (11, 1, before.place)
    assert "in play" not in player.words()
