import pytest

from crowns_desktop.systems.registry import SYSTEMS


def open_catalog(player):
    player.click(player.ground())
    return player


@pytest.mark.parametrize(
    ("typed", "name", "price", "slots"),
    [
        ("sword", "Sword", 10, 1),
        ("longsword", "Longsword", 40, 2),
        ("plate", "Plate armor", 400, 2),
        ("leather", "Leather armor", 150, 1),
    ],
)
def test_the_price_lists_words_find_real_cards(player, typed, name, price, slots):
    open_catalog(player).type(typed)
    assert (player.item(name).price, player.item(name).slots) == (price, slots)


@pytest.mark.parametrize("system", SYSTEMS)
def test_loot_is_added_by_its_name_and_a_made_up_tile_gets_the_drawing_that_it_names(newcomer, system):
    newcomer.new_campaign(system)
    newcomer.adventurer("Edith")
    open_catalog(newcomer).type("idol")
    assert (newcomer.item("Idol").art, newcomer.item("Idol").dots) == ("idol", 3 if system == "crowns" else 0)
    newcomer.type("Humming key", enter=False)
    newcomer.keys("Shift+Return")
    assert newcomer.item("Humming key").art == "key"


def test_a_plain_tile_takes_a_drawing_from_its_first_telling_name_and_keeps_it(player):
    open_catalog(player).press("+ Make a tile of your own")
    player.type("Cracked bell")
    assert player.item("Cracked bell").art == "bell"
    player.controller.editor_wanted.emit(player.item("Cracked bell").id)
    player.type("Warning key")
    assert player.item("Warning key").art == "bell"
