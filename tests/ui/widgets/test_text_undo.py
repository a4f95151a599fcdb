"""In a text, Undo steps back as in any editor, and text that was once saved can always be reached again."""

import pytest
from PySide6.QtWidgets import QApplication

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.model.maps import Site
from crowns_desktop.session import Session
from crowns_ui.screens.world.screen import WorldScreen
from crowns_ui.widgets.editors.text_area import TextArea
from tests.ui.player import settle

NOTES = "Owes the abbey 50c"


def pause(player):
    """As the timer does when typing stops."""
    for area in player.all(TextArea):
        area.finish()


def write_notes(player, text=NOTES):
    player.click(player.named("Notes"))
    player.type(text, enter=False)
    pause(player)


def on_disk(player):
    pause(player)
    with Session.read(player.window.open_path) as session:
        return session.campaign.character(player.me.id).notes


def test_a_pause_saves(player, qtbot):
    player.click(player.named("Notes"))
    player.type(NOTES, enter=False)
    qtbot.waitUntil(lambda: player.me.notes == NOTES)


@pytest.mark.parametrize("saved_between", [True, False])
def test_notes_that_were_typed_over_come_back(player, saved_between):
    write_notes(player)
    player.keys("Ctrl+A", "x")
    if saved_between:
        assert on_disk(player) == "x"
    player.keys("Ctrl+Z")
    assert (player.named("Notes").toPlainText(), on_disk(player)) == (NOTES, NOTES)


def test_undo_takes_back_a_typo_and_then_a_word_at_a_time(player):
    write_notes(player)
    player.keys("x")
    seen = []
    for key in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"):
        player.keys(key)
        seen.append(on_disk(player))
    assert seen == [NOTES, "Owes the abbey", "Owes the", "Owes the abbey"]


def test_undo_stops_at_the_start_of_the_typing(player):
    write_notes(player, "Owes")
    for _ in range(3):
        player.keys("Ctrl+Z")
        assert on_disk(player) == ""


def test_undo_never_brings_one_characters_notes_to_another(player):
    write_notes(player)
    player.keys("Ctrl+A", "Backspace", "Ctrl+PgUp")
    player.click(player.named("Notes"))
    player.keys("Ctrl+Z")
    assert (player.character("Godric").notes, player.character("Edith").notes) == ("", NOTES)


def test_an_action_after_the_typing_is_undone_first(player):
    write_notes(player)
    date = player.controller.system.date(player.controller.campaign)
    player.keys("Ctrl+T", "Ctrl+Z")
    assert (player.controller.system.date(player.controller.campaign), on_disk(player)) == (date, NOTES)


def test_after_a_restart_undo_reaches_what_was_typed_over(player):
    write_notes(player)
    player.keys("Ctrl+A", "x")
    pause(player)
    player.type("yz", enter=False)
    player.relaunch()
    player.keys("Ctrl+Z")
    assert player.me.notes == NOTES


def test_a_line_undoes_its_own_typing_before_the_campaigns_last_step(player):
    player.click(player.dot("Torches", 0))
    player.controller.rename(player.me.id)
    player.type("Edda the Bold", enter=False)
    player.keys("Backspace", "Ctrl+Z", "Return")
    assert (player.me.name, player.item("Torches").marked) == ("Edda the Bold", 1)


def copy_earlier_text(player):
    player.window.workspace.panel.open_earlier_text()
    settle()
    player.press("Copy")
    return QApplication.clipboard().text()


def test_text_that_was_undone_and_left_behind_is_among_the_earlier_text(player):
    write_notes(player)
    player.click(player.dot("Torches", 0))
    player.keys("Ctrl+Z", "Ctrl+Z")
    player.click(player.dot("Rope, 30 ft", 0))
    player.relaunch()
    assert (player.me.notes, player.controller.session.file.to_redo) == ("", None)
    assert copy_earlier_text(player) == NOTES and "Edith: notes" in player.words()
    player.controller.undo()
    assert player.me.notes == "" and player.controller.session.file.to_undo.name != "change Edith’s notes"


def test_the_text_of_a_deleted_character_is_found_by_searching(player):
    write_notes(player)
    player.click(player.roster("Godric"))
    write_notes(player, "Hunts a white hart")
    for name in ("Godric", "Edith"):
        player.controller.act(intent(characters.delete, player.character(name).id))
    player.keys("Alt+E")
    player.choose("&Earlier text")
    player.click(player.named("Search earlier text"))
    player.type("abbey", enter=False)
    assert NOTES in player.words() and "white hart" not in player.words()


def test_text_that_only_grew_is_not_earlier_text(player):
    write_notes(player, "Owes")
    player.click(player.dot("Torches", 0))
    write_notes(player, " the abbey")
    assert player.controller.session.file.earlier_text(player.controller.campaign) == []


def test_the_page_follows_the_caret_through_a_long_secret(newcomer):
    newcomer.window.new_campaign("Sample", sample=True)
    newcomer.go_to("World")
    newcomer.one(WorldScreen).turn_to(newcomer.controller.campaign.in_order(Site)[0].id)
    settle()
    secret = newcomer.all(TextArea)[-1]
    newcomer.click(secret)
    for line in range(20):
        newcomer.type(f"Line {line}")
        assert secret.viewport().visibleRegion().contains(secret.cursorRect().center())
