"""Whether a file is a whole campaign of a format that this version reads."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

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
    with suppress(ProblemFound, OSError, sqlite3.Error):
        if journal_of(path).exists():
            Lock(path).release()
    connection = connect(path)
    try:
        with transaction(connection, writing=False):
            _inspect(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _inspect(connection: Connection, path: Path) -> None:
    if pragma(connection, "application_id") != APPLICATION_ID:
        raise ProblemFound(errors.FOREIGN)
    if pragma(connection, "user_version") > FORMAT:
        raise ProblemFound(errors.NEWER)
    if path.stat().st_size < pragma(connection, "page_count") * pragma(connection, "page_size"):
        raise ProblemFound(errors.TRUNCATED)
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise ProblemFound(errors.DAMAGED)
    # Loading the campaign reads every other table.
    connection.execute("SELECT 1 FROM change, identity, image, log LIMIT 0").fetchall()


def verify_structure(connection: Connection) -> None:
    """The slower checks: every index against its table, and every reference."""
    whole = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    if not whole or connection.execute("PRAGMA foreign_key_check").fetchall():
        raise ProblemFound(errors.DAMAGED)
