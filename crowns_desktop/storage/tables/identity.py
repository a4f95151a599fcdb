"""Which campaign a file holds, whatever its name and however damaged. A copy has the identity of its original."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlmodel import insert, select

from crowns_desktop.storage.database.connection import connect_unlocked
from crowns_desktop.storage.tables.rows import IdentityRow

_HEAD = 1 << 20
"""The identity is written when the file is laid out, so it lies within this many bytes of the start."""


def write(connection: Connection, identity: str) -> None:
    connection.execute(insert(IdentityRow).values(id=identity))


def read(connection: Connection) -> str:
    """Empty unless the table and its index agree."""
    in_table = connection.exec_driver_sql("SELECT CAST(id AS BLOB) FROM identity NOT INDEXED").scalar() or b""
    return connection.scalar(select(IdentityRow.id).filter_by(id=in_table.decode(errors="replace"))) or ""


def of_file(path: Path, known: Iterable[str] = ()) -> str:
    """Empty if there is no telling. In a file that SQLite cannot read, the `known` ones are looked for."""
    if not os.path.isfile(path):
        return ""
    with suppress(DBAPIError, UnicodeError), connect_unlocked(path) as connection:
        if found := read(connection):
            return found
    with suppress(OSError), path.open("rb") as file:
        head = file.read(_HEAD)
        return next((one for one in known if one and one.encode() in head), "")
    return ""
