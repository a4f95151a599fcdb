import pytest

from crowns_desktop.engine.actions import intent
from crowns_desktop.systems.crowns.character import advancement
from crowns_desktop.systems.crowns.gear import enchanting
from crowns_ui.screens.sheet.stats import StatsView
from crowns_ui.screens.store.wares import WaresView
from crowns_ui.widgets.lists.entries import EntriesView


def test_the_odds_follow_each_modifier_before_the_roll(player):
    player.click(player.stat("SEN"))
    assert "50%" in player.words()
    player.press("Darkness")
    assert "25%" in player.words()
    player.set_number("Modifier", "+2")
    assert "35%" in player.words()
    player.rolled(7)
    assert player.log()[0].startswith("Edith saves SEN. Succeeds against 7")


def test_a_wrong_number_holds_the_question_until_it_is_put_right(player):
    player.offer("Take damage")
    player.type("4x")
    assert "not a whole number" in player.words()
    assert player.me.tracks["resolve"].value == 6
    player.keys("Backspace", "Return")
    assert player.me.tracks["resolve"].value == 2


def test_automatic_dice_make_a_save_one_click_and_are_remembered(player):
    player.press("Roll for me")
    player.relaunch()
    player.click(player.stat("VIT"))
    assert player.controller.waiting is None
    assert player.log()[0].startswith("Edith saves VIT")


def test_the_pencil_changes_a_score_instead_of_rolling_it(player):
    player.click(player.pencil("WIL"))
    player.type("+2")
    assert (player.me.attributes["WIL"], player.controller.waiting) == (12, None)


def test_an_edit_under_a_waiting_question_changes_its_odds(player):
    player.give(player.me.id, "shield")
    player.press("Defend")
    player.type("7")
    assert "60%" in player.words()
    player.drag(player.tile("Shield"), player.slot("pack", 0, 1))
    assert "50%" in player.words()


def test_cancelling_halfway_through_damage_leaves_no_trace(player):
    before = player.me, player.log()
    player.offer("Take damage")
    player.type("9")
    player.rolled(20)
    player.keys("Esc")
    assert (player.me, player.log()) == before


def test_a_situational_feat_is_a_toggle_on_its_roll(player):
    player.controller.act(intent(advancement.learn, player.me.id, "crusader", True))
    player.click(player.badge("Dagger"))
    player.press("Unholy foe")
    assert "+1 Crusader" in player.words()


@pytest.mark.parametrize(("typed", "title"), [("D20", "Rolled d20"), ("2d6 + 1", "Rolled 2d6 + 1")])
def test_the_dice_box_rolls_at_once(player, typed, title):
    player.keys("Ctrl+D")
    player.type(typed)
    assert player.log()[0].startswith(title)


def test_the_dice_box_states_its_limit(player):
    player.fill("Roll anything", "5000d6")
    assert "100 dice" in player.toast


def test_a_torch_burns_by_the_clock(player):
    player.click(player.tile("Torches"))
    player.choose("Light it")
    player.keys("Ctrl+T")
    assert player.controller.system.views.face(player.item("Torches")).caption == "Lit · 5 turns"
    player.click(player.named("Clock"))
    player.choose("An hour")
    assert "goes out" in player.toast
    assert (player.item("Torches").marked, player.me.tracks["matches"].value) == (1, 1)


def test_a_potions_effect_shows_on_the_sheet_and_in_the_odds(player):
    player.give(player.me.id, "potion-focus")
    player.click(player.tile("Focus"))
    player.choose("Drink a dose")
    player.click(player.stat("SEN"))
    assert "75%" in player.words()
    player.offer("End it now")
    assert "50%" in player.words()


def test_an_unidentified_grimoire_keeps_its_secret_from_the_editor(player):
    player.give(player.me.id, "grimoire-fear")
    player.controller.act(intent(enchanting.conceal, player.item("Fear").id))
    player.click(player.tile("Fear"))
    player.choose("Rename or edit")
    assert "give it away" in player.toast


def test_a_sack_opens_swells_and_shuts(player):
    player.drag(player.tile("Rope, 30 ft"), player.ground())
    player.give(player.me.id, "sack")
    sack = player.item("Sack").id
    player.drag(player.tile("Dagger"), player.slot("contents", 1, 1, owner=sack))
    assert (player.item("Dagger").place.owner, player.item("Sack").slots) == (sack, 4)
    player.click(player.tile("Sack"))
    player.choose("Shut")
    with pytest.raises(ValueError, match="not enough values"):
        player.zone("contents", sack)


def test_the_catalog_buys_into_the_slot_that_was_clicked(player):
    player.click(player.stat("Purse"))
    player.type("20")
    player.click(player.slot("pack", 2, 1))
    player.press("Buy")
    player.type("net")
    assert (player.where("Net"), player.me.coins) == (("pack", 2, 1), 8)
    player.type("net")
    assert "costs 12 crowns" in player.toast


def test_the_market_sells_repairs_and_banks(player):
    player.click(player.dot("Dagger", 0))
    player.press("Market")
    player.press("Sell")
    player.offer("Sell", on="Rope")
    player.press("Repair")
    player.offer("Repair a dot")
    assert (player.me.coins, player.item("Dagger").marked, player.one(WaresView).rows.rows) == (11, 0, [])
    player.press("Bank")
    player.offer("Deposit", on="Edith")
    player.type("5")
    assert "6 in the purse · 5 in the bank" in player.words()


def test_the_purses_menu_hands_coins_over(player):
    player.click(player.stat("Purse"))
    player.type("30")
    player.click(player.pencil("Purse"))
    player.choose("Hand crowns")
    player.type("12")
    assert (player.me.coins, player.character("Godric").coins) == (18, 12)


def test_shrinking_the_pack_by_house_rule_puts_tiles_on_the_ground(player):
    player.press("House rules")
    player.fill("An adventurer’s slots: Pack, down", "1")
    player.fill("An adventurer’s slots: Pack, across", "2")
    assert player.where("Torches")[0] == "ground"
    player.press("Reset")
    player.press("Sheet")
    assert (player.zone("pack").zone.columns, player.zone("pack").zone.rows) == (2, 2)


def test_the_reference_is_one_key_away(player):
    player.keys("Shift+F1")
    player.type("bloodied", enter=False)
    assert player.one(EntriesView).rows.rows[0].name == "Bloodied"
    player.keys("Esc")
    assert not player.all(EntriesView)


def test_an_enter_too_many_does_nothing(player):
    player.click(player.stat("SEN"))
    player.keys("Return")
    rolled = player.log()
    player.keys("Return", "Space", "Return")
    assert player.log() == rolled
    assert rolled[0].startswith("Edith saves SEN")


def test_another_question_does_not_throw_away_dice_already_rolled(player):
    player.offer("Take damage")
    player.type("9")
    player.rolled(20)
    waiting = player.controller.waiting.question
    player.click(player.stat("COR"))
    assert "Finish" in player.toast
    assert player.controller.waiting.question == waiting


def test_a_roll_is_seen_while_the_reference_covers_the_log(player):
    player.keys("Shift+F1")
    player.click(player.stat("COR"))
    player.rolled(4)
    assert player.toast.startswith("Edith saves COR: 4. Succeeds")


def test_the_keyboard_keeps_its_option_in_sight_in_a_long_question(player):
    player.press("Treasure")
    player.choose("Find treasure")
    player.pick("An unidentified magic item")
    player.keys("End")
    options = player.named("Options")
    assert options.viewport().visibleRegion().contains(options.rect_of(options.rows.rows[-1]).center())


def test_digits_typed_after_a_click_do_not_overwrite_the_box(player):
    player.press("Roll for me")
    player.click(player.stat("VIT"))
    player.keys("7")
    assert player.me.attributes["VIT"] == 10
    assert player.one(StatsView).state() != StatsView.State.EditingState
