"""Writing a step, and making or mending a campaign in a scratch file."""

import uuid
from pathlib import Path

from sqlalchemy import Connection

from crowns_desktop.model.campaign import Change, Settings, Step
from crowns_desktop.model.lineage import Tally
from crowns_desktop.progress import tracked
from crowns_desktop.storage.database.connection import connect_to_scratch, transaction
from crowns_desktop.storage.database.file_format import APPLICATION_ID, FORMAT
from crowns_desktop.storage.history import steps
from crowns_desktop.storage.history.steps import StepEntry
from crowns_desktop.storage.tables import identity, images, log, records, tally
from crowns_desktop.storage.tables.record_rows import all_tables


def write_step(connection: Connection, step: Step, date: str, merge_into: StepEntry | None = None) -> StepEntry:
    entry = steps.append(connection, step, date, merge_into)
    _write_contents(connection, step)
    return entry


def write_as_start(connection: Connection, step: Step) -> None:
    """The campaign after `step` is the starting state, which undo never goes behind."""
    steps.start_here(connection)
    log.add(connection, None, tracked(step.log, "Saving the log"))
    _write_contents(connection, step)


def _write_contents(connection: Connection, step: Step) -> None:
    images.add(connection, tracked(step.images.items(), "Saving the pictures"))
    records.write(connection, tracked(step.changes, "Saving"))


def write_new(
    scratch: Path, settings: Settings, same_as: str = "", start: Step | None = None, counted: Tally | None = None
) -> None:
    """Lay out a campaign in an empty file, with a new identity unless it is to be the `same_as` another's."""
    with connect_to_scratch(scratch) as connection, transaction(connection):
        connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
        all_tables().create_all(connection, checkfirst=False)
        identity.write(connection, same_as or uuid.uuid4().hex)
        records.write(connection, [Change(None, settings)])
        tally.write(connection, {}, counted or {})
        if start:
            write_as_start(connection, start)


def mend(scratch: Path, step: Step, date: str, as_start: bool) -> None:
    """Keep what is left of a copy's damaged log lines, and take a `step` that deals with its pictures."""
    with connect_to_scratch(scratch) as connection, transaction(connection):
        log.mend(connection)
        if as_start:
            write_as_start(connection, step)
        elif step.changes:
            write_step(connection, step, date)
        else:
            _write_contents(connection, step)
