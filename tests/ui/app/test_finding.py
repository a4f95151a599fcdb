"""Ctrl+K, and the keys of the commonest actions."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QListView

from crowns_desktop.engine import characters, journal_edits, record_edits, roster
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.item import Card, Place
from crowns_desktop.model.journal import Note, own_notes
from crowns_desktop.model.maps import Site
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.gear import enchanting
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.referee.factions.records import Faction
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views import findable
from crowns_ui.app.finding.palette import Palette
from crowns_ui.app.help.manual.reader import PageView
from crowns_ui.screens.library.editor import CardEditor
from crowns_ui.screens.store.wares import WaresView
from crowns_ui.screens.world.editor import MapEditor
from crowns_ui.widgets.spotlight import Spotlight
from tests.ui.player import settle


def is_open(player):
    return any(one.isVisible() for one in player.window.findChildren(Palette))


def look_for(player, words):
    if not is_open(player):
        player.keys("Ctrl+K")
    player.keys("Ctrl+A")
    player.type(words, enter=False)
    return [(one.sort, one.name) for one in player.window.findChild(Palette).results.rows]


def go(player, words, sort):
    """With the arrows, to the first of its sort."""
    sorts = [one for one, _ in look_for(player, words)]
    player.keys(*["Down"] * sorts.index(sort), "Return")
    assert not is_open(player)


def ringed(player):
    """The widget that the latest ring is on, which is in sight."""
    ring = player.window.findChildren(Spotlight)[-1]
    assert not ring.visibleRegion().isEmpty()
    return ring.parentWidget()


def write_note(player, title, text):
    player.controller.act(intent(journal_edits.add_note, date(2026, 1, 1)))
    note = own_notes(player.controller.campaign)[-1]
    player.controller.act(record_edits.setting(note, "title", title))
    player.controller.act(record_edits.setting(note, "text", text))


def add(player, kind, **fields):
    def rule(play):
        play.name = "set the scene"
        play.add(kind, **fields)

    player.controller.act(rule)


@pytest.fixture(params=SYSTEMS)
def anywhere(newcomer, request):
    """Łucja carries a humming key, and Odo is in front."""
    newcomer.new_campaign(request.param)
    controller = newcomer.controller
    controller.act(controller.system.creation.blank_adventurer)
    controller.act(intent(characters.rename, newcomer.me.id, "Łucja"))
    controller.act(intent(tiles.add, Card(name="Humming key"), newcomer.me.id))
    controller.act(controller.system.creation.roll_adventurer, leave_to_chance(controller.session.chance))
    controller.act(intent(characters.rename, newcomer.me.id, "Odo"))
    settle()
    return newcomer


def test_it_goes_to_a_character_a_tile_a_note_a_screen_and_a_rule(anywhere):
    player = anywhere
    write_note(player, "The ferry", "The password is nightjar.")
    go(player, "nightjra", "Note")
    assert player.front == "Journal" and ringed(player).box.title == "The ferry"
    go(player, "humm", "Tile")
    view = ringed(player).parentWidget()
    assert (player.front, player.me.name) == ("Sheet", "Łucja")
    assert view.hasFocus() and view.row_at(view.cursor_rect().center()).item.name == "Humming key"
    go(player, "library", "Screen")
    assert player.front == "Library"
    go(player, "odo", "Character")
    assert (player.front, player.me.name) == ("Sheet", "Odo")
    go(player, "lucja", "Character")
    assert player.me.name == "Łucja"

    *_, entries = player.controller.system.views.reference(player.controller.campaign).values()
    go(player, entries[-1].name.encode("ascii", "replace").decode(), "Rule")
    assert player.named("Rules").rows.words(player.named("Rules").rows.rows[0]).startswith(entries[-1].name)
    *_, rule = player.controller.system.content.house_rules().values()
    go(player, f"{rule.group} {rule.label}".encode("ascii", "replace").decode(), "House rule")
    assert ringed(player).accessibleName() == f"{rule.group}: {rule.label}"


def test_an_effect_is_added_from_any_screen(anywhere):
    anywhere.go_to("Journal")
    go(anywhere, "effect", "Command")
    anywhere.type("Cursed, -1 damage until dawn")
    assert (anywhere.front, [effect.name for effect in anywhere.me.effects]) == ("Sheet", ["Cursed"])


def test_damage_attack_and_rest_have_keys(anywhere):
    player = anywhere
    player.go_to("Journal")
    for keys, key in (("Ctrl+Shift+D", "damage"), ("Ctrl+Shift+E", "rest"), ("Ctrl+Shift+A", "attack")):
        controller = player.controller
        actions = findable.actions_of(controller.system, controller.campaign, player.me)
        first = next(one.goal for one in actions if one.goal.key == key)
        player.keys(keys)
        if is_open(player):
            player.keys("Return")
        assert controller.waiting.procedure.rule == first.rule
        player.keys("Esc")
        assert not controller.waiting


def test_it_runs_commands_and_actions_from_inside_a_field(player):
    player.click(player.named("XP"))
    player.type("+40", enter=False)
    go(player, "undo", "Command")
    assert player.me.xp == 0 and player.controller.session.file.to_redo.name == "change Edith’s xp"
    go(player, "attack dagger", "Action")
    assert "Edith" in player.controller.waiting.question.title


def test_the_pointer_opens_it_chooses_and_closes_it(player):
    player.press("Find anything")
    player.click(player.window.rect().bottomLeft() + QPoint(30, -30))
    assert not is_open(player)
    player.press("Find anything")
    look_for(player, "godric")
    found = player.window.findChild(Palette).findChild(QListView)
    player.click(found.viewport().mapTo(player.window, found.visualRect(found.model().index(0)).center()))
    assert player.me.name == "Godric" and not is_open(player)


def test_esc_gives_the_keyboard_back_and_enter_on_nothing_does_nothing(player):
    player.keys("Ctrl+D")
    field, campaign = QApplication.focusWidget(), player.controller.campaign
    assert look_for(player, "qqqq") == []
    player.keys("Return")
    assert is_open(player) and "Nothing has those words." in player.words()
    player.keys("Esc")
    assert QApplication.focusWidget() is field and player.controller.campaign is campaign


def test_it_goes_to_places_factions_cards_the_vault_and_the_manual(player):
    add(player, Site, name="Crow Tor", x=20, y=10, dice=(6,))
    add(player, Settlement, name="Ashby")
    add(player, Faction, name="The Grey Hand")
    go(player, "crow tor", "Place")
    assert player.controller.campaign.get(Site, player.one(MapEditor).selected).name == "Crow Tor"
    go(player, "ashby", "Place")
    assert (player.front, ringed(player).box.title) == ("Settlements", "Ashby")
    go(player, "gray hand", "Factions")
    assert (player.front, ringed(player).box.title) == ("Factions", "The Grey Hand")

    for name in ("Zither", "Aulos"):
        player.controller.act(intent(library.create, Card(name=name)))
    go(player, "zither", "Card")
    assert library.table(player.controller.campaign)[player.one(CardEditor).card_id].name == "Zither"
    go(player, "zither", "Add an item")
    player.keys("Return")
    assert player.item("Zither").place.owner == player.me.id

    def bank(play):
        play.name = "bank it"
        play.put(replace(player.item("Zither"), place=Place(zone="bank")))

    player.controller.act(bank)
    go(player, "zither", "Tile")
    assert player.front == "Market" and player.named("Search the market").text() == "Zither"
    assert [row.name for row in player.one(WaresView).rows.rows] == ["Zither"]

    go(player, "followers town", "Manual")
    page = player.window.findChild(PageView)
    assert page.isVisible() and page.toPlainText().startswith("In town") and page.verticalScrollBar().value() > 0


def test_a_player_finds_nothing_of_the_referees(player):
    add(player, Site, name="Nightjar Tor", x=20, y=10, dice=(6,))
    add(player, Faction, name="The Nightjars")
    add(player, Note, title="The nightjar is the traitor")
    assert len(look_for(player, "nightjar")) == 3
    assert ("Screen", "Factions") in look_for(player, "factions")
    player.controller.act(intent(roster.set_role, "player"))
    assert not is_open(player) and look_for(player, "nightjar") == []
    for words in ("factions", "rumors", "bestiary", "players window"):
        assert not {"Screen", "Command"} & {sort for sort, _ in look_for(player, words)}


def test_an_unidentified_tile_is_found_only_by_its_face(player):
    player.give(player.me.id, "grimoire-fireball")
    player.controller.act(intent(enchanting.conceal, player.item("Fireball").id))
    assert "Tile" not in {sort for sort, _ in look_for(player, "fireball")}
    assert "Action" not in {sort for sort, _ in look_for(player, "fireball")}
    title = player.controller.face(player.item("Fireball")).title
    assert ("Tile", title) in look_for(player, title)
