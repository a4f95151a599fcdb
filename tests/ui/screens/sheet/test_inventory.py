import pytest

from crowns_desktop.engine.actions import intent
from crowns_desktop.systems.crowns.catalog import card


def test_a_dragged_tile_keeps_its_dots(player):
    player.click(player.dot("Dagger", 1))
    player.drag(player.tile("Dagger"), player.slot("worn", 0, 1))
    assert player.where("Dagger") == ("worn", 0, 1)
    assert player.item("Dagger").marked == 2


def test_clicking_a_marked_dot_clears_it(player):
    player.click(player.dot("Torches", 0))
    player.click(player.dot("Torches", 0))
    assert player.item("Torches").marked == 0


def test_only_legal_slots_light_up(player):
    player.give(player.me.id, "wounded")
    wound, free, name = player.tile("Wounded"), player.slot("pack", 2, 1), player.roster("Godric")
    player.hold(player.tile("Dagger"))
    lit = [any(rect.contains(point) for rect in player.overlay.legal) for point in (wound, free, name)]
    assert lit == [False, True, True]
    player.let_go()
    assert player.overlay is None


@pytest.mark.parametrize("turn", [lambda player: player.keys("R"), lambda player: player.right_click()])
def test_a_carried_tile_turns(player, turn):
    player.hold(player.tile("Rope, 30 ft"))
    player.move(player.slot("pack", 1, 0))
    turn(player)
    assert player.overlay.ghost.height() == 2 * player.overlay.ghost.width()
    player.let_go()
    assert player.item("Rope, 30 ft").cells() == {(1, 0), (1, 1)}


def test_a_long_tile_turns_by_itself_where_it_fits_only_one_way(player):
    player.drag(player.tile("Rope, 30 ft"), player.slot("worn", 0, 1))
    assert player.where("Rope, 30 ft") == ("worn", 0, 0)


def test_escape_puts_the_tile_back_and_writes_nothing(player):
    before = player.controller.session.file.to_undo
    player.hold(player.tile("Dagger"))
    player.move(player.slot("worn"))
    player.keys("Esc")
    player.let_go()
    assert player.where("Dagger") == ("hands", 0, 0)
    assert player.controller.session.file.to_undo == before


def test_dropping_on_a_tile_swaps(player):
    player.drag(player.tile("Dagger"), player.tile("Torches"))
    assert (player.where("Dagger"), player.where("Torches")) == (("pack", 2, 0), ("hands", 0, 0))


def test_a_refused_drop_says_why_before_and_after(player):
    player.give(player.me.id, "wounded")
    player.hold(player.tile("Wounded"))
    player.move(player.slot("worn"))
    assert "stays in the pack" in player.overlay.reason
    player.let_go()
    assert "stays in the pack" in player.toast
    assert player.where("Wounded")[0] == "pack"


def test_a_tile_goes_to_the_ground_and_on_to_another_character(player):
    player.drag(player.tile("Dagger"), player.ground())
    assert player.item("Dagger").place.owner is None
    player.drag(player.tile("Dagger"), player.roster("Godric"))
    assert player.item("Dagger").place.owner == player.character("Godric").id
    assert player.me.name == "Edith"


def test_saddlebags_open_slots_on_a_horse(player):
    player.controller.act(intent(player.controller.system.add_card, card("horse"), player.me.id))
    player.give(player.me.id, "saddlebags")
    horse = player.character("Bramble").id
    player.drag(player.tile("Saddlebags"), player.slot("worn", owner=horse))
    player.hold(player.tile("Torches"))
    player.move(player.slot("pack", 2, 1, owner=horse))
    player.let_go()
    assert (player.item("Torches").place.owner, player.where("Torches")) == (horse, ("pack", 2, 1))
    player.click(player.roster("Bramble"))
    assert [len(view.rows.rows) for view in (player.zone("worn"), player.zone("pack"))] == [1, 1]


def test_the_keyboard_moves_turns_and_marks(player):
    player.zone("hands").setFocus()
    player.keys("Right", "Right", "Space", "R", "Right", "Space")
    assert player.item("Rope, 30 ft").cells() == {(1, 0), (1, 1)}
    player.keys("2", "G")
    assert (player.item("Rope, 30 ft").marked, player.where("Rope, 30 ft")[0]) == (2, "ground")


def test_the_keyboard_carries_a_tile_to_the_roster(player):
    player.zone("hands").setFocus()
    player.keys("Space", "Left", "Up", "Return")
    assert player.item("Dagger").place.owner == player.character("Godric").id


def test_escape_ends_a_keyboard_carry(player):
    player.zone("hands").setFocus()
    player.keys("Space", "Right", "Esc")
    assert (player.overlay, player.where("Dagger")) == (None, ("hands", 0, 0))


def test_a_tiles_menu_gives_it_away(player):
    player.click(player.tile("Torches"))
    player.choose("Give to", "Godric")
    assert player.item("Torches").place.owner == player.character("Godric").id


def test_coins_past_the_purse_become_a_tile_that_carries_them(player):
    player.click(player.stat("Purse"))
    player.type("250")
    player.drag(player.tile("Crowns"), player.roster("Godric"))
    assert (player.me.coins, player.character("Godric").coins) == (100, 150)


def test_the_catalog_fills_the_slot_that_was_clicked(player):
    player.click(player.slot("pack", 2, 1))
    player.type("HEALING POTION")
    assert player.where("Healing") == ("pack", 2, 1)


def test_shift_enter_makes_a_tile_to_edit(player):
    player.press("+ Add an item")
    player.type("Zzyzx key", enter=False)
    player.keys("Shift+Return")
    player.fill("Price", "1 200c")
    assert player.item("Zzyzx key").price == 1200


def test_a_condition_in_a_full_pack_asks_what_to_drop(player):
    player.give(player.me.id, "chalk", "lard", "net")
    player.keys("Ctrl+I")
    player.type("wounded")
    assert "pack is full" in player.words()
    player.pick("Lard")
    assert (player.where("Lard")[0], player.where("Wounded")) == ("ground", ("pack", 1, 1))


def test_a_tile_is_renamed_and_its_text_kept_as_typed(player):
    player.click(player.tile("Dagger"))
    player.choose("Rename or edit")
    player.type("<b>Sting</b> & co")
    player.click(player.named("Text"))
    player.keys("Ctrl+A")
    player.type("<i>Glows</i>", enter=False)
    player.press("Done")
    assert player.item("<b>Sting</b> & co").text == "<i>Glows</i>"
    tip = player.zone("hands").rows.tip(player.zone("hands").rows.rows[0])
    assert "&lt;b&gt;Sting&lt;/b&gt; &amp; co" in tip
