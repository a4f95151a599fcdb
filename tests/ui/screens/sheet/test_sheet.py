import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from crowns_ui import theme
from crowns_ui.screens.roster.view import RosterView
from crowns_ui.screens.sheet.counters import CountersView
from crowns_ui.screens.sheet.spells import SpellsView


@pytest.mark.parametrize(
    ("typed", "expected"), [("4", (4, 6)), ("-2", (4, 6)), ("+9", (6, 6)), ("3/8", (3, 8)), ("9", (9, 9))]
)
def test_resolve_is_typed_in_place(player, typed, expected):
    player.click(player.stat("Resolve"))
    player.type(typed)
    assert (player.me.tracks["resolve"].value, player.me.tracks["resolve"].maximum) == expected


@pytest.mark.parametrize(
    ("typed", "complaint"), [("lots", "not a whole number"), ("-5", "less than 0"), ("99999999", "more than")]
)
def test_a_bad_number_is_refused_and_changes_nothing(player, typed, complaint):
    player.click(player.stat("Purse"))
    player.type(typed)
    assert complaint in player.toast
    assert player.me.coins == 0


def test_xp_and_level_follow_each_other(player):
    player.fill("XP", "1,600")
    assert player.named("Level").text() == "3"
    player.fill("Level", "5")
    assert player.me.xp == 5500


def test_an_empty_name_is_refused_and_esc_brings_back_the_old_one(player):
    player.fill("Name", " ")
    assert "cannot be empty" in player.toast
    player.keys("Escape")
    assert player.named("Name").text() == "Edith"


def test_escape_abandons_typing(player):
    player.click(player.named("Name"))
    player.type("Nobody", enter=False)
    player.keys("Esc")
    assert player.me.name == player.named("Name").text() == "Edith"


@pytest.mark.parametrize("field", ["Name", "Notes", "Background"])
def test_typing_goes_to_the_character_it_was_typed_for(player, field):
    edith, godric = player.me.id, player.character("Godric")
    player.click(player.named(field))
    player.type("Typed", enter=False)
    player.click(player.roster("Godric"))
    assert getattr(player.controller.campaign.character(edith), field.lower()) == "Typed"
    assert player.me == godric


def test_notes_typed_with_pauses_are_undone_as_one(player, qtbot):
    player.click(player.named("Notes"))
    for words in ("Owes", " 50c"):
        player.type(words, enter=False)
        qtbot.waitUntil(lambda words=words: player.me.notes.endswith(words))
    player.press("Undo:")
    assert player.me.notes == player.named("Notes").toPlainText() == ""


def test_closing_the_window_keeps_what_was_being_typed(player):
    player.click(player.stat("Purse"))
    player.type("64", enter=False)
    player.relaunch()
    assert player.me.coins == 64


def test_supplies_and_grimoires_have_dots_to_click(player):
    player.give(player.me.id, "grimoire-fireball")
    for view, row in ((player.one(CountersView), 1), (player.one(SpellsView), 0)):
        player.click(player.at(view, view.dots_of(view.rows.rows[row])[1]))
    assert (player.me.tracks["rations"].value, player.item("Fireball").marked) == (2, 2)


def test_a_change_touches_only_its_own_row(player, qtbot):
    pack = player.zone("pack").rows
    with qtbot.assertNotEmitted(pack.modelReset), qtbot.waitSignal(pack.dataChanged) as changed:
        player.click(player.dot("Torches", 0))
    assert [pack.rows[index.row()].item.name for index in changed.args[:2]] == ["Torches", "Torches"]


def test_duplicate_retire_die_and_delete(player):
    def roster():
        return [(row.name, row.active) for row in player.one(RosterView).rows.rows]

    for entry in ("Duplicate", "Mark dead"):
        player.click(player.named("More for this character"))
        player.choose(entry)
    viewport = player.one(RosterView).viewport()
    QApplication.sendEvent(viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(20, 20), QPoint(20, 20)))
    player.choose("Retire")
    assert roster() == [("Edith", True), ("Retired and dead", False), ("Godric", False), ("Edith 2", False)]
    player.click(player.named("More for this character"))
    player.choose("Delete")
    assert (len(roster()), player.me.name) == (3, "Edith")
    player.keys("Ctrl+Z")
    assert (player.me.name, player.me.status, len(player.zone("pack").rows.rows)) == ("Edith 2", "dead", 2)


def test_undo_brings_the_changed_sheet_to_the_front(player):
    player.click(player.dot("Dagger", 0))
    player.click(player.roster("Godric"))
    player.keys("Ctrl+Z")
    assert player.me.name == "Edith"


def test_tiles_follow_the_dark_theme(player, qapp):
    corner = QPoint(80, 60)
    light = player.zone("hands").grab().toImage().pixelColor(corner)
    theme.wear(qapp, dark=True)
    try:
        dark = player.zone("hands").grab().toImage().pixelColor(corner)
    finally:
        theme.wear(qapp, dark=False)
    assert (light.name(), dark.name()) == (theme.LIGHT["card"], theme.DARK["card"])


def test_slots_grow_whole_with_the_window(player):
    before = player.zone("pack").slot
    player.window.resize(1920, 1080)
    player.click(player.roster("Edith"))
    pack = player.zone("pack")
    assert pack.viewport().height() == 2 * pack.slot > 2 * before
