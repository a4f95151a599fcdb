import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import followers
from crowns_ui.screens.store.wares import WaresView
from crowns_ui.widgets.scrolling import scroll_area_of


def wares(player):
    return player.one(WaresView).rows.rows


def test_the_market_narrows_to_a_category_and_fills_the_slots_beside_it(player):
    player.controller.act(intent(characters.set_coins, player.me.id, 100))
    player.go_to("Market")
    player.press("Lights")
    assert [ware.name for ware in wares(player)] == [card.name for card in catalog.groups()["lights"]]
    player.offer("Buy", on="Lantern")
    place = player.item("Lantern").place
    assert "Lantern" in [row.face.title for row in player.zone(place.zone).rows.rows]
    player.drag(player.tile("Lantern"), player.slot("hands", 0, 1))
    assert player.where("Lantern") == ("hands", 0, 1)
    player.fill("Search the market", "shield")
    assert "Shield" in [ware.name for ware in wares(player)]
    player.click(player.roster("Godric"))
    assert player.zone("pack").rows.rows == []


@pytest.mark.parametrize("category", ["All", "Within reach"])
def test_the_feats_stay_still_when_one_is_learned_and_mark_it(player, category):
    player.controller.act(intent(characters.set_xp, player.me.id, 900))
    player.go_to("Feats")
    player.press(category)
    view = player.one(WaresView)
    bar = scroll_area_of(view).verticalScrollBar()
    reachable = [ware for ware in wares(player) if "within-reach" in ware.categories]
    feat = [ware for ware in reachable if ware.longest[0] != ware.name][-1]
    player.at(view, view.rect_of(feat))
    before = [ware.key for ware in wares(player)], list(view.rects), bar.value()
    assert bar.value() > 0
    player.offer("Learn", on=feat.name)
    assert (bar.value(), [ware.key for ware in wares(player)], view.rects) == (before[2], *before[:2])
    assert [(ware.key, ware.mark[:4]) for ware in wares(player) if ware.mark] == [(feat.key, "1 of")]
    player.press("Known")
    assert [ware.key for ware in wares(player)] == [feat.key]


def test_a_hirelings_kit_is_not_sold_even_once_it_has_changed_hands(player):
    def hire(play):
        play.name = "hire"
        yield from followers.recruit(play, player.me.id, "knight")

    player.controller.act(hire, leave_to_chance(player.controller.session.chance))
    player.drag(player.tile("Heavy armor"), player.slot("worn"))
    assert player.item("Heavy armor").place.owner == player.me.id
    player.go_to("Market")
    player.press("Sell")
    player.offer("Not for sale", on="Heavy armor")
    assert ("own kit" in player.toast, player.me.coins) == (True, 0)


def test_the_odd_shop_follows_the_equipment_table_and_its_prices_can_be_changed(newcomer):
    player = newcomer
    player.new_campaign("odd")
    act = player.controller.act
    act(player.controller.system.creation.blank_adventurer)
    act(intent(characters.set_coins, player.me.id, 70))
    act(intent(chart_edits.set_cell, "equipment", 0, "1", "Harpoon (d8)"))
    player.go_to("Shop")
    assert "this app’s defaults" in player.words()
    player.press("Weapons")
    player.offer("Buy", on="Musket")
    assert (player.me.coins, [row.face.title for row in player.zone("ready").rows.rows]) == (30, ["Musket"])
    player.offer("Price", on="Harpoon, 15s")
    player.set_number("Schillings", 31)
    player.press("Set it")
    player.offer("Buy", on="Harpoon, 31s")
    assert "costs 31 Schillings" in player.toast
    player.press("Sell")
    player.offer("Sell", on="Musket, 20s")
    assert (player.me.coins, player.zone("ready").rows.rows) == (50, [])
    player.go_to("Tables")
    player.press("Prices")
    assert "Changed for this campaign" in player.words()
