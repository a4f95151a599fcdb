"""Steps with their before and after images, and the log. Undo needs no code for any one action."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from sqlite3 import Connection

from crowns_desktop.model.campaign import Change, Step
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.values import Record
from crowns_desktop.progress import tracked
from crowns_desktop.storage.columns import KINDS, TABLES
from crowns_desktop.storage.trouble import DAMAGED, Fault, decoding

_ADD_CHANGE = "INSERT INTO change (step, kind, record, before, after) VALUES (?, ?, ?, ?, ?)"
_IMAGES = "SELECT kind, record, before, after FROM change"


@dataclass(frozen=True)
class Mark:
    """A step as the history lists it."""

    id: int
    name: str


def last_done(connection: Connection) -> Mark | None:
    return _mark(connection, "undone = 0 ORDER BY id DESC")


def first_undone(connection: Connection) -> Mark | None:
    return _mark(connection, "undone = 1 ORDER BY id")


def _mark(connection: Connection, which: str) -> Mark | None:
    rows = connection.execute(f"SELECT id, name FROM step WHERE {which} LIMIT 1").fetchall()
    return Mark(rows[0][0], str(rows[0][1])) if rows else None


def append(connection: Connection, step: Step, merge_into: Mark | None) -> Mark:
    """Record a step, forgetting those undone. Merged into the last one, it keeps that step's before images."""
    connection.execute("DELETE FROM step WHERE undone = 1")
    mark = merge_into or Mark(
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
    lines = (
        (mark.id, line.title, line.text, line.date, json.dumps(line.dice))
        for line in tracked(step.log, "Saving the log")
    )
    connection.executemany("INSERT INTO log (step, title, text, date, dice) VALUES (?, ?, ?, ?, ?)", lines)
    return mark


def _image(record: Record | None) -> str | None:
    return None if record is None else record.model_dump_json()


def changes_of(connection: Connection, mark: Mark) -> tuple[Change, ...]:
    return tuple(_change(*row) for row in connection.execute(f"{_IMAGES} WHERE step = ?", (mark.id,)).fetchall())


def _change(kind: str, key: str, *images: str | None) -> Change:
    with decoding():
        sides = [None if image is None else KINDS[kind].model_validate_json(image) for image in images]
    if {record.id for record in sides if record} != {key}:
        raise Fault(DAMAGED)
    return Change(*sides)


def has_lines(connection: Connection, mark: Mark) -> bool:
    return bool(connection.execute("SELECT id FROM log WHERE step = ? LIMIT 1", (mark.id,)).fetchall())


def read_through(connection: Connection) -> None:
    """Decode every image and every line of the log."""
    with closing(connection.execute(_IMAGES)) as rows:
        for row in rows:
            _change(*row)
    with decoding():
        read_log(connection, last_done(connection), 0, None)


def set_undone(connection: Connection, mark: Mark, undone: bool) -> None:
    connection.execute("UPDATE step SET undone = ? WHERE id = ?", (undone, mark.id))


def read_log(
    connection: Connection, up_to: Mark | None, skip: int, most: int | None, words: Sequence[str] = ()
) -> list[LogLine]:
    """The lines of every step up to and including `up_to` that have all these words, newest first."""
    having = " AND instr(folded(title || ' ' || text || ' ' || date), folded(?))" * len(words)
    rows = connection.execute(
        f"SELECT title, text, date, dice FROM log WHERE step <= ?{having} ORDER BY step DESC, id DESC LIMIT ? OFFSET ?",
        (up_to.id if up_to else 0, *words, -1 if most is None else most, skip),
    )
    return [
        LogLine(title=title, text=text, date=date, dice=json.loads(dice)) for title, text, date, dice in rows.fetchall()
    ]
