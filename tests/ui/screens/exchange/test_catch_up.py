import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from crowns_desktop.engine import roster
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.clock import DAY, HOUR
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.item import COINS, CONDITION, Card
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views import catching_up
from tests.ui.player import settle


def here():
    return QApplication.focusWidget().accessibleName()


def tab_to(player, name):
    for _ in range(80):
        if here() == name:
            return
        player.keys("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def write(player, name, text):
    tab_to(player, name)
    player.type(text, enter=False)


def begin(player):
    player.keys("Ctrl+K")
    player.type("catch up")


def records(campaign):
    return campaign.settings, dict(campaign.characters), dict(campaign.items)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_paper_evening_is_copied_by_keys_alone_and_undone_in_one_step(newcomer, system):
    player = newcomer
    player.window.new_campaign("The Barrow Road", system, sample=True)
    settle()
    controller = player.controller
    controller.act(intent(tiles.add, Card(name="Tallow", dots=3), controller.campaign.party()[0].id))
    before = controller.campaign
    first, second = before.party()[:2]
    sheet = controller.sheet(first.id)
    score, purse = sheet.stats[0], next(stat for stat in sheet.stats if stat.kind == "coins")
    shelves = catching_up.shelves(before, controller.system, first.id, sheet)
    held = [item for _, items in shelves for item in items if item.kind != COINS]
    worn = player.item("Tallow")
    lost = next(item for item in held if item.name != worn.name)

    begin(player)
    write(player, f"{first.name}: {score.label}", "+1")
    write(player, f"{first.name}: {sheet.health.label}", "-1")
    write(player, f"{first.name}: {purse.label}", "+7")
    for item in sorted((worn, lost), key=held.index):
        write(player, f"{first.name}: {item.name}", "x" if item is lost else str(worn.dots))
    write(player, f"{first.name}: Gained 1", "Zzyzx idol")
    write(player, f"{first.name}: Notes", "Owes the ferryman.")
    player.keys("PgDown")
    assert here().startswith(f"{second.name}: ")
    write(player, f"{second.name}: Notes", "Kept watch.")
    player.keys(*["PgDown"] * len(before.party()))
    write(player, "Time passed", "2 days 3 hours")
    assert f"was {purse.figure}" in player.words()
    assert controller.campaign is before
    player.keys("Ctrl+Return")

    after = controller.campaign
    now = controller.sheet(first.id)
    assert (now.stats[0].value, now.health.value) == (score.value + 1, sheet.health.value - 1)
    assert after.character(first.id).coins == first.coins + 7
    assert after.item(worn.id).spent and lost.id not in after.items
    assert player.item("Zzyzx idol").place.owner == first.id
    assert after.character(first.id).notes == f"{first.notes}\nOwes the ferryman.".strip()
    assert after.character(second.id).notes.endswith("Kept watch.")
    assert controller.system.minutes(after) - controller.system.minutes(before) == 2 * DAY + 3 * HOUR
    assert player.front == "Overview"
    assert controller.session.file.to_undo.name == "catch up from paper"
    assert player.log()[0].startswith(f"Caught up from paper. {first.name}, {second.name}. After 2 days, 3 hours")
    player.keys("Ctrl+Z")
    assert records(controller.campaign) == records(before)


def test_tab_follows_the_printed_sheet_and_leaves_out_the_absent(player):
    player.controller.act(intent(roster.set_absent, player.character("Godric").id, True))
    player.go_to("Overview")
    player.press("Catch up")
    order = []
    while here() != "Time passed":
        order.append(here().removeprefix("Edith: "))
        player.keys("Tab")
    numbers, supplies = ["xp", "COR", "SEN", "VIT", "WIL", "Resolve", "Purse"], ["Matches", "Rations", "Bedroll"]
    assert order == [*numbers, "Dagger", "Rope, 30 ft", "Torches", *supplies, "Gained 1", "Notes"]
    assert "Absent, and left out: Godric" in player.words()
    assert "Catch up" not in player.screens()


def test_a_wrong_entry_is_named_in_place_and_loses_nothing(player):
    before = player.controller.campaign
    begin(player)
    write(player, "Godric: xp", "+340")
    write(player, "Godric: Purse", "lots")
    assert "not a whole number" not in player.words()
    write(player, "Godric: Rations", "7")
    player.keys("Ctrl+Return")
    assert "Purse: “lots” is not a whole number" in player.words()
    assert "Rations: It has 3 dots" in player.words()
    assert here() == "Godric: Purse" and player.controller.campaign is before
    player.keys("Esc")
    write(player, "Godric: Rations", "2")
    player.keys("Ctrl+Return")
    godric = player.character("Godric")
    assert (godric.xp, godric.tracks["rations"].value) == (340, 2)


def test_names_are_forgiven_and_a_tile_written_on_another_sheet_is_handed_over(player):
    dagger = player.item("Dagger")
    begin(player)
    for number, name in enumerate(("wouned", "lantren", "dagger", "shield"), 1):
        write(player, f"Godric: Gained {number}", name)
    player.keys("Up")
    write(player, "Edith: Dagger", "x")
    assert "Dagger, from Edith" in player.words()
    player.keys("Ctrl+Return")
    godric = player.character("Godric").id
    assert {item.name for item in player.controller.campaign.items_of(godric)} == {
        "Wounded",
        "Lantern",
        "Dagger",
        "shield",
    }
    assert (player.item("Wounded").kind, player.item("Dagger").id) == (CONDITION, dagger.id)


def test_half_entered_work_outlasts_another_screen_and_the_window_and_counts_once(player):
    begin(player)
    write(player, "Godric: xp", "+340")
    player.go_to("Journal")
    begin(player)
    write(player, "Godric: Notes", "Found a door, 50% open")
    player.go_to("Journal")
    player.relaunch()
    assert "half entered" in player.toast
    begin(player)
    player.keys("Ctrl+Return")
    assert (player.character("Godric").xp, player.character("Godric").notes) == (340, "Found a door, 50% open")
    begin(player)
    player.relaunch()
    assert here() == "Godric: xp"
    player.keys("Ctrl+Return")
    assert "Nothing differs" in player.toast and player.character("Godric").xp == 340


def test_undo_on_the_page_takes_back_entries_and_not_the_campaign(player):
    before = player.controller.campaign
    begin(player)
    write(player, "Godric: xp", "+340")
    write(player, "Godric: Matches", "1")
    player.keys("Ctrl+Z")
    assert "1 change " in player.words()
    player.press("Start again")
    assert "No changes" in player.words()
    player.keys("Ctrl+Z")
    assert player.named("Godric: xp").text() == "+340"
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert "No changes" in player.words() and player.controller.campaign is before


def test_a_click_marks_a_dot_and_a_click_on_a_name_strikes_the_tile_out(player):
    begin(player)
    torches, rope = player.named("Edith: Torches"), player.named("Edith: Rope, 30 ft")
    player.click(rope)
    player.click(torches.mapTo(player.window, torches.dot_rects()[1].center()))
    player.click(rope.mapTo(player.window, QPoint(40, 8)))
    player.press("Catch up")
    held = {item.name: item.marked for item in player.controller.campaign.items_of(player.character("Edith").id)}
    assert held == {"Dagger": 0, "Torches": 2}
