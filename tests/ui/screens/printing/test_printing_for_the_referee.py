"""The referee's pages and dungeons, from the Print screen."""

import pytest

from crowns_desktop.cli import main
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.printing.job import Printed
from crowns_desktop.systems.registry import SYSTEMS
from tests.printing.pages.test_dungeons import barrow, unmapped
from tests.printing.pdfs import Pdf
from tests.ui.player import settle
from tests.ui.screens.printing.test_printing import choose, finished


def keep(player, *records):
    def rule(play):
        play.name = "prepare"
        for record in records:
            play.put(record)

    player.controller.act(rule)
    settle()


def test_the_referee_chooses_pages_and_they_wait_to_be_asked_for_again(player, qtbot):
    keep(player, Note(id="note", text="The miller lies."), Rumor(id="rumor", text="Gold under the hill."))
    player.press("Print")
    player.press("Referee’s pages")
    text = finished(player, qtbot).text
    assert "The miller lies." in text and "Gold under the hill." in text and "OTHER MONSTERS" not in text
    choose(player, "Pages", "Rumors")
    choose(player, "Pages", "Other monsters")
    text = finished(player, qtbot).text
    assert "The miller lies." in text and "Gold under the hill." not in text and "OTHER MONSTERS" in text

    player.go_to("Overview")
    player.go_to("Print")
    assert "The miller lies." not in finished(player, qtbot).text
    player.press("Referee’s pages")
    player.quit()
    player.launch()
    player.press("Print")
    assert "The miller lies." not in finished(player, qtbot).text
    player.press("Referee’s pages")
    text = finished(player, qtbot).text
    assert "The miller lies." in text and "Gold under the hill." not in text


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_dungeon_prints_from_its_screen_and_never_with_the_party(player, qtbot, system):
    player.new_campaign(system)
    player.controller.act(player.controller.system.creation.blank_adventurer)
    player.controller.act(barrow)
    player.go_to("Dungeon")
    player.press("Print…")
    pdf = finished(player, qtbot)
    assert len(pdf.pages) == 3 and "The lid is loose." in pdf.text
    choose(player, "Dungeon pages", "Treasure cards")
    assert len(finished(player, qtbot).pages) == 2

    choose(player, "View", "Players’ map")
    text = finished(player, qtbot).text
    assert "explored" in text and "Crypt" not in text
    choose(player, "View", "One room")
    assert "1. Porch 15 × 15 ft" in finished(player, qtbot).text
    player.named("Room").setFocus()
    player.keys("Down")
    assert "2. Crypt 15 × 15 ft" in finished(player, qtbot).text

    choose(player, "View", "Referee’s")
    player.go_to("Overview")
    player.go_to("Print")
    assert "Barrow" not in finished(player, qtbot).text
    player.press("Dungeons…")
    assert "The lid is loose." in finished(player, qtbot).text


def test_a_pictured_dungeon_prints_from_the_window_and_the_command(player, qtbot, tmp_path):
    player.new_campaign()
    player.controller.act(barrow)
    player.controller.act(lambda play: unmapped(play, pinned=True))
    player.go_to("Print")
    player.press("Dungeons…")
    player.keys("Down")
    assert "Roots." in finished(player, qtbot).text

    def command(*flags):
        pdf = tmp_path / "out.pdf"
        code = main(["print", str(player.controller.session.file.path), "-o", str(pdf), *flags])
        return "" if code else Pdf(Printed(pdf.read_bytes())).text

    assert all(words in command("--what", "dungeons") for words in ("Roots.", "The lid is loose."))
    assert "The lid is loose." in command("--dungeon", " BARROW", "--dungeon-pages", "key")
    assert command("--room", "porch") == "", "each dungeon has one"
