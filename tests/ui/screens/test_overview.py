import pytest
from PySide6.QtCore import QPoint

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.systems.crowns.state import campaign_state
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.pages import PartyTable
from crowns_ui.painting import text_width
from crowns_ui.screens.pages.info_box import InfoBoxView
from crowns_ui.screens.pages.party_table import PartyTableView
from crowns_ui.screens.world.view import MapView
from crowns_ui.widgets.basics import Button
from tests.ui.player import settle


def row_of(player, name):
    view = player.one(PartyTableView)
    return view, view.rect_of(next(row for row in view.rows.rows if row.name == name))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_an_overview_whose_rows_open_sheets(newcomer, system):
    newcomer.new_campaign(system)
    newcomer.go_to("Overview")
    assert "Nobody is in the party yet" in newcomer.words()
    newcomer.keys("Ctrl+R")
    first = newcomer.me
    newcomer.keys("Ctrl+R")
    newcomer.go_to("Overview")
    newcomer.click(newcomer.at(*row_of(newcomer, first.name)))
    assert (newcomer.me.id, newcomer.all(PartyTableView)) == (first.id, [])


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_lists_only_the_screens_that_it_has_rules_for(newcomer, system):
    newcomer.new_campaign(system)
    assert {"Overview", "Journal"} <= set(newcomer.screens())
    assert ({"Encounter", "World", "Factions"} <= set(newcomer.screens())) == (system == "crowns")
    assert ("World" in newcomer.screens()) == (system == "crowns")


def test_the_party_eats_saves_and_keeps_a_fund_without_leaving_the_overview(player):
    player.go_to("Overview")
    player.press("Everyone eats")
    assert [player.character(name).tracks["rations"].value for name in ("Edith", "Godric")] == [1, 1]
    player.fill("Party fund", "1,200")
    assert campaign_state(player.controller.campaign).fund == 1200
    view, rect = row_of(player, "Godric")
    player.click(view.viewport().mapTo(player.window, QPoint(rect.right() - 10, rect.center().y())))
    player.choose("Save", "VIT")
    player.rolled(3)
    assert player.log()[0].startswith("Godric saves VIT. Succeeds")
    assert player.all(PartyTableView)


def test_the_players_window_follows_the_fight_and_closes_with_the_campaign(newcomer):
    newcomer.pick("I referee")
    newcomer.press("Or look around a sample")
    newcomer.keys("Ctrl+Shift+P")
    theirs = newcomer.window.workspace.players_window
    assert theirs.isWindow() and theirs.findChild(MapView).isVisible()
    assert [row.name for row in theirs.findChild(PartyTableView).rows.rows] == [
        one.name for one in newcomer.controller.campaign.party()
    ]
    newcomer.window.activateWindow()
    newcomer.go_to("Encounter")
    newcomer.press("Party ambushes")
    shown = [view.box for view in theirs.findChildren(InfoBoxView) if view.isVisible()]
    tough = next(box for box in shown if box.title == "Local Tough 1")
    assert not (tough.parts or tough.actions or tough.menu or tough.rename)
    closed = []
    theirs.destroyed.connect(lambda: closed.append(True))
    newcomer.keys("Ctrl+W")
    assert closed


def test_undo_stays_on_the_referees_screen(player):
    player.go_to("Overview")
    player.controller.act(intent(characters.set_coins, player.character("Godric").id, 7))
    player.keys("Ctrl+Z")
    assert (player.character("Godric").coins, player.me.name, bool(player.all(PartyTableView))) == (0, "Edith", True)


def test_the_map_or_the_party_can_fill_the_players_window(newcomer):
    newcomer.pick("I referee")
    newcomer.press("Or look around a sample")
    newcomer.keys("Ctrl+Shift+P")
    theirs = newcomer.window.workspace.players_window
    buttons = {button.text(): button for button in theirs.findChildren(Button)}
    chart, party = theirs.findChild(MapView), theirs.findChild(PartyTableView)
    assert chart.width() > theirs.width() / 2
    labels = PartyTable(tuple(party.rows.rows)).columns
    assert all(
        cell.width() > text_width(labels[key].upper(), 10, "bold") for key, cell in party.cells(party.rect()).items()
    )
    theirs.resize(theirs.minimumSize())
    settle()
    assert party.cells(party.rect())["resolve"].x() >= 100
    buttons["Map"].click()
    settle()
    assert chart.width() > 0.9 * theirs.width() and not party.isVisible()
    buttons["Party"].click()
    settle()
    assert party.isVisible() and not chart.isVisible() and not buttons["Fit"].isVisible()
