"""A real process is killed, and what it leaves is opened."""

import multiprocessing
import shutil
import time
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from crowns_desktop.cli import main
from crowns_desktop.session import Session
from crowns_desktop.storage.backups import backups
from crowns_desktop.storage.database.file_checks import connect_to_campaign
from crowns_desktop.storage.database.file_format import FORMAT
from crowns_desktop.storage.database.rollback_journal import journal_of
from crowns_desktop.storage.integrity import examine
from tests.helpers import LINUX
from tests.storage import victim
from tests.storage.migrations.old_files import dump, old_file

pytestmark = LINUX  # elsewhere each of some hundred victims would start a new Python

CHILDREN = multiprocessing.get_context(multiprocessing.get_all_start_methods()[-1])
CHILDREN.set_forkserver_preload(["tests.storage.warm"])


def opened(path):
    """All that the file holds, once it has proved sound. Opening it for play shows that no lock is in the way."""
    with Session.open(path) as session:
        assert not examine(path).damage
        return session.campaign.records(), session.file.log(), session.file.to_undo, session.file.to_redo


@pytest.fixture
def path(tmp_path, monkeypatch):
    (folder := tmp_path / "live").mkdir()
    monkeypatch.setenv("CROWNS_DATA", str(folder / "data"))
    with Session.create(path := folder / "a.crowns", chance=Random(1)) as session:
        for _ in range(3):
            session.do(session.system.creation.roll_adventurer)
        session.back_up("opened")
        session.do(victim.numbered_step)
    assert main(["new", str(tmp_path / "b.crowns"), "--characters", "2", "--seed", "2"]) == 0
    assert main(["export", str(tmp_path / "b.crowns"), "-o", str(folder / "party.json")]) == 0
    return path


def killed_at_each_write(deed, path):
    """Run `deed` afresh until it lives to its end. Yields after each run whether it left a write half done."""
    start = shutil.copytree(path.parent, path.parent.with_name("start"))
    for number in count(1):
        shutil.rmtree(path.parent)
        shutil.copytree(start, path.parent)
        child = CHILDREN.Process(target=victim.run, args=(deed, path.parent / "data", path, number))
        child.start()
        child.join()
        yield journal_of(path).exists()
        if child.exitcode == 0:
            return
        assert child.exitcode == -9


COUNTS_WRITES = pytest.mark.skipif(not victim.can_count_writes(), reason="SQLite's system calls cannot be reached")


@COUNTS_WRITES
@pytest.mark.parametrize("deed", [victim.act, victim.undo, victim.bring_in, victim.restore])
def test_killed_at_each_write_it_is_all_there_or_not_at_all(path, deed):
    before, outcomes, hot = opened(path), [], 0
    for half_done in killed_at_each_write(deed, path):
        hot += half_done
        outcomes.append(opened(path))
        kept = [opened(backup.file) for backup in backups.listed()[:-1]]
        assert deed is not victim.restore or before in (outcomes[-1], *kept)
    after, absent = outcomes[-1], outcomes.count(before)
    assert outcomes == [before] * absent + [after] * (len(outcomes) - absent)
    assert before != after and absent > 15 and (hot > 5 or deed is victim.restore)


@COUNTS_WRITES
def test_killed_at_each_write_of_an_upgrade_the_file_is_old_or_else_new_and_backed_up(tmp_path, monkeypatch):
    (folder := tmp_path / "live").mkdir()
    monkeypatch.setenv("CROWNS_DATA", str(folder / "data"))
    before, outcomes, hot = dump(path := old_file(folder)), [], 0
    for half_done in killed_at_each_write(victim.upgrade, path):
        hot += half_done
        connect_to_campaign(path).close()
        outcomes.append(dump(path))
        if half_done or outcomes[-1] != before:
            assert [dump(backup.file) for backup in backups.listed()] == [before]
    after, absent = outcomes[-1], outcomes.count(before)
    assert outcomes == [before] * absent + [after] * (len(outcomes) - absent)
    assert after[0] == FORMAT and hot > 15 and opened(path)


def test_killed_at_200_random_moments_nothing_shown_as_done_is_lost(path):
    chance, hot = Random(7), 0
    for _ in range(200):
        hearing, saying = CHILDREN.Pipe(duplex=False)
        child = CHILDREN.Process(target=victim.play_on, args=(path, saying))
        child.start()
        saying.close()
        shown = hearing.recv()
        time.sleep(chance.uniform(0, 0.012))
        child.kill()
        child.join()
        with hearing, suppress(EOFError, OSError):
            while True:
                shown = hearing.recv()
        hot += journal_of(path).exists()
        with Session.open(path) as session:
            (number,) = {one.xp for one in session.campaign.adventurers}
            assert number in (shown, shown + 1)
            assert {one.notes for one in session.campaign.adventurers} == {f"{number} " * (number * 997 % 3000)}
            assert session.file.to_undo.name == session.file.log(0, 1)[0].title == f"step {number}"
    assert len([line for line in opened(path)[1] if line.title.startswith("step")]) == number
    assert hot, "no kill fell in the middle of a write"
