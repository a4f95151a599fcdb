import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.item import Card, Place
from crowns_ui.screens.inventory import selection
from tests.ui.player import LEFT, settle

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
LOOT = ("Bell", "Idol", "Mask")


@pytest.fixture(params=["crowns", "crowns2", "odd"])
def finder(newcomer, request):
    """Edith is in front. She and Godric have nothing, and the loot lies on the ground."""
    newcomer.new_campaign(request.param)
    act = newcomer.controller.act
    for name in ("Godric", "Edith"):
        act(newcomer.controller.system.creation.blank_adventurer)
        act(intent(characters.rename, newcomer.me.id, name))
    for name in LOOT:
        act(intent(tiles.add, Card(name=name, dots=0), newcomer.me.id, Place()))
    settle()
    return newcomer


def click_with(player, modifier, name):
    QTest.mouseClick(player.window.windowHandle(), LEFT, modifier, player.tile(name))
    settle()


def selected(player):
    return sorted(item.name for item in selection.selected(player.window))


def carriers(player, names=LOOT):
    found = (player.controller.campaign.carrier(player.item(name).place) for name in names)
    return [one.name if one else "" for one in found]


def test_ctrl_clicked_tiles_are_dragged_onto_a_name_in_one_step(finder):
    for name in (*LOOT, "Idol"):
        click_with(finder, CTRL, name)
    finder.hold(finder.tile("Mask"))
    finder.move(finder.roster("Godric"))
    assert finder.overlay.count == 2
    finder.let_go()
    assert carriers(finder) == ["Godric", "", "Godric"]
    finder.keys("Ctrl+Z")
    assert carriers(finder) == ["", "", ""]


def test_a_shift_clicked_run_is_dragged_into_a_zone_and_dropped_from_its_menu(finder):
    click_with(finder, CTRL, "Bell")
    click_with(finder, SHIFT, "Mask")
    zone = finder.controller.sheet(finder.me.id).zones[-1].id
    finder.drag(finder.tile("Bell"), finder.slot(zone) - QPoint(0, 20))
    assert [finder.where(name)[0] for name in LOOT] == [zone] * 3
    assert selected(finder) == []
    for name in LOOT[:2]:
        click_with(finder, CTRL, name)
    finder.click(finder.tile("Bell"))
    finder.choose("Put these 2 on the ground")
    assert carriers(finder) == ["", "", "Edith"]


def test_a_rubber_band_selects_and_delete_removes_in_one_step(finder):
    ground = finder.zone("ground")
    finder.drag(finder.tile("Mask") + QPoint(ground.slot, 0), finder.tile("Idol"))
    assert selected(finder) == ["Idol", "Mask"]
    finder.keys("Del")
    assert [item.name for item in finder.controller.campaign.items.values()] == ["Bell"]
    finder.keys("Ctrl+Z")
    assert carriers(finder) == ["", "", ""]


def test_the_keyboard_selects_and_gives(finder):
    ground = finder.zone("ground")
    ground.put_cursor(ground.rects[0].center())
    finder.keys("Ctrl+A")
    assert selected(finder) == list(LOOT)
    finder.keys("Esc", "Shift+Right", "Right", "Shift+Space", "Left", "Shift+Space")
    assert selected(finder) == ["Bell", "Mask"]
    finder.keys("Return")
    finder.choose("Give these 2 to", "Godric")
    assert carriers(finder) == ["Godric", "", "Godric"]


def test_take_it_all_is_one_step_and_says_who_took_what(finder):
    finder.press("Take it all")
    assert carriers(finder) == ["Godric", "Edith", "Godric"]
    assert finder.log()[0] == "The party takes it all. Godric: Bell; Mask.\nEdith: Idol."
    finder.keys("Ctrl+Z")
    assert carriers(finder) == ["", "", ""]


def test_a_band_from_the_bare_paper_crosses_zones_and_passes_conditions_by(player):
    player.give(player.me.id, "wounded")
    hands = player.zone("hands")
    player.drag(hands.mapTo(player.window, QPoint(hands.width() + 6, -8)), player.slot("pack", 2, 1))
    assert selected(player) == ["Rope, 30 ft", "Torches"]
    click_with(player, CTRL, "Dagger")
    player.hold(player.tile("Dagger"))
    player.move(player.slot("worn"))
    assert player.overlay.reason == "“Worn” has no room for these 3 tiles, which take 4 slots."
    player.keys("Esc")
    player.let_go()
    player.keys("G")
    assert carriers(player, ("Dagger", "Rope, 30 ft", "Torches", "Wounded")) == ["", "", "", "Edith"]
