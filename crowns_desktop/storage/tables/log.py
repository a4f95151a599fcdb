"""The log's rows. A damaged one gives what is left of it, and says so."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from sqlite3 import Connection

from crowns_desktop.model.log import LogLine

DAMAGED_LINE = "(Part of this line was damaged.)"

# As bytes, since the driver would give up on the whole query at a text that is not UTF-8.
_CELLS = "CAST(title AS BLOB), CAST(text AS BLOB), CAST(date AS BLOB), CAST(dice AS BLOB)"
_WORDS = "CAST(title || ' ' || text || ' ' || date AS BLOB)"

_Cells = tuple[bytes, bytes, bytes, bytes]


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def allow_searching(connection: Connection) -> None:
    """SQLite's own `lower` knows only ASCII."""
    connection.create_function("folded", 1, lambda text: _folded(text.decode(errors="replace")), deterministic=True)


def _cells(line: LogLine) -> tuple[str, str, str, str]:
    return line.title, line.text, line.date, json.dumps(line.dice)


def add(connection: Connection, step: int, lines: Iterable[LogLine]) -> None:
    connection.executemany(
        "INSERT INTO log (step, title, text, date, dice) VALUES (?, ?, ?, ?, ?)",
        ((step, *_cells(line)) for line in lines),
    )


def _whole(cells: _Cells) -> LogLine | None:
    title, text, date, dice = cells
    try:
        return LogLine(title=title.decode(), text=text.decode(), date=date.decode(), dice=json.loads(dice.decode()))
    except (ValueError, RecursionError):
        return None


def _remains(cells: _Cells) -> LogLine:
    title, text, date, dice = (cell.decode(errors="replace") for cell in cells)
    line = LogLine(title=title, text=f"{text} {DAMAGED_LINE}".strip(), date=date)
    with suppress(ValueError, RecursionError):
        return LogLine(title=line.title, text=line.text, date=line.date, dice=json.loads(dice))
    return line


def read(connection: Connection, up_to: int, skip: int, most: int | None, words: Sequence[str]) -> list[LogLine]:
    """The lines of every step up to and including `up_to` that have all these words, newest first."""
    having = f" AND instr(folded({_WORDS}), ?)" * len(words)
    rows = connection.execute(
        f"SELECT {_CELLS} FROM log WHERE step <= ?{having} ORDER BY step DESC, id DESC LIMIT ? OFFSET ?",
        (up_to, *map(_folded, words), -1 if most is None else most, skip),
    )
    return [_whole(cells) or _remains(cells) for cells in rows.fetchall()]


def damaged(connection: Connection) -> Iterator[tuple[int, LogLine]]:
    """Each damaged line's id, and what is left of it."""
    with closing(connection.execute(f"SELECT id, {_CELLS} FROM log")) as rows:
        for row in rows:
            if _whole(row[1:]) is None:
                yield row[0], _remains(row[1:])


def mend(connection: Connection) -> None:
    connection.executemany(
        "UPDATE log SET title = ?, text = ?, date = ?, dice = ? WHERE id = ?",
        [(*_cells(line), key) for key, line in damaged(connection)],
    )
