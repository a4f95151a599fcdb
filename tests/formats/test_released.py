"""Files saved in each released format open whole. If one of these fails, write a migration: never remake the file."""

import json
import shutil
from pathlib import Path

import pytest

from crowns_desktop.cli import main
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.history.telling import DAMAGED, Filter
from crowns_desktop.session import Session
from crowns_desktop.storage.database.file_format import FORMAT
from crowns_desktop.systems.registry import REFEREE_RECORDS, SYSTEMS
from crowns_desktop.views import overview
from crowns_desktop.views.screens import PageScreen
from tests.storage.test_campaign_file import query

HERE = Path(__file__).parent
NOT_COMPARED = ("format", "unfolded", "versions")
"""Whether a foe's card is unfolded is no longer stored, and an undo makes a new version."""
FILES = sorted(HERE.glob("*/*.crowns"))
every_file = pytest.mark.parametrize("saved", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")


def exported(session):
    return json.loads(b"".join(campaign_json.whole(session.campaign, session.file.log(), session.file.image)))


def as_far_as(now, then):
    """`now` without the keys that a later version has added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now and key not in NOT_COMPARED}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def assert_holds_what_was_saved(session, saved):
    then = json.loads(saved.with_suffix(".json").read_bytes())
    assert as_far_as(exported(session), then) == as_far_as(then, then)


@every_file
def test_it_opens_whole_and_plays(saved, tmp_path):
    path = Path(shutil.copy(saved, tmp_path))
    assert main(["check", str(path)]) == 0
    with Session.open(path) as session:
        assert_holds_what_was_saved(session, saved)
        assert list(overview.page(session.campaign, session.system).boxes())
        for screen in session.system.screens_of(PageScreen):
            shown = screen.page(session.campaign, "")
            assert list(shown.boxes()) or shown.subtitle.startswith(("All is quiet", "There is no dungeon yet"))
        before = len(session.campaign.adventurers)
        session.do(session.system.creation.roll_adventurer)
        assert len(session.campaign.adventurers) == before + 1
    for what in ("all", "referee"):
        assert main(["print", str(path), "-o", str(tmp_path / "out.pdf"), "--what", what]) == 0


@every_file
def test_its_history_goes_back_to_the_start_and_on_past_the_end(saved, tmp_path):
    steps = [name for (name,) in query(saved, "SELECT name FROM step WHERE NOT undone ORDER BY id DESC")]
    at_start = query(saved, "SELECT title FROM log WHERE step IS NULL ORDER BY id DESC")
    with Session.open(Path(shutil.copy(saved, tmp_path))) as session:
        for name in steps:
            assert session.file.to_undo.name == name
            session.undo()
        assert list(session.campaign.records()) == ["campaign"]
        assert [(line.title,) for line in session.file.log()] == at_start
        for _ in steps:
            session.redo()
        assert_holds_what_was_saved(session, saved)
        session.redo()
        assert (session.campaign.settings.name, session.file.to_redo) == ("Undone", None)


@every_file
def test_its_history_is_told_and_gone_back_on(saved, tmp_path):
    with Session.open(Path(shutil.copy(saved, tmp_path))) as session:
        steps = [told for told in session.chronicle().steps(Filter()) if told and told.id]
        assert any(told.changes for told in steps) and not any(DAMAGED in told.changes for told in steps)
        now = session.campaign.records()
        session.take_back(steps[-1].id, and_all_after=True)
        assert list(session.campaign.records()) == ["campaign"]
        session.take_back(session.file.to_undo.id)
        assert session.campaign.records() == now


@every_file
def test_its_export_still_imports(saved, tmp_path):
    path = tmp_path / "new.crowns"
    assert main(["import", str(path), str(saved.with_suffix(".json"))]) == 0
    with Session.read(path) as session:
        assert_holds_what_was_saved(session, saved)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_step_of_format_1_leads_to_the_records_that_it_stored(system, tmp_path):
    saved = HERE / "1" / f"{system}.crowns"
    stored = {}

    def assert_after(step, side):
        for record, image in query(saved, f"SELECT record, {side} FROM change WHERE step = {step}"):
            stored[record] = image and json.loads(image)
        now = {key: record.model_dump(mode="json") for key, record in session.campaign.records().items()}
        for record, then in stored.items():
            assert as_far_as(now.get(record), then) == as_far_as(then, then)

    with Session.open(Path(shutil.copy(saved, tmp_path))) as session:
        while step := session.file.to_undo:
            session.undo()
            assert_after(step.id, "before")
        while step := session.file.to_redo:
            session.redo()
            assert_after(step.id, "after")
        assert session.file.load().records() == session.campaign.records()
    assert {key for key, image in stored.items() if image} == session.campaign.records().keys()


@pytest.mark.parametrize("folder", sorted({path.parent for path in FILES}), ids=lambda folder: folder.name)
def test_the_files_of_each_format_use_every_table_that_their_system_can(folder):
    def empty(system):
        path = folder / f"{system}.crowns"
        assert query(path, "PRAGMA user_version") == [(int(folder.name),)]
        tables = query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in tables if not query(path, f"SELECT 1 FROM [{name}]")}

    tables = {kind.TABLE for kind in REFEREE_RECORDS} - {"note", "rumor"}
    own = {system: {"skirmish", f"{system}_monster", f"{system}_foe"} for system in ("crowns2", "odd")}
    assert empty("crowns").difference(*own.values()) == {"chart"}
    assert all(empty(system) <= tables - used for system, used in own.items())


def test_every_format_has_a_file_of_each_system():
    wanted = {(str(number), system) for number in range(1, FORMAT + 1) for system in SYSTEMS}
    assert {(path.parent.name, path.stem) for path in FILES} == wanted
