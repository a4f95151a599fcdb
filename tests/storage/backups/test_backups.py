import sys
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path

from crowns_desktop.cli import main
from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage import errors
from crowns_desktop.storage.backups import backups, restoring
from crowns_desktop.storage.database import connection
from tests.helpers import contents, refused

NOW = datetime(2026, 6, 15, 20, tzinfo=UTC)


def rename(session, name):
    session.do(intent(characters.rename_campaign, name))


def test_a_backup_says_what_it_holds_and_is_the_whole_campaign(session, data_folder):
    session.do(session.system.creation.roll_adventurer)
    backup = session.back_up("opened")
    assert backups.listed() == [backup] and backup.file.is_relative_to(data_folder)
    assert (backup.name, backup.date) == ("The Barrow Road", session.system.date(session.campaign))
    assert (backup.party, backup.tiles) == ((session.campaign.adventurers[0].name,), len(session.campaign.items))
    with Session.read(backup.file) as copy:
        assert (contents(copy.campaign), copy.file.to_undo) == (contents(session.campaign), session.file.to_undo)


def test_an_unchanged_campaign_is_backed_up_again_only_for_a_milestone(session, monkeypatch):
    for reason in ("opened", "playing", "closed", "import", "import", "opened"):
        session.back_up(reason)
    rename(session, "Changed")
    session.back_up("playing")
    monkeypatch.setattr(backups, "__version__", "99")
    session.back_up("opened")
    assert [backup.reason for backup in backups.listed()] == ["upgrade", "playing", "import", "opened"]


def test_two_years_of_backups_thin_to_hours_days_weeks_and_months(session):
    one = session.back_up("opened")
    times = [NOW - timedelta(minutes=30 * step) for step in range(2 * 365 * 48)]
    made = [one.model_copy(update={"taken": taken, "file": Path(f"{taken:%Y%m%d%H%M}")}) for taken in times]
    made[1001] = replace(made[1001], reason="import")
    kept = backups.worth_keeping(made, NOW)
    ages = sorted(NOW - backup.taken for backup in made if backup.file in kept)
    assert len(kept) < 80 and made[1001].file in kept
    assert ages[:10] == [timedelta(minutes=30 * step) for step in range(10)]
    for until, gap in ((1, 1 / 24), (14, 1), (63, 7), (730, 31)):
        assert all(b - a <= timedelta(days=gap) for a, b in pairwise(ages) if b <= timedelta(days=until))
    assert ages[-1] > timedelta(days=730 - 31)


def fill(session, count):
    for step in range(count):
        rename(session, f"Name {step}")
        backups.take(session.file.path, "playing", NOW + timedelta(seconds=step))


def test_old_backups_are_removed_with_their_notes(session):
    fill(session, 13)
    assert [backup.name for backup in backups.listed()] == [f"Name {step}" for step in range(12, 2, -1)]
    assert len(list(backups.root().glob("*/*"))) == 20


def test_nothing_is_added_or_pruned_while_the_live_file_is_damaged(session, monkeypatch):
    monkeypatch.setattr(backups, "_NEWEST_KEPT", 20)
    fill(session, 13)
    monkeypatch.setattr(backups, "_NEWEST_KEPT", 1)
    before = sorted(backups.root().glob("*/*"))
    session.file._connection.exec_driver_sql("UPDATE campaign SET name = ''")
    assert errors.DAMAGED.words in refused(session.back_up, "playing")
    assert sorted(backups.root().glob("*/*")) == before


def test_a_new_campaign_under_an_old_name_never_thins_the_old_ones_backups(tmp_path):
    with Session.create(path := tmp_path / "Mine.crowns") as old:
        kept = backups.take(path, "opened", NOW - timedelta(seconds=1))
    path.unlink()
    with Session.create(path) as new:
        fill(new, 12)
    assert kept in backups.listed() and old.file.path == Path(kept.original)


def test_restoring_keeps_the_current_file_so_it_can_be_taken_back(session):
    early = session.back_up("opened")
    rename(session, "Later")
    assert errors.IN_USE.words in refused(restoring.restore, early, session.file.path)
    session.close()
    kept = restoring.restore(early, session.file.path)
    with Session.read(session.file.path) as restored:
        assert restored.campaign.settings.name == "The Barrow Road"
    assert (kept.reason, kept.name) == ("restore", "Later")
    restoring.restore(kept, session.file.path)
    with Session.open(session.file.path) as restored:
        assert (restored.campaign.settings.name, restored.file.to_undo.name) == ("Later", "rename the campaign")


def test_a_damaged_file_is_set_aside_byte_for_byte_and_a_missing_one_comes_back(session):
    backup, path = session.back_up("opened"), session.file.path
    session.close()
    path.write_bytes(damaged := path.read_bytes()[:9000])
    assert restoring.restore(backup, path).read_bytes() == damaged
    path.unlink()
    assert restoring.restore(backup, path) is None
    assert main(["check", str(path)]) == 0


def test_a_damaged_backup_replaces_nothing(session):
    backup, path = session.back_up("opened"), session.file.path
    session.close()
    before = path.read_bytes()
    backup.file.write_bytes(before[:9000])
    assert refused(restoring.restore, backup, path).startswith("Could not restore that backup: the file is dam")
    assert path.read_bytes() == before


def test_the_import_command_backs_up_first_or_says_that_it_could_not(session, tmp_path, monkeypatch, capsys):
    session.close()
    (source := tmp_path / "items.csv").write_text("name\nSpoon\n")
    assert main(["import", str(session.file.path), str(source)]) == 0
    assert [(backup.reason, backup.last_step) for backup in backups.listed()] == [("import", "")]
    monkeypatch.setenv("CROWNS_DATA", str(source))
    assert main(["import", str(session.file.path), str(source)]) == 0
    assert "warning: Could not back up" in capsys.readouterr().err


def test_an_action_goes_through_in_the_middle_of_a_backup(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_BUSY_SECONDS", 0)
    monkeypatch.setattr(connection, "_PAGES_AT_A_TIME", 4)
    with Session.create(tmp_path / "a.crowns") as session:
        steps = []

        def between_steps(frame, event, _):
            if event == "call" and frame.f_code.co_name == "give_up_if_busy" and not steps:
                steps.append(rename(session, "Meanwhile"))

        sys.setprofile(between_steps)
        try:
            backup = session.back_up("playing")
        finally:
            sys.setprofile(None)
    assert backup.name == "Meanwhile"
