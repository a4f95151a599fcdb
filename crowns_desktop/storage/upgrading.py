"""What is done with a file of an older format. Only then is Alembic loaded."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import Connection

from crowns_desktop.storage.database import file_checks
from crowns_desktop.storage.database.connection import connect_to_temporary, copy, transaction
from crowns_desktop.storage.database.file_format import FORMAT
from crowns_desktop.storage.database.file_state import state_of
from crowns_desktop.storage.errors import REPLACED, ProblemFound, storage_errors
from crowns_desktop.storage.tables import records


def is_behind(connection: Connection) -> bool:
    return file_checks.format_of(connection) < FORMAT


def upgrade_file(connection: Connection, path: Path, back_up: Callable[[Path], object]) -> None:
    """Call it with the file's lock. Unless `back_up` returns and the result is whole, the file stays as it was."""
    with storage_errors(f"Could not upgrade {path} for this version"):
        backed_up = state_of(path)
        back_up(path)
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")  # or rebuilding a table deletes what refers to it
        with transaction(connection):
            if state_of(path) != backed_up:
                raise ProblemFound(REPLACED)
            _migrate(connection)
            file_checks.verify_structure(connection)
            records.read_campaign(connection)
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def upgraded_copy(original: Connection) -> Connection:
    """A temporary one, to read in place of a file that must not change."""
    with ExitStack() as failing:
        temporary = failing.enter_context(connect_to_temporary())
        copy(original, temporary)
        with transaction(temporary):
            _migrate(temporary)
        failing.pop_all()
    return temporary


def _migrate(connection: Connection) -> None:
    from crowns_desktop.storage.migrations import ladder

    ladder.climb(connection)
