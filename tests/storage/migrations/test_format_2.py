"""What format 1 could hold that its sample files do not."""

import json

import pytest

from crowns_desktop.model.damage import Damage
from crowns_desktop.session import Session
from crowns_desktop.storage.integrity import examine
from crowns_desktop.systems.crowns.referee.warbands.records import Warband
from tests.helpers import refused
from tests.storage.migrations.old_files import old_file
from tests.storage.test_campaign_file import query, rename, sql


def test_old_steps_have_no_time_and_no_date(tmp_path):
    with Session.open(path := old_file(tmp_path)) as session:
        session.do(rename("New"))
    *old, new = query(path, "SELECT time, date FROM step ORDER BY id")
    assert set(old) == {(None, None)} and None not in new


def test_the_log_of_step_0_becomes_that_of_the_starting_state(tmp_path):
    with Session.read(path := old_file(tmp_path)) as session:
        log = session.file.log()
    sql(path, "DELETE FROM change; DELETE FROM step; INSERT INTO step VALUES (0, 'start', 0); UPDATE log SET step = 0")
    with Session.open(path) as session:
        assert refused(session.undo) == "There is nothing to undo."
        assert session.file.log() == log != []
    assert query(path, "SELECT * FROM step") == [] and query(path, "SELECT DISTINCT step FROM log") == [(None,)]


def test_a_step_that_was_kept_for_its_text_leaves_only_that(tmp_path):
    path = old_file(tmp_path)
    ((image,),) = query(path, "SELECT after FROM change WHERE kind = 'note'")
    note = json.loads(image)
    typed = json.dumps({**note, "text": "Typed and undone"})
    sql(path, "INSERT INTO step VALUES (99, 'type', 2)")
    sql(
        path,
        f"INSERT INTO change VALUES (99, 'note', '{note['id']}', '{image}', '{typed}')",
    )
    with Session.open(path) as session:
        (found,) = session.file.earlier_text(session.campaign)
        assert (found.owner, found.field, found.text) == ("Note", "text", "Typed and undone")
        session.redo()
        assert session.file.to_redo is None
    assert query(path, "SELECT DISTINCT undone FROM step") == [(0,)] and not examine(path).damage


@pytest.mark.parametrize(
    ("spoiling", "damage"),
    [
        ("UPDATE change SET after = CAST(x'ff' AS TEXT) WHERE step = 1", Damage(history=True)),
        ("UPDATE change SET after = '[' WHERE step = 1", Damage(history=True)),
        ("UPDATE change SET after = replace(after, 'name', 'oame') WHERE step = 1", Damage(history=True)),
        ("UPDATE log SET text = CAST(x'ff' AS TEXT) WHERE id = 1", Damage(lines=1)),
    ],
)
def test_slight_damage_stops_no_upgrade_and_is_still_named(tmp_path, spoiling, damage):
    sql(path := old_file(tmp_path), spoiling)
    assert examine(path).damage == damage
    with Session.open(path) as session:
        session.undo()
    assert examine(path).damage == damage


def test_a_step_that_only_unfolded_a_foes_card_is_gone(tmp_path):
    path = old_file(tmp_path, "crowns")
    ((image,),) = query(path, "SELECT after FROM change WHERE kind = 'foe' ORDER BY step DESC LIMIT 1")
    foe = json.loads(image)
    unfolded = json.dumps({**foe, "unfolded": True})
    sql(path, "INSERT INTO step VALUES (99, 'unfold', 1)")
    sql(path, f"INSERT INTO change VALUES (99, 'foe', '{foe['id']}', '{image}', '{unfolded}')")
    with Session.open(path) as session:
        session.redo()
        assert session.file.to_redo is None
    assert query(path, "SELECT 1 FROM change WHERE edits LIKE '%unfolded%'") == []


def test_a_dracolich_among_the_warbands_is_undead_again(tmp_path):
    path, arms = old_file(tmp_path, "crowns"), json.dumps([{"name": "Breath", "element": "necrotic"}])
    sql(path, f"UPDATE warband SET art = 'monster-dragon', arms = '{arms}'")
    with Session.open(path) as session:
        assert {band.traits for band in session.campaign.in_order(Warband)} == {("undead",)}
