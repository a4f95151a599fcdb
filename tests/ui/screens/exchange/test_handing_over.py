"""A character goes from a player's campaign to the referee's and back, through the window's export and import."""

import json
from random import Random

import pytest
from PySide6.QtWidgets import QPushButton

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.clock import DAY
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns.magic import potions
from crowns_desktop.systems.crowns.state import campaign_state, character_state
from crowns_desktop.systems.crowns.time import days
from crowns_desktop.systems.registry import SYSTEMS
from crowns_ui.screens.exchange.changes_view import ChangesView
from crowns_ui.screens.exchange.preview import GroupHeading
from crowns_ui.screens.exchange.report_view import ReportView
from crowns_ui.widgets import focus
from tests.exchange.merge.test_nothing_unnamed import with_fund
from tests.exchange.trade import whole
from tests.ui.app.test_keyboard import faults_in, tab_to
from tests.ui.player import RIGHT, settle
from tests.ui.screens.exchange.test_exchange import drop, from_the_file_menu, shelf


class Table:
    """One window, which opens the player's campaign and the referee's by turns. Both have Edith, with 100 coins."""

    def __init__(self, player, system="crowns"):
        self.player, self.paths, self.sent = player, {}, 0
        for seed, role in enumerate(("referee", "player")):
            player.new_campaign(system, role)
            player.controller.session.chance = Random(seed)
            self.paths[role] = player.controller.session.file.path
        player.controller.act(player.controller.system.creation.blank_adventurer)
        self.who = player.me.id
        self.do(characters.rename, "Edith")
        self.do(characters.set_coins, 100)
        self.do(characters.set_xp, 740)
        self.add("Key")
        self.first = self.export("Export for the referee")
        self.open("referee")
        self.take(self.first)

    def open(self, role):
        drop(self.player, self.paths[role])
        self.player.window.activateWindow()  # a slow export's dialog may have had the focus
        settle()
        assert self.player.controller.campaign.settings.role == role

    def do(self, rule, *values):
        self.player.controller.act(intent(rule, self.who, *values))
        settle()

    def add(self, name):
        self.player.controller.act(intent(tiles.add, Card(name=name), self.who))
        settle()

    def export(self, entry="Export for"):
        self.sent += 1
        self.player.click(self.player.roster(self.edith.name), RIGHT)
        self.player.will_choose_file(path := self.player.folder / f"edith {self.sent}.json")
        self.player.choose(entry)
        return path

    def take(self, path):
        drop(self.player, path)
        self.player.press("Import")

    @property
    def edith(self):
        return self.player.controller.campaign.character(self.who)

    def state(self):
        carried = {item.name for item in self.player.controller.campaign.within(self.who) if not item.coins}
        return self.edith.name, self.edith.notes, self.edith.coins, self.edith.xp, carried


def listed(player):
    return [
        row.name if isinstance(row, GroupHeading) else (row.line.before, row.line.after, row.line.taken)
        for row in player.one(ChangesView).rows.rows
    ]


def click(player, begins):
    """On whatever a screen reader would call so."""
    view = player.one(ChangesView)
    ways = [way for row in view.rows.rows for way in view.pressables(row, view.rect_of(row))]
    found = [way for way in ways if way.name.startswith(begins)]
    assert found, [way.name for way in ways]
    player.click(player.at(view, found[0].rect))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_character_goes_to_the_referee_and_back_with_changes_on_both_sides(newcomer, system):
    table = Table(newcomer, system)
    table.do(characters.set_xp, 900)
    table.do(characters.set_coins, 150)
    table.add("Crown")
    back = table.export("Export for their player")

    table.open("player")
    newcomer.fill("Notes", "Owes the miller")
    table.do(characters.set_coins, 70)
    table.add("Ladle")
    drop(newcomer, back)
    assert listed(newcomer)[0] == "Edith" and {("740", "900", True), ("70", "120", True)} <= set(listed(newcomer))
    newcomer.press("Import")
    merged = table.state()
    assert merged == ("Edith", "Owes the miller\n", 120, 900, {"Key", "Crown", "Ladle"})

    again = table.export()
    table.open("referee")
    table.take(again)
    assert table.state() == merged


def test_an_older_file_neither_cuts_xp_nor_revives_the_dead(newcomer):
    table = Table(newcomer)
    table.do(characters.set_xp, 3000)
    table.do(characters.set_status, "dead")
    for _ in range(2):
        drop(newcomer, table.first)
        assert "Nothing in it is new." in newcomer.words()
        newcomer.press("Import")
        newcomer.keys("Esc")
    assert (table.edith.xp, table.edith.status) == (3000, "dead")


@pytest.fixture
def disputed(newcomer):
    """The player is looking at the referee's file. Each has renamed Edith, and the referee gave xp and a crown."""
    table = Table(newcomer)
    table.do(characters.rename, "Edith the Rash")
    table.do(characters.set_xp, 900)
    table.add("Crown")
    back = table.export()
    table.open("player")
    table.do(characters.rename, "Edith the Bold")
    drop(newcomer, back)
    return table


def test_a_conflict_keeps_mine_and_a_click_declines_a_change(newcomer, disputed):
    assert listed(newcomer)[:2] == ["Edith the Bold", ("“Edith the Bold”", "“Edith the Rash”", False)]
    click(newcomer, "Decline, Crown")
    newcomer.press("Import")
    assert disputed.state() == ("Edith the Bold", "", 100, 900, {"Key"})


def test_theirs_can_be_chosen_and_all_else_declined(newcomer, disputed):
    click(newcomer, "Take theirs")
    click(newcomer, "Decline all")
    newcomer.press("Import")
    assert disputed.state() == ("Edith the Rash", "", 100, 740, {"Key"})
    newcomer.press("Undo")
    assert disputed.edith.name == "Edith the Bold"


def test_a_file_that_names_no_shared_state_is_asked_about_and_can_be_taken_whole(newcomer):
    table = Table(newcomer)
    document = json.loads(table.first.read_bytes())
    del document["versions"], document["clock"]
    document["characters"][0] |= {"xp": 5, "coins": 6}
    table.first.write_text(json.dumps(document))
    drop(newcomer, table.first)
    assert listed(newcomer) == ["Edith", ("740", "5", False), ("100", "6", False)]
    click(newcomer, "All theirs")
    newcomer.press("Import")
    assert (table.edith.xp, table.edith.coins) == (5, 6)


def test_the_choices_can_be_made_by_keys(newcomer, disputed):
    tab_to(newcomer, "Changes")
    newcomer.keys("Space", "Down", "Right", "Left", "Right", "End", "Space")
    assert [row[2] for row in listed(newcomer)[1:]] == [True, False, True]
    newcomer.keys("Shift+Tab", "Return")
    assert disputed.state() == ("Edith the Rash", "", 100, 740, {"Key", "Crown"})


def test_import_waits_for_the_last_choice(newcomer, disputed):
    view = newcomer.one(ChangesView)
    (confirm,) = [one for one in newcomer.all(QPushButton) if one.text() == "Import"]
    view.chosen.emit([view.rows.rows[1].line.key], True)
    confirm.click()
    settle()
    assert disputed.edith.name == "Edith the Rash"


def test_a_potion_drunk_on_day_101_has_one_turn_left_on_day_1(newcomer):
    table = Table(newcomer)

    def wait(play):
        play.name = "set up"
        play.system.times.set_minutes(play, 100 * DAY)

    newcomer.controller.act(wait)
    newcomer.give(table.who, "potion-heroism")
    newcomer.controller.act(intent(potions.drink, newcomer.item("Heroism").id))
    table.do(days.eat)
    back = table.export()
    table.open("player")
    table.take(back)
    assert (character_state(table.edith).effects, character_state(table.edith).fed_until) == ({"heroism": 1}, 144)


def test_a_merged_campaigns_fund_and_found_coins_are_shown(player, tmp_path):
    (path := tmp_path / "theirs.json").write_text(json.dumps(whole(with_fund(650, 7, found_coins=300))))
    drop(player, path)
    assert listed(player) == ["The campaign", ("0", "650", True)]
    assert "Found crowns yet to give xp: kept 0; the file has 300" in player.words()
    player.press("Import")
    assert campaign_state(player.controller.campaign).fund == 650


def test_a_card_can_be_declined(player, tmp_path):
    (path := tmp_path / "cards.csv").write_text("name\nCap\nHat\n")
    drop(player, path)
    view = player.one(ReportView)
    player.click(player.at(view, view.rects[0]))
    player.press("Import")
    assert shelf(player) == ["Hat"]
    path.write_text("name,price\nHat,9\n")
    drop(player, path)
    assert [row.note for row in player.one(ReportView).rows.rows] == ["Price none → 9"]
    tab_to(player, "To update")
    player.keys("Space")
    player.press("Import")
    assert player.toast == "Nothing was taken from cards.csv."


def test_both_menus_hand_a_sheet_over_and_take_it_back(player, tmp_path):
    from_the_file_menu(player, "Export this c", path := tmp_path / "edith.json")
    document = json.loads(path.read_bytes())
    document["characters"][0]["xp"] = 55
    path.write_text(json.dumps(document))
    player.click(player.roster("Edith"), RIGHT)
    player.will_choose_file(path)
    player.choose("Import a sheet")
    player.press("Import")
    assert (player.me.name, player.me.xp) == ("Edith", 55)


def test_every_control_of_the_preview_is_reached_named_and_ringed(newcomer, disputed):
    assert list(faults_in(newcomer.window.workspace.areas[1], set())) == []
    assert newcomer.one(ChangesView) in focus.stops(newcomer.window)
