"""A sheet goes from the referee's window to a player's PDF reader, and back."""

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.printing.pdf.raster import open_page
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.forms import fields, with_pdfium, with_pypdf
from tests.helpers import contents
from tests.ui.player import settle
from tests.ui.screens.exchange.test_exchange import drop


def save_fillable(player, path):
    player.go_to("Print")
    player.press("Fillable")
    settle()
    player.will_choose_file(path)
    player.press("Save PDF…")
    settle()
    return path.read_bytes()


def send_back(player, path, pdf):
    path.write_bytes(pdf)
    drop(player, path)
    player.press("Import")
    settle()


def tiles_of(player, name):
    return sorted((one.name, one.marked) for one in player.controller.campaign.items_of(player.character(name).id))


def test_both_sides_changes_survive_and_nothing_counts_twice(player, tmp_path):
    edith, path = player.me.id, tmp_path / "Edith.pdf"
    player.controller.act(intent(characters.set_coins, edith, 50))
    pdf = save_fillable(player, path)

    player.click(player.roster("Edith"))
    player.click(player.dot("Dagger", 0))
    for rule, value in ((characters.set_coins, 60), (characters.set_xp, 100), (characters.set_notes, "Cursed?")):
        player.controller.act(intent(rule, edith, value))

    evening = {
        "edith.coins": "20",
        "edith.xp": "+40",
        "edith.resolve": "3",
        "edith.notes": "Łucja owes me",
        "edith.tile.torches.dot.1": True,
        "edith.tile.rope-30-ft.struck": True,
        "edith.slot.pack.5": "Crowbar",
    }
    send_back(player, path, pdf := with_pdfium(pdf, evening))
    now = player.character("Edith")
    assert (now.coins, now.xp, now.tracks["resolve"].value) == (30, 140, 3)
    assert "Cursed?" in now.notes and "Łucja owes me" in now.notes
    assert tiles_of(player, "Edith") == [("Crowbar", 0), ("Dagger", 1), ("Torches", 1)]

    before = contents(player.controller.campaign)
    drop(player, path)
    player.press("Import")
    assert contents(player.controller.campaign) == before

    later = {"edith.coins": "15", "edith.xp": "+50", "edith.notes": "Łucja owes me\nPaid", "edith.slot.pack.6": "Chalk"}
    send_back(player, path, with_pypdf(pdf, later))
    now = player.character("Edith")
    assert (now.coins, now.xp, now.tracks["resolve"].value) == (25, 150, 3)
    assert [now.notes.count(words) for words in ("Cursed?", "Łucja owes me", "Paid")] == [1, 1, 1]
    assert tiles_of(player, "Edith") == [("Chalk", 0), ("Crowbar", 0), ("Dagger", 1), ("Torches", 1)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_filled_sheet_brings_its_adventurer_to_a_new_campaign(newcomer, tmp_path, system):
    newcomer.new_campaign(system)
    newcomer.controller.act(newcomer.controller.system.creation.blank_adventurer)
    name, pdf = newcomer.me.name, save_fillable(newcomer, path := tmp_path / "sheet.pdf")
    coins, xp = (next(field for field in fields(pdf) if field.endswith(end)) for end in (".coins", ".xp"))
    newcomer.new_campaign(system)
    path.write_bytes(with_pdfium(pdf, {coins: "45", xp: "heaps"}))
    drop(newcomer, path)
    assert "“heaps” is not a whole number" in newcomer.words()
    newcomer.press("Import")
    assert newcomer.character(name).coins == 45


def test_the_preview_and_the_printer_show_what_the_fields_hold(player, tmp_path):
    def pixels(pdf):
        with open_page(pdf, 1) as page:
            return page.whole(600).pixels

    pdf = save_fillable(player, tmp_path / "sheet.pdf")
    assert pixels(with_pypdf(pdf, {"edith.tile.dagger.dot.1": True})) != pixels(pdf)
