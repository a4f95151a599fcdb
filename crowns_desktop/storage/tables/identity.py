"""Which campaign a file holds, whatever its name and however damaged. A copy has the identity of its original."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from crowns_desktop.storage.database.connection import uri_of

_HEAD = 1 << 20
"""The identity is written when the file is laid out, so it lies within this many bytes of the start."""


def read(connection: Connection) -> str:
    """Empty unless the table and its index agree."""
    rows = connection.execute("SELECT CAST(id AS BLOB) FROM identity NOT INDEXED").fetchall()
    found: str = rows[0][0].decode(errors="replace") if rows and rows[0][0] else ""
    return found if connection.execute("SELECT 1 FROM identity WHERE id = ?", (found,)).fetchall() else ""


def of_file(path: Path, known: Iterable[str] = ()) -> str:
    """Empty if there is no telling. In a file that SQLite cannot read, the `known` ones are looked for."""
    if not os.path.isfile(path):
        return ""
    with (
        suppress(sqlite3.Error, UnicodeError),
        closing(sqlite3.connect(f"{uri_of(path.absolute())}?immutable=1", uri=True)) as connection,
    ):
        if found := read(connection):
            return found
    with suppress(OSError), path.open("rb") as file:
        head = file.read(_HEAD)
        return next((one for one in known if one and one.encode() in head), "")
    return ""
