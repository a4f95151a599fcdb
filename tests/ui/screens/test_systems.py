import pytest

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits
from crowns_desktop.systems.crowns2.tables import SHOOTING, WEAPON_USE_LABELS
from crowns_desktop.systems.registry import SYSTEMS
from crowns_ui.screens.charts.grid import ChartGrid


def start(player, system):
    player.pick(SYSTEMS[system].name)
    player.press("New campaign")
    player.controller.session.chance.seed(2)
    player.press("Roll an adventurer")


def cell(player, row, column):
    grid = player.one(ChartGrid)
    rect = grid.visualRect(grid.model().index(row, column))
    return grid.viewport().mapTo(player.window, rect.center())


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_game_is_picked_rolled_played_and_printed(newcomer, system, qtbot):
    start(newcomer, system)
    assert newcomer.controller.campaign.settings.system == system
    newcomer.click(newcomer.stat(next(iter(newcomer.me.attributes))))
    newcomer.rolled(1)
    assert newcomer.controller.session.file.log()[0].dice == (1,)

    weapon = next(item for item in newcomer.controller.campaign.items_of(newcomer.me.id) if item.kind == "weapon")
    newcomer.click(newcomer.badge(weapon.name))
    assert weapon.damage in newcomer.words()
    newcomer.keys("Esc")
    newcomer.drag(newcomer.tile(weapon.name), newcomer.ground())
    newcomer.relaunch()
    newcomer.keys("Ctrl+Z")
    assert newcomer.item(weapon.name) == weapon

    newcomer.press("House rules")
    assert "default" in newcomer.words()
    newcomer.keys("Ctrl+P")
    qtbot.waitUntil(lambda: bool(newcomer.window.workspace.print_screen.pdf), timeout=60_000)


def test_the_second_edition_says_what_its_text_lacks(newcomer):
    newcomer.pick("Crowns 2e")
    newcomer.press("New campaign")
    assert SYSTEMS["crowns2"].notice in newcomer.words()


def test_a_table_is_typed_in_once_and_carried_to_another_campaign(newcomer):
    start(newcomer, "crowns2")
    first = newcomer.controller.session.file.path
    newcomer.press("Tables")
    newcomer.press("Weapons")
    assert "This app’s defaults" in newcomer.words()
    newcomer.press("+ Add a row")
    newcomer.type("War pick")
    newcomer.press("Spells")
    newcomer.press("+ Add a row")
    newcomer.type("Mending")
    assert "Changed for this campaign" in newcomer.words()

    newcomer.keys("Ctrl+N")
    start(newcomer, "crowns2")
    newcomer.press("Tables")
    newcomer.will_choose_file(first)
    newcomer.press("Copy from another campaign")
    newcomer.keys("Ctrl+I")
    newcomer.type("war pick")
    newcomer.type("mending")
    assert newcomer.item("War pick").kind == "weapon"
    assert any(item.name.startswith("Mending") for item in newcomer.controller.campaign.items.values())


def test_a_cell_is_edited_where_it_stands_and_undone(newcomer):
    start(newcomer, "odd")
    newcomer.press("Tables")
    before = newcomer.one(ChartGrid).model().index(0, 1).data()
    newcomer.click(cell(newcomer, 0, 1))
    newcomer.type("harpoon (D10); 2 Flares")
    assert newcomer.one(ChartGrid).model().index(0, 1).data().startswith("harpoon")
    newcomer.keys("Ctrl+Z")
    assert newcomer.one(ChartGrid).model().index(0, 1).data() == before


def test_a_change_typed_on_an_odd_score_is_damage(newcomer):
    start(newcomer, "odd")
    full = newcomer.me.attributes["Strength"]
    newcomer.click(newcomer.pencil("Strength"))
    newcomer.type("-2")
    strength = newcomer.controller.sheet(newcomer.me.id).stats[0]
    assert (strength.value, strength.maximum) == (full - 2, full)


def test_a_refused_cell_keeps_what_was_typed(newcomer):
    start(newcomer, "odd")
    newcomer.press("Tables")
    newcomer.click(cell(newcomer, 0, 1))
    newcomer.type("Rifle (d8")
    assert "bracket" in newcomer.toast
    newcomer.type(")")
    assert newcomer.one(ChartGrid).model().index(0, 1).data() == "Rifle (d8)"


def test_a_pick_shows_its_label_and_stores_its_key(newcomer, monkeypatch):
    monkeypatch.setitem(WEAPON_USE_LABELS, SHOOTING, "From afar")
    start(newcomer, "crowns2")
    newcomer.press("Tables")
    newcomer.press("Weapons")
    newcomer.click(cell(newcomer, 0, 3))
    newcomer.keys("Down")
    model = newcomer.one(ChartGrid).model()
    assert (model.index(0, 3).data(), model.rows[0]["use"]) == ("From afar", "Shooting")


def test_a_seekers_background_titles_and_xp_are_filled_in(newcomer):
    start(newcomer, "crowns2")
    newcomer.fill("Background", "Ferrywoman")
    newcomer.fill("Titles", "Warden")
    for typed in ("40", "+300"):
        newcomer.click(newcomer.stat("XP"))
        newcomer.keys("Ctrl+A")
        newcomer.type(typed)
    assert (newcomer.me.background, newcomer.me.details["titles"], newcomer.me.xp) == ("Ferrywoman", "Warden", 340)
    faces = [newcomer.controller.face(item) for item in newcomer.controller.campaign.items_of(newcomer.me.id)]
    assert f"{newcomer.words()} {faces}".count("(default)") == 1


@pytest.mark.parametrize("system", ["crowns2", "odd"])
def test_a_name_typed_into_the_table_is_rolled(newcomer, system):
    start(newcomer, system)
    newcomer.press("Tables")
    newcomer.press("Names")
    newcomer.press("+ Add a row")
    newcomer.type("Zofia")
    for _ in newcomer.controller.system.content.charts()["names"].defaults:
        newcomer.controller.act(intent(chart_edits.remove_row, "names", 0))
    newcomer.keys("Ctrl+R")
    assert newcomer.me.name == "Zofia"
