"""The referee's pages and dungeons, from the Print screen."""

from crowns_desktop.model.journal import Note, Rumor
from tests.ui.player import settle
from tests.ui.screens.test_printing import choose, finished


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

    player.quit()
    player.launch()
    player.press("Print")
    assert "The miller lies." not in finished(player, qtbot).text
    player.press("Referee’s pages")
    text = finished(player, qtbot).text
    assert "The miller lies." in text and "Gold under the hill." not in text
