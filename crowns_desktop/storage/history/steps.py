"""Steps with their before and after images, and the log. Undo needs no code for any one action."""

from contextlib import closing
from dataclasses import dataclass
from sqlite3 import Connection

from crowns_desktop.model.campaign import Change, Step
from crowns_desktop.model.values import Record
from crowns_desktop.progress import tracked
from crowns_desktop.storage.errors import DAMAGED, ProblemFound, decoding
from crowns_desktop.storage.history import earlier_text
from crowns_desktop.storage.tables import log
from crowns_desktop.storage.tables.record_rows import KINDS, TABLES

START = 0
"""The id of the step that holds the log of a campaign's starting state. It has no changes, and is never undone."""

_ADD_CHANGE = "INSERT INTO change (step, kind, record, before, after) VALUES (?, ?, ?, ?, ?)"
_IMAGES = "SELECT kind, record, before, after FROM change"


@dataclass(frozen=True)
class StepEntry:
    """A step as the history lists it."""

    id: int
    name: str


def last_done(connection: Connection) -> StepEntry | None:
    return _mark(connection, f"undone = 0 AND id > {START} ORDER BY id DESC")


def first_undone(connection: Connection) -> StepEntry | None:
    return _mark(connection, "undone = 1 ORDER BY id")


def _mark(connection: Connection, which: str) -> StepEntry | None:
    rows = connection.execute(f"SELECT id, CAST(name AS BLOB) FROM step WHERE {which} LIMIT 1").fetchall()
    return StepEntry(rows[0][0], rows[0][1].decode(errors="replace")) if rows else None


def append(connection: Connection, step: Step, merge_into: StepEntry | None) -> StepEntry:
    """Record a step, dropping those undone. Merged into the last one, it keeps that step's before images."""
    if first_undone(connection):
        earlier_text.keep_undone_typing(connection)
        connection.execute("DELETE FROM step WHERE undone = 1")
    mark = merge_into or StepEntry(
        connection.execute("INSERT INTO step (name, undone) VALUES (?, 0)", (step.name,)).lastrowid or 0, step.name
    )
    images = (
        (mark.id, TABLES[type(change.record)], change.record.id, _image(change.before), _image(change.after))
        for change in tracked(step.changes, "Saving the undo step")
    )
    if merge_into:
        connection.executemany(
            f"{_ADD_CHANGE} ON CONFLICT (step, kind, record) DO UPDATE SET after = excluded.after", images
        )
        # A record that came and went within the step, such as a coin tile, leaves nothing to undo.
        connection.execute("DELETE FROM change WHERE step = ? AND before IS after", (mark.id,))
    else:
        connection.executemany(_ADD_CHANGE, images)
    log.add(connection, mark.id, tracked(step.log, "Saving the log"))
    return mark


def start_here(connection: Connection) -> None:
    """Make the campaign as it is the starting state: the log stays, and there is nothing to undo or redo."""
    connection.execute("DELETE FROM step WHERE undone = 1")
    connection.execute("INSERT OR IGNORE INTO step (id, name, undone) VALUES (?, 'start', 0)", (START,))
    connection.execute("UPDATE log SET step = ?", (START,))
    connection.execute("DELETE FROM step WHERE id != ?", (START,))


def _image(record: Record | None) -> str | None:
    return None if record is None else record.model_dump_json()


def changes_of(connection: Connection, mark: StepEntry) -> tuple[Change, ...]:
    return tuple(_change(*row) for row in connection.execute(f"{_IMAGES} WHERE step = ?", (mark.id,)).fetchall())


def _change(kind: str, key: str, *images: str | None) -> Change:
    with decoding():
        sides = [None if image is None else KINDS[kind].model_validate_json(image) for image in images]
    if {record.id for record in sides if record} != {key}:
        raise ProblemFound(DAMAGED)
    return Change(*sides)


def has_lines(connection: Connection, mark: StepEntry) -> bool:
    return bool(connection.execute("SELECT id FROM log WHERE step = ? LIMIT 1", (mark.id,)).fetchall())


def is_whole(connection: Connection) -> bool:
    """Whether every step can be read. The texts come as bytes, since one may not be UTF-8."""
    cells = ", ".join(f"CAST({name} AS BLOB)" for name in ("kind", "record", "before", "after"))
    try:
        with decoding(), closing(connection.execute(f"SELECT {cells} FROM change")) as rows:
            for row in rows:
                _change(*(cell and cell.decode() for cell in row))
            for (name,) in connection.execute("SELECT CAST(name AS BLOB) FROM step").fetchall():
                name.decode()
    except ProblemFound:
        return False
    return True


def set_undone(connection: Connection, mark: StepEntry, undone: bool) -> None:
    connection.execute("UPDATE step SET undone = ? WHERE id = ?", (undone, mark.id))
