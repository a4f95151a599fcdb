"""Whether a file is a whole campaign of a format that this version reads."""

from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from sqlalchemy import Connection, Table

from crowns_desktop.storage import errors
from crowns_desktop.storage.database.connection import connect, pragma, transaction
from crowns_desktop.storage.database.file_format import APPLICATION_ID, FORMAT
from crowns_desktop.storage.database.lock import Lock
from crowns_desktop.storage.database.rollback_journal import journal_of
from crowns_desktop.storage.errors import ProblemFound


def connect_to_campaign(path: Path) -> Connection:
    """Nothing is written, except that SQLite takes back an action that a crash left half done."""
    if not path.is_file():
        raise ProblemFound(errors.FOLDER if path.is_dir() else errors.MISSING)
    if not path.stat().st_size:
        raise ProblemFound(errors.EMPTY)
    # Taking the lock sets a stale journal aside. If somebody has the lock, the journal is theirs.
    with suppress(ProblemFound, OSError):
        if journal_of(path).exists():
            Lock(path).release()
    with ExitStack() as failing:
        connection = failing.enter_context(connect(path))
        with transaction(connection, writing=False):
            _check(connection, path)
        failing.pop_all()
    return connection


def format_of(connection: Connection) -> int:
    return pragma(connection, "user_version")


def _check(connection: Connection, path: Path) -> None:
    if pragma(connection, "application_id") != APPLICATION_ID:
        raise ProblemFound(errors.FOREIGN)
    if format_of(connection) > FORMAT:
        raise ProblemFound(errors.NEWER)
    if path.stat().st_size < pragma(connection, "page_count") * pragma(connection, "page_size"):
        raise ProblemFound(errors.TRUNCATED)
    if format_of(connection) < 1 or not _passes(connection, "quick_check"):
        raise ProblemFound(errors.DAMAGED)


def _passes(connection: Connection, check: str) -> bool:
    return connection.exec_driver_sql(f"PRAGMA {check}(1)").scalars().all() == ["ok"]


def require_columns(connection: Connection, tables: Iterable[Table]) -> None:
    for table in tables:
        connection.execute(table.select().limit(0)).all()


def verify_structure(connection: Connection) -> None:
    """The slower checks: every index against its table, and every reference."""
    if not _passes(connection, "integrity_check") or connection.exec_driver_sql("PRAGMA foreign_key_check").all():
        raise ProblemFound(errors.DAMAGED)
