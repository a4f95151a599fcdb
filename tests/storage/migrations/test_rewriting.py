"""A rewritten record is as if it had always been so, wherever undo and redo take it."""

from random import Random

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.model.damage import Damage
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage.database.connection import connect, transaction
from crowns_desktop.storage.integrity import examine
from crowns_desktop.storage.migrations.rewriting import rewrite_records
from tests.storage.test_campaign_file import query, sql


def rewrite(path, kind, how):
    with (
        connect(path) as connection,
        transaction(connection),
        Operations.context(MigrationContext.configure(connection)),
    ):
        rewrite_records(kind, how)


def set_details(who, **details):
    def rule(play):
        play.name = "set details"
        play.put(replace(play.character(who), details=details))

    return rule


def every_version(path, kind):
    """From the start to the end of what can be redone. The file is left where it was."""
    with Session.open(path) as session:
        here = session.file.to_undo
        while session.file.to_undo:
            session.undo()
        found = []
        while session.file.to_redo:
            session.redo()
            found.append(
                {
                    key: one.model_dump(mode="json")
                    for key, one in session.campaign.records().items()
                    if kind == one.TABLE
                }
            )
        while session.file.to_undo != here:
            session.undo()
    return found


@pytest.fixture
def path(tmp_path):
    """One adventurer is only in the history, and the last step is undone."""
    with Session.create(path := tmp_path / "a.crowns", chance=Random(3)) as session:
        for _ in range(2):
            session.do(session.system.creation.roll_adventurer)
        first, second = (one.id for one in session.campaign.adventurers)
        for who in (first, second):
            session.do(set_details(who, Hair="red"))
            session.do(set_details(who, Hair="grey", eyes="one"))
        session.do(intent(characters.delete, second))
        session.do(set_details(first, Hair="none", eyes="one"))
        session.undo()
    return path


def rename_key(character):
    character["details"] = {key.lower(): value for key, value in character["details"].items()}


def turn_and_rename(item):
    item["name"], item["place"]["turned"] = item["name"].upper(), True


@pytest.mark.parametrize(("kind", "how"), [("character", rename_key), ("item", turn_and_rename)])
def test_every_version_is_rewritten(path, kind, how):
    before, expected = every_version(path, kind), every_version(path, kind)
    for version in expected:
        for record in version.values():
            how(record)
    rewrite(path, kind, how)
    assert every_version(path, kind) == expected != before


def test_a_step_that_is_left_with_nothing_to_undo_goes(path):
    rewrite(path, "character", lambda character: character["details"].clear())
    assert query(path, "SELECT count(*), sum(name = 'set details') FROM step") == [(3, 0)]
    assert not examine(path).damage


@pytest.mark.parametrize("spoiling", ["CAST(x'ff' AS TEXT)", "replace(edits, 'details', 'detaims')"])
def test_damaged_history_stops_nothing_and_is_still_named(path, spoiling):
    sql(path, f"UPDATE change SET edits = {spoiling} WHERE kind = 'character' AND step = 7")  # the deletion
    rewrite(path, "character", rename_key)
    found = examine(path)
    assert (found.damage, found.campaign.adventurers[0].details) == (
        Damage(history=True),
        {"hair": "grey", "eyes": "one"},
    )
