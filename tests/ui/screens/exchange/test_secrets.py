import json

from crowns_desktop.engine.actions import intent
from crowns_desktop.systems.crowns.gear import enchanting
from tests.secrets.searching import found
from tests.ui.player import RIGHT
from tests.ui.screens.exchange.test_exchange import drop, from_the_file_menu


def export_edith(player, entry, path):
    player.click(player.roster("Edith"))
    player.click(player.roster("Edith"), RIGHT)
    player.will_choose_file(path)
    player.choose(entry)
    return path.read_bytes()


def test_a_player_is_sent_only_what_a_tile_shows_and_is_told_who_knows(player, tmp_path):
    player.give(player.me.id, "potion-healing")
    player.controller.act(intent(enchanting.conceal, player.item("Healing").id))
    assert not found(export_edith(player, "Export for their player", tmp_path / "edith.json"), "healing")
    assert "secrets" not in player.toast
    assert found(export_edith(player, "Export with secrets", tmp_path / "whole.json"), "healing")
    assert player.toast.endswith("secrets included.")

    player.new_campaign(role="player")
    drop(player, tmp_path / "edith.json")
    player.press("Import")
    player.click(player.tile("Potion"), RIGHT)
    player.choose("Drink a dose")
    assert "only your referee knows what it is" in player.toast
    assert player.item("Potion").marked == 0


def test_an_export_of_the_campaign_says_that_it_holds_the_secrets(player, tmp_path):
    from_the_file_menu(player, "&Export the campaign", tmp_path / "all.json")
    assert json.loads((tmp_path / "all.json").read_bytes())["scope"] == "campaign"
    assert player.toast == "Exported The Barrow Road as all.json. The export holds everything, secrets included."
