"""A field takes what people mean, and keeps what it refuses in sight."""

import pytest
from PySide6.QtCore import QPoint

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_ui.screens.charts.grid import ChartGrid
from crowns_ui.screens.pages.controls import ValueField
from crowns_ui.screens.sheet.stats import StatsView
from tests.ui.player import settle


def new_potion(player):
    player.go_to("Library")
    kind = next(kind for kind in player.controller.system.content.card_kinds() if kind.blank.kind == "potion")
    player.controller.act(intent(library.create, kind.blank))
    settle()


def test_a_refused_value_outlasts_other_edits_until_it_is_mended(player):
    new_potion(player)
    player.fill("At most", "50")
    player.fill("Name", "Cursed")
    field = player.named("At most")
    assert (field.text(), field.property("refused")) == ("50", "yes") and "from 1 to 9" in field.toolTip()
    player.fill("At most", "5")
    assert (field.text(), field.property("refused"), field.toolTip()) == ("5", "", "")


def test_a_refused_value_goes_with_esc_and_stays_off_another_sheet(player):
    for leave in (lambda: player.keys("Escape"), lambda: player.click(player.roster("Godric"))):
        player.fill("XP", "lots")
        assert player.named("XP").text() == "lots"
        leave()
        assert (player.named("XP").text(), player.named("XP").property("refused")) == ("0", "")


def test_a_refused_score_stays_in_its_box(player):
    player.click(player.pencil("COR"))
    player.type("120")
    assert player.named("COR").text() == "120"
    player.click(player.dot("Torches", 0))
    stats = player.one(StatsView).rows
    assert (stats.refused(stats.rows[0]).text, player.me.attributes["COR"]) == ("120", 10)
    player.click(player.pencil("COR"))
    assert player.named("COR").text() == "120"
    player.keys("Escape")
    assert stats.refused(stats.rows[0]) is None


def test_a_refused_cell_stays_in_its_table(player):
    player.window.new_campaign("Second", "crowns2")
    player.go_to("Tables")
    grid = player.all(ChartGrid)[0]
    column = next(at for at, one in enumerate(grid.model().spec.columns) if one.kind == "number")
    first, second = grid.model().index(0, column), grid.model().index(1, column)
    before, taken = grid.model().rows, "many"
    player.click(player.at(grid, grid.visualRect(first)))
    player.keys("Ctrl+A")
    player.type(taken, enter=False)
    player.click(player.at(grid, grid.visualRect(second)))
    assert (first.data(), grid.model().rows) == (taken, before) and "not a whole number" in grid.model().refused(
        first
    ).reason


@pytest.mark.parametrize(
    ("keys", "resolve", "coins"),
    [
        ("5 Tab 8 Return", (5, 8), 0),
        ("5 Tab 8 Tab 3 Return", (5, 8), 3),
        ("5 / 8 Tab 3 Return", (5, 8), 3),
        ("5 Tab Tab 3 Return", (5, 5), 3),
        ("Tab 8 Return", (1, 8), 0),
        ("5 Return", (5, 5), 0),
    ],
)
def test_tab_visits_both_numbers_of_a_blank_sheets_resolve(newcomer, keys, resolve, coins):
    newcomer.new_campaign()
    newcomer.press("Copy from paper")
    newcomer.click(newcomer.stat("Resolve") - QPoint(50, 0))
    newcomer.keys(*keys.split())
    track = newcomer.me.tracks["resolve"]
    assert ((track.value, track.maximum), newcomer.me.coins) == (resolve, coins)


def test_a_sign_on_a_referees_figure_is_a_change(newcomer):
    newcomer.window.new_campaign("Sample", sample=True)
    newcomer.go_to("Factions")
    field = next(one for one in newcomer.all(ValueField) if one.accessibleName().startswith("Resources of"))
    for typed in ("4", "+3", "-2"):
        newcomer.fill(field.accessibleName(), typed)
    assert field.text() == "5"
