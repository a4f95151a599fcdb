"""What is being typed is saved before anything else happens, and is kept when it cannot be."""

import json
from contextlib import contextmanager

import pytest
from PySide6.QtWidgets import QApplication

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_desktop.model.values import MAX_TEXT
from crowns_desktop.session import Session
from crowns_desktop.storage import errors
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_ui.app.safety.notice import Notice
from crowns_ui.screens.charts.grid import ChartGrid
from crowns_ui.screens.exchange import exports
from crowns_ui.screens.library.editor import CardEditor
from crowns_ui.widgets.editors.fields import InlineField
from crowns_ui.widgets.editors.text_area import TextArea
from tests.ui.player import Player, settle


def sheet_name(player):
    player.controller.rename(player.me.id)


def sheet_notes(player):
    player.click(player.named("Notes"))


def sheet_number(player):
    player.click(player.pencil("COR"))


def tile_text(player):
    player.controller.editor_wanted.emit(player.item("Dagger").id)
    settle()
    player.click(player.named("Text"))


def library_text(player):
    player.go_to("Library")
    player.controller.act(intent(library.create, player.controller.system.content.card_kinds()[0].blank))
    settle()
    player.click(next(area for area in player.one(CardEditor).findChildren(TextArea) if area.isVisible()))


def house_rule(player):
    player.go_to("House rules")
    rules = player.controller.system.content.house_rules().values()
    rule = next(one for one in rules if not one.choices and one.least <= 17 <= one.most)
    player.click(player.named(f"{rule.group}: {rule.label}"))


def chart_cell(player):
    player.window.new_campaign("Second", "crowns2")
    player.controller.act(player.controller.system.creation.blank_adventurer)
    player.go_to("Tables")
    grid = player.all(ChartGrid)[0]
    column = next(at for at, one in enumerate(grid.model().spec.columns) if one.kind not in ("label", "pick"))
    player.click(player.at(grid, grid.visualRect(grid.model().index(0, column))))


def journal_text(player):
    player.go_to("Journal")
    player.press("New note")
    player.click(player.all(TextArea)[0])


def map_name(player):
    player.window.new_campaign("Sample", sample=True)
    player.go_to("World")
    player.click([one for one in player.all(InlineField) if one.accessibleName().startswith("Name")][-1])


def saved(path):
    """How often 17 stands as a whole value in the file."""
    with Session.read(path) as session:
        text = "".join(record.model_dump_json() for record in session.campaign.records().values())
    return sum(text.count(f":{form}{end}") for form in ('"17"', "17") for end in ",}")


def with_file(name, then):
    def leave(player):
        player.will_choose_file(player.folder / name)
        then(player)

    return leave


LEAVES = {
    "quit": lambda player: player.keys("Ctrl+Q"),
    "close": lambda player: player.window.show_welcome(),
    "campaign": lambda player: player.window.new_campaign("Another"),
    "character": lambda player: player.controller.select(player.controller.campaign.adventurers[0].id),
    "screen": lambda player: player.go_to("Overview"),
    "undo": lambda player: player.controller.undo() or player.controller.redo(),
    "print": lambda player: player.keys("Ctrl+P"),
    "export": with_file("out.json", lambda player: exports.campaign(player.controller, player.window)),
    "copy": with_file("copy.crowns", lambda player: player.keys("Ctrl+Shift+S")),
    "import": lambda player: player.window.workspace.show_import(player.folder / "missing.csv"),
}
FIELDS = (sheet_name, sheet_number, tile_text, library_text, house_rule, chart_cell, journal_text, map_name)
# Each way of leaving sends one signal and each field obeys it, so not every pair is needed.
PAIRS = [*((sheet_notes, way) for way in LEAVES), *((field, way) for field in FIELDS for way in ("quit", "undo"))]


@pytest.mark.parametrize(("field", "way"), PAIRS)
def test_typing_is_saved_first(player, field, way):
    field(player)
    settle()
    path = player.window.open_path
    before = saved(path)
    player.keys("Ctrl+A")
    player.type("17", enter=False)
    LEAVES[way](player)
    settle()
    assert saved(path) == before + 1
    if way == "copy":
        assert saved(player.folder / "copy.crowns") == before + 1
    if way == "export":
        assert json.loads((player.folder / "out.json").read_bytes())["characters"][1]["notes"] == "17"


@contextmanager
def disk_full(player):
    commit, full = CampaignFile.commit, player.controller.session.file

    def refuse(file, *args, **options):
        if file is full:
            with errors.saving():
                raise OSError(28, "No space left on device")
        return commit(file, *args, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CampaignFile, "commit", refuse)
        yield


def write(player, notes="Owes Godric", name="Edda"):
    player.fill("Notes", notes)
    player.controller.rename(player.me.id)
    player.type(name)


def in_notice(player, button):
    dialog = Player(player.folder)
    dialog.window = player.one(Notice)
    text = dialog.window.text.toPlainText()
    dialog.press(button)
    player.window.activateWindow()
    settle()
    return text


def test_what_a_full_disk_refused_stays_with_its_owner_and_is_saved_at_the_next_chance(player):
    with disk_full(player):
        write(player, "First", "Ed")
        write(player)
        player.click(player.roster("Godric"))
        assert player.named("Notes").toPlainText() == "" and errors.FULL.words in player.banner
        player.click(player.roster("Edith"))
        assert (player.named("Notes").toPlainText(), player.named("Notes").property("tone")) == (
            "Owes Godric\n",
            "blood",
        )
    player.click(player.dot("Torches", 0))
    assert (player.me.name, player.me.notes, player.character("Godric").notes) == ("Edda", "Owes Godric\n", "")
    assert not (player.controller.unsaved or player.named("Notes").property("tone") or player.banner)


def test_copies_carry_what_a_full_disk_refused(player):
    with disk_full(player):
        write(player)
        LEAVES["copy"](player)
        with_file("moved.crowns", lambda player: player.press("Carry on in a copy"))(player)
    assert player.window.open_path.name == "moved.crowns"
    with Session.read(player.folder / "copy.crowns") as copy:
        for edda in (player.character("Edda"), copy.campaign.adventurers[1]):
            assert (edda.name, edda.notes) == ("Edda", "Owes Godric\n")


@pytest.mark.parametrize("way", ["quit", "close", "campaign"])
def test_leaving_asks_before_typing_is_lost(player, way):
    path = player.window.open_path
    with disk_full(player):
        write(player)
        LEAVES[way](player)
        text = in_notice(player, "Go back")
        assert "Owes Godric" in text and "Edda" in text and player.window.open_path == path
        LEAVES[way](player)
        in_notice(player, "Leave without it")
    assert player.window.open_path != path


def test_text_that_is_too_long_stays_until_it_is_cut(player, data_folder):
    sheet_notes(player)
    QApplication.clipboard().setText(long := "word " * (MAX_TEXT // 5) + "x")
    player.keys("Ctrl+V")
    player.click(player.roster("Godric"))
    assert "at most 20,000" in player.toast
    player.click(player.roster("Edith"))
    assert player.window.recovery.set_typing_aside()
    assert [long in path.read_text("utf-8") for path in (data_folder / "unsaved").iterdir()] == [True]
    sheet_notes(player)
    player.keys("Ctrl+End", "Backspace")
    player.relaunch()
    assert player.me.notes == long[:-1]


def test_a_long_name_on_the_sheet_ends_in_an_ellipsis(player):
    write(player, name="W" * 80)
    assert any(field.cut_short for field in player.all(InlineField) if field.text() == "W" * 80)
