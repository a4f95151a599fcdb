import pytest

from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.systems.crowns.referee.journey.records import Area, Inscription


@pytest.fixture
def referee(newcomer):
    newcomer.new_campaign()
    newcomer.adventurer("Edith", "torches", "lockpicks")
    newcomer.go_to("Journey")
    return newcomer


def test_the_clock_is_set_in_place(referee):
    referee.press_on("Morning", "Winter")
    referee.fill("Watch of Morning, 6:00", "3")
    assert referee.box("Evening, 18:00")
    assert referee.controller.system.party.clock(referee.controller.campaign)[0] == "Winter 1 · watch 3 · turn 1"


def test_a_delve_with_a_light_a_lock_and_a_wandering_roll(referee):
    referee.press_on("Morning", "Dungeon")
    assert "In the dark" in referee.words()
    referee.press("Light")
    referee.choose("Edith")
    referee.press("+ Add an obstacle")
    referee.choose("Locked door")
    referee.press_on("Locked door", "Pick")
    referee.rolled("4")
    assert referee.controller.campaign.in_order(Obstacle)[0].cleared
    referee.press("Search")
    referee.rolled("15")
    assert "Edith · Searching: learns nothing" in referee.words()
    for _ in range(3):
        referee.press("Next turn")
    referee.rolled("5")
    assert "omen" in referee.toast


def test_a_journey_is_stopped_by_an_encounter(referee):
    referee.press_on("Morning", "Wilderness")
    referee.rolled("3 4", "6", "2")
    assert "An encounter in 2 hours" in referee.words()
    referee.press("Travel a watch")
    referee.press("Travel 6 miles")
    referee.rolled("1")
    assert "tinker" in referee.toast
    assert referee.box("Morning, 8:00")
    referee.press("+ Add an area")
    assert len(referee.controller.campaign.in_order(Area)) == 2


def test_an_ancient_text_remembers_who_failed(referee):
    referee.press("Language")
    referee.press("+ Add a text")
    referee.press_on("Ancient text", "Read")
    referee.rolled("17")
    assert referee.controller.campaign.in_order(Inscription)[0].failed_by
    assert "Tried, and failed" in referee.words()
