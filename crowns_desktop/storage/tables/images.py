"""Pictures, each stored once under its hash."""

import hashlib
from collections.abc import Iterable
from sqlite3 import Connection


def add(connection: Connection, images: Iterable[tuple[str, bytes]]) -> None:
    """A picture that is brought in again takes the place of its damaged self."""
    connection.executemany(
        "INSERT INTO image (sha256, content) VALUES (?, ?)"
        " ON CONFLICT (sha256) DO UPDATE SET content = excluded.content WHERE content IS NOT excluded.content",
        images,
    )


def read(connection: Connection, digest: str) -> bytes:
    """Empty if it is damaged or missing."""
    rows = connection.execute("SELECT CAST(content AS BLOB) FROM image WHERE sha256 = ?", (digest,)).fetchall()
    return next((content for (content,) in rows if hashlib.sha256(content).hexdigest() == digest), b"")
