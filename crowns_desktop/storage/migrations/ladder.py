"""Running the revisions that a file lacks. The file's own format number says where it stands."""

import threading
from pathlib import Path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import Script, ScriptDirectory
from sqlalchemy import Connection

from crowns_desktop.storage.database.file_checks import format_of
from crowns_desktop.storage.errors import decoding

_one_at_a_time = threading.Lock()
"""Alembic's `op` is a global, and backups are examined on another thread."""


def revisions() -> list[Script]:
    """Oldest first. Each has the number of the format that it leads to."""
    return list(ScriptDirectory(Path(__file__).parent).walk_revisions())[::-1]


def climb(connection: Connection) -> None:
    """Call it inside a transaction, with foreign keys off."""
    with _one_at_a_time, Operations.context(MigrationContext.configure(connection)), decoding():
        for script in revisions():
            if (leads_to := int(script.revision)) > format_of(connection):
                script.module.upgrade()
                connection.exec_driver_sql(f"PRAGMA user_version = {leads_to}")
