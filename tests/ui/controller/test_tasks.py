"""Import and export on a thread. Each test holds the work at one stage, and acts while it is held."""

import gc
import threading
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from crowns_desktop import progress
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.files import write_output
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_ui.controller import tasks
from crowns_ui.controller.tasks import Task
from crowns_ui.screens.exchange import exports
from crowns_ui.screens.exchange.screen import ImportScreen
from crowns_ui.widgets.waiting import TaskDialog
from tests.exchange.trade import jpeg
from tests.helpers import contents
from tests.ui.player import LEFT, settle


@pytest.fixture
def hold_at(monkeypatch):
    """Work that reaches the stage stays there until it is cancelled."""

    def hold(stage):
        class Holding(progress.Meter):
            def __setattr__(self, name, value):
                super().__setattr__(name, value)
                if name == "doing" and value.startswith(stage):
                    assert threading.current_thread() is not threading.main_thread()
                    deadline = time.monotonic() + 60
                    while not self.cancelled and time.monotonic() < deadline:
                        time.sleep(0.005)

        monkeypatch.setattr(tasks, "Meter", Holding)

    return hold


@pytest.fixture
def export(player, tmp_path):
    """The sample's export, with a picture. The player is then in an empty campaign."""
    with Session.create(tmp_path / "Sample.crowns", sample=True) as session:

        def picture(play):
            play.name = "set up"
            play.put(replace(play.campaign.adventurers[0], portrait=play.keep_image(jpeg())))

        session.do(picture)
        file = session.file
        write_output(path := tmp_path / "all.json", campaign_json.whole(session.campaign, file.log(), file.image))
    player.new_campaign()
    return path


def wait_to_see(qtbot, player, stage):
    qtbot.waitUntil(lambda: any(one.text().startswith(stage) for one in player.all(QLabel)), timeout=60_000)


def click(player, kind, text):
    """Without waiting for tasks to end, as the player's own clicks do."""
    (button,) = [one for one in player.one(kind).findChildren(QPushButton) if one.text() == text]
    QTest.mouseClick(button, LEFT)


@pytest.mark.parametrize("stage", ["Reading the file", "Reading the pictures", "Merging", "Making the preview"])
def test_reading_and_previewing_can_be_cancelled(player, export, hold_at, qtbot, stage):
    hold_at(stage)
    before = player.controller.campaign
    player.window.workspace.show_import(export)
    wait_to_see(qtbot, player, stage)
    click(player, ImportScreen, "Cancel")
    settle()
    assert (player.all(ImportScreen), player.controller.campaign is before) == ([], True)


@pytest.mark.parametrize(
    ("stage", "begun"), [("Saving the pictures", False), ("Saving the undo step", True), ("Saving the log", False)]
)
def test_a_cancelled_commit_changes_nothing_and_can_be_made_again(player, export, hold_at, qtbot, stage, begun):
    """An import into a campaign that has not begun is its starting state, and makes no undo step."""
    if begun:
        player.adventurer("Edith")
    history = player.controller.session.file.log(), player.controller.session.file.to_undo
    player.window.workspace.show_import(export)
    settle()
    path, before = player.window.open_path, contents(player.controller.campaign)
    hold_at(stage)
    click(player, ImportScreen, "Import")
    wait_to_see(qtbot, player, stage)
    assert QApplication.activeModalWidget() is player.one(TaskDialog)
    click(player, TaskDialog, "Cancel")
    settle()
    assert player.toast == "The import was cancelled, and nothing was changed."
    with Session.read(path) as saved:
        assert contents(saved.campaign) == contents(player.controller.campaign) == before
        assert (saved.file.log(), saved.file.to_undo) == history
    hold_at("no stage")
    player.press("Import")
    with Session.read(path) as saved:
        assert contents(saved.campaign) == contents(player.controller.campaign) != before


def test_a_commit_cancelled_too_late_is_shown_and_says_so(player, export, monkeypatch):
    player.window.workspace.show_import(export)
    settle()
    session, written, go = player.controller.session, threading.Event(), threading.Event()
    write = session.write
    monkeypatch.setattr(session, "write", lambda step, **how: (write(step, **how), written.set(), go.wait(60)))
    click(player, ImportScreen, "Import")
    assert written.wait(60)
    click(player, TaskDialog, "Cancel")
    go.set()
    settle()
    assert player.toast.endswith("It was too late to cancel.")
    assert player.controller.campaign.characters


def test_closing_the_campaign_stops_a_commit(player, export, hold_at, qtbot):
    player.window.workspace.show_import(export)
    settle()
    path = player.window.open_path
    hold_at("Saving the log")
    click(player, ImportScreen, "Import")
    wait_to_see(qtbot, player, "Saving the log")
    player.window.close()
    with Session.open(path) as saved:
        assert (tasks.running(), saved.campaign.characters) == ([], {})


@pytest.mark.parametrize("what", [exports.campaign, exports.journal])
def test_a_cancelled_export_leaves_the_older_file(player, tmp_path, hold_at, qtbot, monkeypatch, what):
    (folder := tmp_path / "out").mkdir()
    (path := folder / "older").write_text("older")
    monkeypatch.setattr(exports, "ask_save_as", lambda *_: path)
    hold_at("Writing the log")
    what(player.controller, player.window)
    wait_to_see(qtbot, player, "Writing the log")
    QTest.keyClick(player.one(TaskDialog), Qt.Key.Key_Escape)
    settle()
    assert (player.toast, player.all(TaskDialog)) == ("The export was cancelled, and nothing was written.", [])
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"older": "older"}


def test_work_that_is_cancelled_too_late_is_done(newcomer):
    go, heard = threading.Event(), []
    task = Task(lambda: go.wait(60), newcomer.window)
    task.done.connect(heard.append)
    task.start()
    task.cancel()
    go.set()
    settle()
    assert heard == [True]


def test_no_garbage_is_collected_until_the_last_task_ends(newcomer):
    go = threading.Event()
    slow, quick = Task(lambda: go.wait(60), newcomer.window), Task(lambda: None, newcomer.window)
    slow.start()
    quick.start()
    quick.wait()
    collecting = gc.isenabled()
    go.set()
    slow.wait()
    assert (collecting, gc.isenabled()) == (False, True)


def test_a_fault_in_the_work_is_raised_on_the_windows_thread(newcomer):
    (task := Task(lambda: 1 / 0, newcomer.window)).start()
    with pytest.raises(ZeroDivisionError):
        task.wait()
    assert (tasks.running(), gc.isenabled()) == ([], True)


def test_work_in_spare_time_waits_while_the_window_is_busy(player, monkeypatch):
    monkeypatch.setattr(tasks, "_SPARE_SECONDS", -1)
    begun, finished = threading.Event(), threading.Event()

    def work():
        begun.set()
        progress.give_way()
        finished.set()

    task = Task(work, player.window, in_spare_time=True)
    task.start()
    assert begun.wait(60) and not finished.wait(0.05)
    assert task.wait() and finished.is_set()
