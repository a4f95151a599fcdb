import pypdfium2

from crowns_desktop.session import Session
from crowns_ui.screens.roster.view import RosterView


def test_from_first_launch_to_a_printed_sheet(newcomer, tmp_path):
    player = newcomer
    player.type("The Barrow Road", enter=False)
    player.press("New campaign")
    player.controller.session.chance.seed(5)
    player.press("Roll an adventurer")
    name = player.me.name
    assert "The Barrow Road" in player.window.windowTitle()

    player.click(player.slot("pack", 1, 1))
    player.type("chain 10")
    player.keys("Esc")
    assert not player.item("Chain, 10 ft").place.turned
    player.hold(player.tile("Chain, 10 ft"))
    player.keys("R")
    player.move(player.slot("pack", 2, 0))
    player.let_go()
    assert player.where("Chain, 10 ft") == ("pack", 2, 0)
    player.click(player.dot("Chain, 10 ft", 0))

    player.relaunch()
    chain = player.item("Chain, 10 ft")
    assert (player.me.name, chain.marked, chain.place.turned) == (name, 1, True)
    player.press("Undo: mark a dot on Chain")
    assert player.item("Chain, 10 ft").marked == 0
    player.keys("Ctrl+Z")
    assert not player.item("Chain, 10 ft").place.turned
    player.keys("Ctrl+Shift+Z")
    assert player.where("Chain, 10 ft") == ("pack", 2, 0)

    player.press("Print")
    player.press("Letter")
    player.will_choose_file(tmp_path / "party")
    player.press("Save PDF")
    pages = pypdfium2.PdfDocument(tmp_path / "party.pdf")
    assert pages[0].get_size() == (612, 792)
    assert name in pages[0].get_textpage().get_text_bounded()
    assert "Chain, 10 ft" in pages[len(pages) - 1].get_textpage().get_text_bounded()


def test_two_clicks_reach_a_playable_adventurer(newcomer):
    newcomer.press("New campaign")
    newcomer.press("Roll an adventurer")
    assert newcomer.controller.campaign.items_of(newcomer.me.id)
    assert (newcomer.folder / "Crowns" / "My campaign.crowns").is_file()


def test_a_second_campaign_of_the_same_name_gets_its_own_file(player):
    player.keys("Ctrl+N")
    player.type("The Barrow Road")
    assert player.controller.session.file.path.name == "The Barrow Road 2.crowns"
    assert not player.controller.campaign.characters


def test_a_name_that_no_file_could_have_is_kept_as_typed(newcomer):
    newcomer.type("../<b>A/B</b> [*] & co?")
    assert newcomer.controller.session.file.path.parent == newcomer.folder / "Crowns"
    assert newcomer.window.windowHandle().title().startswith("../<b>A/B</b> [*] & co?")


def test_the_next_launch_shows_the_same_sheet(player):
    player.click(player.roster("Edith"))
    player.relaunch()
    assert player.me.name == "Edith"


def test_a_closed_campaign_is_offered_among_the_recent(player):
    player.fill("Campaign name", "Renamed")
    player.keys("Ctrl+W")
    player.relaunch()
    player.pick("Renamed")
    assert [row.name for row in player.one(RosterView).rows.rows] == ["Godric", "Edith"]


def test_a_campaign_that_has_gone_is_named_on_the_welcome_screen(player):
    path = player.controller.session.file.path
    player.quit()
    path.unlink()
    player.launch()
    assert "no such file" in player.words()
    assert not path.exists()


def test_opening_something_else_leaves_the_campaign_open(player, tmp_path):
    (tmp_path / "notes.crowns").write_text("Not a campaign, though long enough to look at.")
    player.will_choose_file(tmp_path / "notes.crowns")
    player.keys("Ctrl+O")
    assert "not a Crowns campaign" in player.banner
    assert player.me.name == "Edith"


def test_a_copy_holds_what_was_still_being_typed(player, tmp_path):
    player.click(player.named("Notes"))
    player.type("Owes the abbey", enter=False)
    player.will_choose_file(tmp_path / "copy")
    player.keys("Ctrl+Shift+S")
    with Session.open(tmp_path / "copy.crowns") as copy:
        assert copy.campaign.character(player.me.id).notes == "Owes the abbey"
    assert player.controller.session.file.path.name == "The Barrow Road.crowns"


def test_an_empty_campaign_says_why_it_cannot_print(newcomer):
    newcomer.new_campaign()
    newcomer.keys("Ctrl+P")
    assert newcomer.window.workspace.print_screen.pdf is None
    assert "adventurer" in newcomer.words()
