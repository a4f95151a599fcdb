"""Opening SQLite the way a campaign needs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from crowns_desktop.storage.trouble import BUSY, Fault

_BUSY_SECONDS = 2
_PAGES_AT_A_TIME = 64


def connect(path: Path) -> Connection:
    """Connect to a file that exists. The driver starts no transactions: `transaction` does."""

    def open_driver() -> sqlite3.Connection:
        uri = f"{path.absolute().as_uri()}?mode=rw"
        driver = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_BUSY_SECONDS)
        # SQLite's own `lower` knows only ASCII.
        driver.create_function("folded", 1, lambda text: str(text).casefold().replace("’", "'"), deterministic=True)
        return driver

    connection = create_engine("sqlite://", creator=open_driver, poolclass=NullPool).connect()
    try:
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
        # FULL, and the folder too once the journal is gone, or a power cut could bring it back and undo the commit.
        connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
    except DBAPIError:
        connection.close()
        raise
    return connection


def pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())


@contextmanager
def transaction(connection: Connection, writing: bool = True) -> Iterator[None]:
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        # After a failed COMMIT, SQLAlchemy holds the transaction closed while SQLite still has it open.
        connection.connection.rollback()
        raise


def copy(connection: Connection, target: Path) -> None:
    """Copy through SQLite: copying the open file itself would drop this process's lock on it.

    It goes a few pages at a time, so that a commit elsewhere never waits long. Such a commit makes it start over.
    """

    def give_up_if_busy(status: int, remaining: int, total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise Fault(BUSY)

    with closing(sqlite3.connect(target)) as made:
        made.execute("PRAGMA journal_mode = OFF")  # the target is a scratch file, which is synced once it is whole
        made.execute("PRAGMA synchronous = OFF")
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        driver.backup(made, pages=_PAGES_AT_A_TIME, progress=give_up_if_busy)
