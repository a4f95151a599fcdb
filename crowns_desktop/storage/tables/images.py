"""Pictures, each stored once under its hash."""

import hashlib
from collections.abc import Iterable

from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col, delete, select

from crowns_desktop.storage.tables.rows import ImageRow, as_bytes


def add(connection: Connection, images: Iterable[tuple[str, bytes]]) -> None:
    """A picture that is brought in again takes the place of its damaged self."""
    for digest, content in images:
        adding = insert(ImageRow).values(sha256=digest, content=content)
        differs = col(ImageRow.content).is_distinct_from(adding.excluded.content)
        connection.execute(
            adding.on_conflict_do_update(
                set_={"content": adding.excluded.content}, where=differs, index_elements=["sha256"]
            )
        )


def keep_only(connection: Connection, digests: set[str]) -> None:
    for digest in set(connection.scalars(select(ImageRow.sha256))) - digests:
        connection.execute(delete(ImageRow).filter_by(sha256=digest))


def read(connection: Connection, digest: str) -> bytes:
    """Empty if it is damaged or missing."""
    content = connection.scalar(select(as_bytes(ImageRow.content)).where(ImageRow.sha256 == digest)) or b""
    return content if hashlib.sha256(content).hexdigest() == digest else b""
