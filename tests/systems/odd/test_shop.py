import pytest

from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.item import Card
from crowns_desktop.systems.odd import catalog, shop, tables
from tests.helpers import Game, refused


def stocked(game, name, damage="", dots=0):
    return next(one for one in shop.stock(game.campaign) if (one.name, one.damage, one.dots) == (name, damage, dots))


def test_the_default_prices_are_for_just_what_the_table_names():
    campaign = Game("odd").campaign
    prices = shop.Prices(campaign)
    assert {prices.row_of(card) for card in shop.stock(campaign)} == set(range(len(prices.rows)))


@pytest.mark.parametrize(
    ("typed", "name", "damage"),
    [("sabres", "Saber", "d6"), ("HATCHET 1d8", "Hatchet", "d8"), ("armour 2", "Armor (2)", "")],
)
def test_a_row_is_known_however_it_is_typed(typed, name, damage):
    game = Game("odd")
    card = stocked(game, name, damage)
    at = shop.Prices(game.campaign).row_of(card)
    game.do(chart_edits.set_cell, "prices", at, "name", typed)
    game.do(chart_edits.set_cell, "prices", at, "price", "77")
    assert shop.Prices(game.campaign).of(card) == 77
    other = len(tables.prices().defaults) - 1
    assert "the same thing" in refused(game.do, chart_edits.set_cell, "prices", other, "name", f"{typed}.")


def test_bombs_are_bought_and_sold_by_the_dot_and_arcana_and_finds_not_at_all():
    game = Game("odd")
    who = game.do(game.system.creation.blank_adventurer).focus
    game.put(game.who(who).with_fields({"coins": 60}))
    game.do(shop.buy, stocked(game, "Bombs", "2d12", 3), who)
    (bombs,) = game.campaign.items
    game.do(tiles.click_dot, bombs, 0)
    game.do(shop.sell, bombs, who)
    assert game.who(who).coins == 20
    for card in (catalog.arcana(game.campaign)[0], Card(name="Humming key")):
        game.do(tiles.add, card, who)
    for item_id in game.campaign.items:
        assert "pays nothing" in refused(game.do, shop.sell, item_id, who)
