"""Zoom, the choice of theme, and what the window remembers."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from crowns_desktop.systems.registry import SYSTEMS
from crowns_ui import theme
from crowns_ui.screens.inventory.view import ZoneView
from crowns_ui.screens.sheet.screen import SheetPage
from crowns_ui.screens.sheet.zoom import STEPS
from crowns_ui.screens.store.screen import StoreScreen
from tests.ui.player import settle


def sizes(player):
    return player.zone("pack").slot, player.named("Level").font().pixelSize()


def from_view_menu(player, text):
    player.keys("Alt+V")
    player.choose(text)


def test_the_keys_zoom_tiles_and_text_and_the_zoom_is_remembered(player):
    actual = sizes(player)
    player.keys("Ctrl++", "Ctrl+=")
    larger = sizes(player)
    assert all(after > 1.25 * before for before, after in zip(actual, larger, strict=True))
    assert player.toast == "The sheet is at 130%."
    player.relaunch()
    assert sizes(player) == larger
    player.keys("Ctrl+0")
    assert sizes(player) == actual
    player.keys(*["Ctrl+-"] * 5)
    assert all(after < 0.75 * before for before, after in zip(actual, sizes(player), strict=True))


@pytest.mark.parametrize("keys", [["Ctrl+-"] * 3, ["Ctrl+="] * 2])
def test_tiles_are_dragged_and_marked_on_a_zoomed_sheet(player, keys):
    player.keys(*keys)
    player.drag(player.tile("Dagger"), player.slot("pack", 2, 1))
    player.click(player.dot("Torches", 0))
    assert player.where("Dagger") == ("pack", 2, 1) and player.item("Torches").marked == 1


def test_the_wheel_zooms_only_with_ctrl_and_keeps_what_was_being_typed(player):
    def turn(angle, modifier):
        paper = player.one(SheetPage).findChild(QScrollArea).widget()
        at, phase = QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, at, QPoint(), QPoint(0, angle), Qt.MouseButton.NoButton, modifier, phase, False)
        QApplication.sendEvent(paper, event)
        settle()
        return player.window.workspace.zoom.scale.percent

    player.click(player.named("Notes"))
    player.type("Owes the miller", enter=False)
    assert turn(120, Qt.KeyboardModifier.NoModifier) == 100
    assert [turn(60, Qt.KeyboardModifier.ControlModifier) for _ in range(2)] == [100, 115]
    assert player.me.notes == player.named("Notes").toPlainText() == "Owes the miller"


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_zoom_pushes_a_zone_off_the_side_of_a_small_window(newcomer, system):
    newcomer.window.new_campaign("Sample", system, sample=True)
    newcomer.window.resize(1280, 690)
    newcomer.window.workspace.zoom.step(-len(STEPS))
    for _ in STEPS:
        settle()
        for view in newcomer.all(ZoneView):
            assert view.geometry().right() < view.parentWidget().width()
            assert view.mapTo(page := newcomer.one(SheetPage), view.rect().topRight()).x() < page.width()
        newcomer.window.workspace.zoom.step(1)


def test_the_ground_is_in_sight_beside_a_follower_on_a_small_screen(newcomer):
    newcomer.window.new_campaign("Sample", sample=True)
    newcomer.window.resize(1280, 660)
    settle()
    assert newcomer.controller.campaign.followers_of(newcomer.me.id)
    assert newcomer.zone("ground").visibleRegion().boundingRect().size() == newcomer.zone("ground").size()


def test_a_chosen_theme_is_worn_at_once_and_at_the_next_launch(player):
    try:
        from_view_menu(player, "&Dark")
        assert theme.is_dark()
        player.quit()
        theme.choose("")
        player.launch()
        assert theme.is_dark()
        from_view_menu(player, "&Follow")
        assert not theme.is_dark()
    finally:
        theme.choose("")


def test_the_screen_in_front_and_the_players_window_come_back(player):
    player.go_to("Market")
    player.window.workspace.show_players_window()
    player.window.workspace.players_window.setGeometry(place := QRect(20, 60, 740, 500))
    player.relaunch()
    assert player.all(StoreScreen)
    assert player.window.workspace.players_window.geometry() == place


def test_a_maximised_window_comes_back_maximised(player):
    player.window.showMaximized()
    settle()
    player.relaunch()
    assert player.window.isMaximized()


def test_windows_left_on_a_monitor_that_is_gone_come_back_in_sight(player):
    player.window.workspace.show_players_window()
    for window in (player.window, player.window.workspace.players_window):
        window.move(9000, -4000)
    player.relaunch()
    for window in (player.window, player.window.workspace.players_window):
        assert QApplication.primaryScreen().geometry().contains(window.geometry().topLeft() + QPoint(40, 0))


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+O"])
def test_leaving_the_campaign_waits_for_a_half_answered_question(player, key):
    player.click(player.named("Other ways to make an adventurer"))
    player.choose("Step by step")
    player.rolled("2 3 4")
    player.keys(key)
    assert player.controller.waiting and player.toast.endswith("first, or cancel it with Esc.")
    player.keys("Esc", "Ctrl+N")
    assert player.window.open_path is None


def test_walking_away_from_guided_creation_says_that_nobody_joined(player):
    player.click(player.named("Other ways to make an adventurer"))
    player.choose("Step by step")
    player.rolled("2 3 4")
    player.go_to("Library")
    assert player.toast.endswith("nobody joined the party.") and not player.controller.waiting
