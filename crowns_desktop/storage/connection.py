"""Opening SQLite the way a campaign needs, and putting its faults in a player's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from crowns_desktop.model.refusal import Refusal

_BUSY_SECONDS = 2
_CAUSES = {
    sqlite3.SQLITE_NOTADB: "it is not a Crowns campaign",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_ERROR: "the file is damaged",  # a table or a column is missing
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only, or the file was moved",
    sqlite3.SQLITE_BUSY: "another program is using the file",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder cannot be reached",
}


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
        connection.exec_driver_sql("PRAGMA synchronous = FULL")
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


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn a fault of the file or the disk into a refusal that begins with `failure`."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        fault = error.orig if isinstance(error, DBAPIError) else error
        cause = _CAUSES.get(getattr(fault, "sqlite_errorcode", 0) & 0xFF, str(fault))
        raise Refusal(f"{failure}: {cause}.") from error
    except (ValidationError, JSONDecodeError) as error:
        raise Refusal(f"{failure}: {_CAUSES[sqlite3.SQLITE_CORRUPT]}.") from error
    except OSError as error:
        raise Refusal(f"{failure}: {error.strerror or error}.") from error
