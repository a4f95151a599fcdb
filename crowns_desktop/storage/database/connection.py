"""Opening SQLite the way a campaign needs."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from sqlite3 import Connection

from crowns_desktop.files import real_path
from crowns_desktop.storage.errors import BUSY, TOO_LONG, ProblemFound
from crowns_desktop.storage.tables import log

_BUSY_SECONDS = 2
_PAGES_AT_A_TIME = 64
_LONGEST_PATH = 504
"""In bytes, for SQLite anywhere but on Windows."""


def require_short(path: Path) -> None:
    if os.name != "nt" and len(os.fsencode(real_path(path))) > _LONGEST_PATH:
        raise ProblemFound(TOO_LONG)


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows share goes in the path."""
    place = path.as_uri().removeprefix("file://")
    return f"file://{place}" if place.startswith("/") else f"file:////{place}"


def connect(path: Path) -> Connection:
    """Connect to a file that exists. The driver starts no transactions: `transaction` does. A task may borrow it."""
    require_short(path)
    uri = f"{uri_of(path.absolute())}?mode=rw"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_BUSY_SECONDS, check_same_thread=False)
    try:
        log.allow_searching(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        # FULL, and the folder too once the journal is gone, or a power cut could bring it back and undo the commit.
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def pragma(connection: Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchall()[0][0])


@contextmanager
def transaction(connection: Connection, writing: bool = True) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    try:
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise


def copy(connection: Connection, target: Path) -> None:
    """Copy through SQLite: copying the open file itself would drop this process's lock on it.

    It goes a few pages at a time, so that a commit elsewhere never waits long. Such a commit makes it start over.
    """

    def give_up_if_busy(status: int, remaining: int, total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise ProblemFound(BUSY)

    with closing(sqlite3.connect(target)) as made:
        made.execute("PRAGMA journal_mode = OFF")  # the target is a scratch file, which is synced once it is whole
        made.execute("PRAGMA synchronous = OFF")
        connection.backup(made, pages=_PAGES_AT_A_TIME, progress=give_up_if_busy)
