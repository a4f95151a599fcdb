import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QAbstractButton

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.clock import DAY
from crowns_desktop.model.journal import Note, Rumor
from crowns_desktop.model.maps import Site
from crowns_desktop.systems.crowns.referee.world import sites
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.pages import words_on
from crowns_ui.controller import tasks
from crowns_ui.screens.history.steps import StepsView
from crowns_ui.screens.pages.info_box import InfoBoxView
from tests.ui.player import settle


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_note_is_typed_straight_away_and_outlasts_the_window(newcomer, system):
    newcomer.new_campaign(system)
    newcomer.go_to("Journal")
    assert "No notes yet" in newcomer.words()
    newcomer.press("New note")
    newcomer.type("<b>The barrow")
    newcomer.click(newcomer.named("What happened of <b>The barrow"))
    newcomer.type("We went in.", enter=False)
    newcomer.relaunch()
    (note,) = newcomer.controller.campaign.in_order(Note)
    assert (note.title, note.text) == ("<b>The barrow", "We went in.")


@pytest.mark.parametrize("key", ["Tab", "Return"])
def test_a_key_leads_from_a_new_notes_title_to_its_text(player, key):
    player.go_to("Journal")
    player.press("New note")
    player.type("The barrow", enter=False)
    player.keys(key)
    player.type("We went in.", enter=False)
    player.controller.finish_typing()
    assert [(note.title, note.text) for note in player.controller.campaign.in_order(Note)] == [
        ("The barrow", "We went in.")
    ]


def test_search_narrows_the_notes(player):
    player.go_to("Journal")
    for title in ("The barrow", "The mill"):
        player.press("New note")
        player.type(title)
    player.fill("Search the journal", "MILL")
    assert player.boxes() == ["The mill"]
    player.fill("Search the journal", "dragon")
    assert "Nothing here has those words." in player.words()


def test_a_rumor_is_judged_told_and_found_in_the_log(player):
    player.go_to("Journal")
    player.press("Rumors")
    player.press("New rumor")
    player.type("The abbot is a wolf, 100% sure", enter=False)
    player.press("False")
    player.press("Tell the party")
    (rumor,) = player.controller.campaign.in_order(Rumor)
    assert (rumor.truth, rumor.heard) == ("false", player.controller.system.date(player.controller.campaign))
    player.go_to("History")
    player.fill("Search the history", "% ABBOT hears")
    assert [row.told.lines[0].title for row in player.one(StepsView).steps.rows] == ["The party hears a rumor"]
    player.keys("Ctrl+Z")
    assert "No step fits that." in player.words()


def test_a_rumor_that_is_told_puts_its_site_on_the_players_map(player):
    player.controller.act(sites.add_landmark)
    player.pick("Large lake")
    player.go_to("Journal")
    player.press("Rumors")
    player.press("New rumor")
    player.type("Bells ring under the water", enter=False)
    player.press("Tells of a site")
    player.pick("Large lake")
    assert [site.hidden for site in player.controller.campaign.in_order(Site)] == [True]
    player.press("Tell the party")
    assert [site.hidden for site in player.controller.campaign.in_order(Site)] == [False]


def test_the_journal_is_exported_with_what_is_still_being_typed(player):
    player.go_to("Journal")
    player.press("New note")
    player.type("The barrow", enter=False)
    player.will_choose_file(path := player.folder / "journal.md")
    player.press("Export as Markdown")
    assert "### The barrow" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_recap_has_the_shared_notes_alone_on_screen_and_in_both_files(newcomer, system, tmp_path):
    newcomer.new_campaign(system)
    newcomer.controller.session.do(newcomer.controller.system.creation.roll_adventurer)
    newcomer.go_to("Journal")
    for title in ("The traitor", "The barrow"):
        newcomer.press("New note")
        newcomer.type(title)
    newcomer.click(next(one for one in newcomer.all(QAbstractButton) if one.text().startswith("Share with")))
    newcomer.press("Recap")
    texts = [" ".join(f"{view.box.title} {words_on(view.box)}" for view in newcomer.all(InfoBoxView))]
    for button, name in (("Markdown", "recap.md"), ("Save as PDF", "recap.pdf")):
        newcomer.will_choose_file(tmp_path / name)
        newcomer.press(button)
        tasks.wait_for_all()
        settle()
    texts += (
        (tmp_path / "recap.md").read_text(encoding="utf-8"),
        PdfReader(tmp_path / "recap.pdf").pages[0].extract_text(),
    )
    for text in texts:
        assert f"{newcomer.me.name} joins the party." in text and "The barrow" in text and "traitor" not in text


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("Letter", 612)])
def test_a_recap_is_on_the_paper_last_printed_on(player, tmp_path, paper, width):
    player.go_to("Print")
    player.press(paper)
    player.go_to("Journal")
    player.press("Recap")
    player.will_choose_file(tmp_path / "recap.pdf")
    player.press("Save as PDF")
    assert round(PdfReader(tmp_path / "recap.pdf").pages[0].mediabox.width) == width


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_recap_runs_from_one_day_in_the_game_to_another(newcomer, system):
    newcomer.new_campaign(system)
    controller, days = newcomer.controller, []

    def next_day(play):
        play.name = "set up"
        play.system.times.set_minutes(play, play.system.minutes(play.campaign) + DAY)

    for name in ("Ada", "Bede", "Cole"):
        controller.act(controller.system.creation.blank_adventurer)
        controller.act(intent(characters.rename, newcomer.me.id, name))
        controller.act(intent(characters.set_status, newcomer.me.id, "retired"))
        days.append(controller.session.file.log()[0].day)
        controller.act(next_day)
    newcomer.go_to("Journal")
    newcomer.press("Recap")

    def retired_after_choosing(picker, text):
        picker = newcomer.named(picker)
        picker.setCurrentIndex(picker.findText(text))
        picker.activated.emit(picker.currentIndex())
        settle()
        told = " ".join(words_on(view.box) for view in newcomer.all(InfoBoxView))
        return [name for name in ("Ada", "Bede", "Cole") if f"{name} retires" in told]

    assert retired_after_choosing("From", days[1]) == ["Bede"]
    assert retired_after_choosing("To", f"to {days[2]}") == ["Bede", "Cole"]
    assert retired_after_choosing("From", days[0]) == ["Ada", "Bede", "Cole"]
