import shutil
import sqlite3
from contextlib import closing

import pytest

from crowns_desktop.rules import characters
from crowns_desktop.session import Session
from crowns_desktop.storage import connection
from tests.helpers import contents, refused


def sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def folder_contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def rename(name):
    return lambda play: characters.rename_campaign(play, name)


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE campaign (name); INSERT INTO campaign VALUES ('theirs')")


def a_folder(path):
    path.unlink()
    path.mkdir()


NOT_OURS, DAMAGED = "it is not a Crowns campaign", "the file is damaged"
SPOILED = {
    "text": (lambda path: path.write_text("Dear diary,\n" * 100), NOT_OURS),
    "empty": (lambda path: path.write_bytes(b""), NOT_OURS),
    "another program's": (another_programs, NOT_OURS),
    "truncated": (lambda path: path.write_bytes(path.read_bytes()[:10_000]), DAMAGED),
    "last page lost": (lambda path: path.write_bytes(path.read_bytes()[:-4096]), DAMAGED),
    "table lost": (lambda path: sql(path, "DROP TABLE item"), DAMAGED),
    "settings lost": (lambda path: sql(path, "DELETE FROM campaign"), DAMAGED),
    "bad value": (lambda path: sql(path, "UPDATE item SET width = 0"), DAMAGED),
    "bad JSON": (lambda path: sql(path, "UPDATE character SET tracks = '{'"), DAMAGED),
    "newer": (
        lambda path: sql(path, "PRAGMA user_version = 2"),
        "a newer Crowns Desktop saved it. Update the app to open it",
    ),
    "missing": (lambda path: path.unlink(), "there is no such file"),
    "folder": (a_folder, "it is a folder"),
}


@pytest.fixture
def played(session):
    session.do(session.system.roll_adventurer)
    return session


@pytest.mark.parametrize(("spoil", "cause"), SPOILED.values(), ids=SPOILED)
def test_what_cannot_be_opened_is_refused_and_left_untouched(played, spoil, cause):
    path = played.file.path
    played.close()
    spoil(path)
    before = folder_contents(path.parent)
    assert refused(Session.open, path) == f"Could not open {path}: {cause}."
    assert folder_contents(path.parent) == before


def test_a_campaign_of_unknown_rules_is_refused(session):
    sql(session.file.path, "UPDATE campaign SET system = 'chess'")
    assert refused(Session.open, session.file.path).startswith("This version does not play “chess”.")


def test_creating_never_touches_an_existing_file(tmp_path):
    path = tmp_path / "mine.crowns"
    path.write_text("precious")
    assert refused(Session.create, path) == f"{path} already exists. Choose another name."
    assert path.read_text() == "precious"


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        *((stem, stem) for stem in ("what?mode=ro #1 100%41", "Þóra’s 李 🐗", 'it\'s; "ours"', ":memory:")),
        ("x" * 120, "x" * 80),
        (" ", "Campaign"),
        ("caf\udce9", "caf?"),
    ],
)
def test_any_file_name_makes_a_campaign_named_after_it(tmp_path, stem, name):
    path = tmp_path / f"{stem}.crowns"
    Session.create(path).close()
    with Session.open(path) as session:
        assert session.campaign.settings.name == name
    assert list(tmp_path.iterdir()) == [path]


def test_between_actions_the_one_file_is_the_whole_campaign(played, tmp_path):
    assert list(tmp_path.iterdir()) == [played.file.path]
    with Session.open(shutil.copy(played.file.path, tmp_path / "usb.crowns")) as copy:
        assert contents(copy.campaign) == contents(played.campaign)


def test_a_full_disk_changes_nothing_and_play_goes_on(played):
    who = played.campaign.adventurers[0].id
    played.do(rename("Undone"))
    played.undo()
    heard = []
    played.listeners.append(heard.append)
    before = contents(played.campaign), played.file.to_undo, played.file.to_redo, played.file.path.read_bytes()

    def write_a_lot(play):
        characters.set_notes(play, who, "x" * 20_000)

    played.file._connection.exec_driver_sql("PRAGMA max_page_count = 1").close()
    assert refused(played.do, write_a_lot) == "That was not saved: the disk is full."
    assert (
        contents(played.campaign),
        played.file.to_undo,
        played.file.to_redo,
        played.file.path.read_bytes(),
    ) == before
    assert heard == []
    played.file._connection.exec_driver_sql("PRAGMA max_page_count = 100000").close()
    played.do(write_a_lot)
    with Session.open(played.file.path) as reopened:
        assert len(reopened.campaign.character(who).notes) == 20_000


def test_a_second_window_cannot_overwrite_what_the_first_saved(played):
    with Session.open(played.file.path) as second:
        played.do(rename("First"))
        words = "That was not saved: another window changed this campaign. Open it again to go on."
        assert refused(second.do, rename("Second")) == refused(second.undo) == words
    played.do(rename("Still first"))
    with Session.open(played.file.path) as reopened:
        assert reopened.campaign.settings.name == "Still first"


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM campaign"], ids=["writer", "reader"])
def test_a_file_held_by_another_program_is_refused_until_it_lets_go(tmp_path, monkeypatch, lock):
    monkeypatch.setattr(connection, "_BUSY_SECONDS", 0)
    with Session.create(tmp_path / "Old.crowns") as session:
        with closing(sqlite3.connect(session.file.path)) as other:
            other.executescript(lock)
            assert refused(session.do, rename("New")) == "That was not saved: another program is using the file."
        assert session.file.load().settings.name == "Old"
        session.do(rename("New"))
        assert session.file.load().settings.name == "New"


def test_a_file_deleted_while_open_refuses_edits_but_can_be_rescued(played, tmp_path):
    played.file.path.unlink()
    assert refused(played.do, rename("Lost")).endswith("or the file was moved.")
    played.file.save_copy(tmp_path / "rescued.crowns")
    with Session.open(tmp_path / "rescued.crowns") as rescued:
        assert contents(rescued.campaign) == contents(played.campaign)


def test_a_copy_has_the_history_and_goes_its_own_way(played, tmp_path):
    played.file.save_copy(tmp_path / "copy.crowns")
    with Session.open(tmp_path / "copy.crowns") as copy:
        assert contents(copy.campaign) == contents(played.campaign)
        copy.undo()
        assert not copy.campaign.characters
    played.do(rename("Original"))
    assert len(played.file.load().adventurers) == 1


def test_a_copy_cannot_replace_the_open_campaign(session, tmp_path):
    (tmp_path / "link.crowns").symlink_to(session.file.path)
    for target in (session.file.path, tmp_path / "link.crowns"):
        assert refused(session.file.save_copy, target).startswith("That is the open campaign")


def test_a_copy_does_not_wait_forever_for_another_program(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_BUSY_SECONDS", 0)
    with Session.create(tmp_path / "a.crowns") as session, closing(sqlite3.connect(session.file.path)) as other:
        other.executescript("BEGIN EXCLUSIVE")
        assert refused(session.file.save_copy, tmp_path / "b.crowns").endswith("another program is using the file.")
    assert [path.name for path in tmp_path.iterdir()] == ["a.crowns"]
