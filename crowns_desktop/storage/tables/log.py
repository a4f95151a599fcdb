"""The log's rows. A damaged one gives what is left of it, and says so."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection
from sqlmodel import bindparam, col, delete, func, insert, select, update

from crowns_desktop.model.folding import folded
from crowns_desktop.model.log import LogLine
from crowns_desktop.storage.tables.rows import LogRow, as_bytes, execute_for_each

DAMAGED_LINE = "(Part of this line was damaged.)"

_CELLS = tuple(map(as_bytes, (LogRow.title, LogRow.text, LogRow.date, LogRow.dice)))
_WORDS = func.folded(as_bytes(col(LogRow.title) + " " + LogRow.text + " " + LogRow.date))
_STEP = func.coalesce(LogRow.step, 0)
_NEWEST_FIRST = col(LogRow.id).desc()
_LINES = select(*_CELLS).order_by(_NEWEST_FIRST)
_ANY_OF_STEP = select(LogRow.id).filter_by(step=bindparam("step")).limit(1)
_ADD = insert(LogRow)

_Cells = Sequence[bytes]


def add(connection: Connection, step: int | None, lines: Iterable[LogLine]) -> None:
    execute_for_each(connection, _ADD, ({"step": step, **line.model_dump()} for line in lines))


def has_lines(connection: Connection, step: int) -> bool:
    return connection.scalar(_ANY_OF_STEP, {"step": step}) is not None


def detach_from_steps(connection: Connection) -> None:
    """Every line becomes one of the starting state."""
    connection.execute(update(LogRow).where(col(LogRow.step).is_not(None)).values(step=None))


def remove_after(connection: Connection, step: int) -> None:
    """For a copy that has no steps, and no index of them."""
    last_kept = select(LogRow.id).where(step >= _STEP).order_by(_NEWEST_FIRST).limit(1)
    connection.execute(delete(LogRow).where(col(LogRow.id) > (connection.scalar(last_kept) or 0)))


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


def _having(connection: Connection, word: str) -> ColumnElement[bool]:
    """A word that no line has is taken for a misspelling."""
    as_typed = func.instr(_WORDS, word) > 0
    found = connection.scalar(select(LogRow.id).where(as_typed).order_by(_NEWEST_FIRST).limit(1))
    return func.nearly_has(_WORDS, word) > 0 if found is None else as_typed


def read(connection: Connection, up_to: int, skip: int, most: int | None, words: Sequence[str]) -> list[LogLine]:
    """The lines of every step up to and including `up_to` that have all these words, newest first."""
    having = [_having(connection, folded(word)) for word in words]
    rows = connection.execute(_LINES.where(up_to >= _STEP, *having).limit(most).offset(skip)).all()
    return [_whole(cells) or _remains(cells) for cells in rows]


def damaged(connection: Connection) -> dict[int, LogLine]:
    """What is left of each damaged line, by its id."""
    with connection.execute(_LINES.add_columns(col(LogRow.id))) as rows:
        return {key: _remains(cells) for *cells, key in rows if _whole(cells) is None}


def mend(connection: Connection) -> None:
    for key, line in damaged(connection).items():
        connection.execute(update(LogRow).filter_by(id=key).values(line.model_dump()))
