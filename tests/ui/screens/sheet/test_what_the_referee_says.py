"""Numbers typed as changes, characters copied from paper, followers added outright, and forgiving searches."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits, library
from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns.character import advancement
from crowns_desktop.systems.crowns.state import character_state
from crowns_desktop.systems.registry import SYSTEMS
from crowns_ui.screens.history.steps import StepsView


def level_due(player):
    return any(button.text() == "Level up" for button in player.all(QAbstractButton))


def blank_sheet(player, system="crowns"):
    player.new_campaign(system)
    player.press("Copy from paper")
    player.type("Ida")


@pytest.mark.parametrize("system", SYSTEMS)
def test_xp_takes_changes(newcomer, system):
    blank_sheet(newcomer, system)
    for typed, xp in (("+340", 340), ("- 30", 310), ("+1,000", 1310), ("1,310+5", 1315)):
        if system == "crowns2":
            newcomer.click(newcomer.stat("XP"))
            newcomer.type(typed)
        else:
            newcomer.fill("XP", typed)
        assert newcomer.me.xp == xp


@pytest.mark.parametrize("typed", [{"Level": "3", "XP": "1,740"}, {"XP": "1,740"}])
def test_a_level_3_character_is_copied_with_no_level_ups_or_prices_asked(newcomer, typed):
    player = newcomer
    blank_sheet(player)
    player.go_to("Feats")
    player.offer("Had it", on="Scavenger")
    player.go_to("Sheet")
    for name, text in typed.items():
        player.fill(name, text)
    assert (player.named("Level").text(), level_due(player)) == ("3", False)
    assert character_state(player.me).feats == {"scavenger": 1} and advancement.spendable(player.me) < 1740
    player.press("More")
    player.choose("Set the xp left")
    player.fill("Left to spend", "240")
    assert advancement.spendable(player.me) == 240
    player.fill("XP", "+1,260")
    player.press("Level up")
    assert player.controller.waiting.question.title == "Ida reaches level 4"


def test_a_rolled_adventurers_first_xp_is_gained_in_play(newcomer):
    newcomer.new_campaign()
    newcomer.keys("Ctrl+R")
    newcomer.fill("XP", "600")
    assert level_due(newcomer)


@pytest.mark.parametrize("system", ["crowns", "odd"])
def test_a_typed_level_is_copied_and_one_more_is_gained(newcomer, system):
    blank_sheet(newcomer, system)
    newcomer.fill("Level", "3")
    assert not level_due(newcomer)
    newcomer.fill("Level", "+1")
    assert level_due(newcomer)


@pytest.mark.parametrize("from_paper", [False, True])
def test_a_follower_is_simply_added(player, from_paper):
    edith = player.me
    player.press("More")
    player.choose("Add a follower")
    if from_paper:
        player.press("Copy from paper")
    player.pick("Man-at-arms")
    follower, campaign = player.me, player.controller.campaign
    assert (follower.leader, follower.role, player.controller.waiting) == (edith.id, "man-at-arms", None)
    assert campaign.character(edith.id) == edith and character_state(follower).wage > 0
    assert any(follower.attributes.values()) == bool(campaign.items_of(follower.id)) == (not from_paper)
    player.keys("Ctrl+Z")
    assert not player.controller.campaign.followers_of(edith.id)


def test_a_questions_number_takes_a_change_unless_it_may_be_negative(player):
    player.press("More")
    player.choose("Add a follower")
    player.pick("Knight")
    wage = character_state(player.me).wage
    player.press("Service")
    player.choose("Change wage")
    player.set_number("Wage a day", "+10")
    player.keys("Tab")
    assert player.named("Wage a day").text() == str(wage + 10)
    player.fill("Wage a day", "-3")
    assert character_state(player.me).wage == wage + 7

    player.keys("Ctrl+K")
    player.type("cor save modifier")
    for typed in ("+2", "-3"):
        player.set_number("Modifier", typed)
        player.keys("Tab")
    assert player.named("Modifier").text() == "-3"


def test_a_cards_price_and_a_tables_cell_take_changes(newcomer):
    newcomer.new_campaign()
    controller = newcomer.controller
    controller.act(intent(library.create, Card(name="Zither", price=100)))
    newcomer.go_to("Library")
    newcomer.fill("Price", "-30")
    assert library.cards(controller.campaign)[0].price == 70
    newcomer.new_campaign("odd")
    controller = newcomer.controller
    chart = controller.system.content.charts()["advancements"]
    controller.act(intent(chart_edits.set_cell, chart.key, 0, "level", "+2"))
    assert int(chart.rows(controller.campaign)[0]["level"]) == int(chart.defaults[0]["level"]) + 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_catalog_sorts_and_finds_accents_and_enter_makes_nothing_by_accident(newcomer, system):
    player, names = newcomer, ["Awl", "Écu of tin", "Fife", "Łuk", "Zinc cup"]
    blank_sheet(player, system)
    for name in reversed(names):
        player.controller.act(intent(library.create, Card(name=name)))
    player.keys("Ctrl+I")
    assert [row.card.name for row in player.named("Catalog").model().rows[:5]] == names
    player.type("luk")
    player.type("qqqq")
    assert [item.name for item in player.controller.campaign.items.values()] == ["Łuk"]
    player.keys("Shift+Return")
    assert player.item("qqqq")


def test_the_history_forgives_accents_and_spelling(player):
    def polish(play):
        play.name = "polish"
        play.log("Łucja polishes her armor")

    player.controller.act(polish)
    player.go_to("History")
    player.fill("Search the history", "lucja armour")
    steps = player.one(StepsView).model()
    assert steps.rowCount() == 1 and "Łucja polishes her armor" in steps.index(0).data()
