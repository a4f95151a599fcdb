"""The tables that are not a kind of record's: the history, the log, the pictures, the identity and the tally."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, Table
from sqlmodel import JSON, Field, LargeBinary, SQLModel, cast

_ROWS_AT_A_TIME = 500


class Row(SQLModel):
    """Rows are validated as `model` values, so these classes never need validators of their own."""

    model_config = SQLModel.model_config | {"defer_build": True}


class IdentityRow(Row, table=True):
    """Tells this campaign's backups from those of another that once had the same file name."""

    __tablename__ = "identity"
    id: str = Field(primary_key=True)


class TallyRow(Row, table=True):
    __tablename__ = "tally"
    run: str = Field(primary_key=True)
    count: int


class ImageRow(Row, table=True):
    __tablename__ = "image"
    sha256: str = Field(primary_key=True)
    content: bytes


class StepRow(Row, table=True):
    """One action. Those undone come last, and are what redo walks."""

    __tablename__ = "step"
    id: int = Field(primary_key=True)
    name: str
    undone: bool = Field(index=True)
    time: datetime | None
    """When it was taken. Steps from format 1 have neither this nor a date."""
    date: str | None
    """The time in the game when it began."""
    takes_back_first: int | None
    takes_back_last: int | None
    """The ids of the earlier steps that it takes back, if it is such a step."""


class ChangeRow(Row, table=True):
    """What a step did to one record."""

    __tablename__ = "change"
    step: int = Field(primary_key=True, foreign_key="step.id", ondelete="CASCADE")
    kind: str = Field(primary_key=True)
    """The record's table."""
    record: str = Field(primary_key=True)
    edits: list[Any] = Field(sa_type=JSON)
    """As `history.edits` describes them."""


class UndoneTextRow(Row, table=True):
    """A text from a step that was undone, and that redo can no longer reach."""

    __tablename__ = "undone_text"
    id: int = Field(primary_key=True)
    step: int
    """The id that the step had, which places the text among the others."""
    kind: str
    record: str
    name: str
    """The record's at the time, if it had one."""
    field: str
    text: str


class LogRow(Row, table=True):
    """A line of the log. It is hidden while its step is undone."""

    __tablename__ = "log"
    id: int = Field(primary_key=True)
    step: int | None = Field(foreign_key="step.id", ondelete="CASCADE", index=True)
    """None for a line of the starting state, which undo never goes behind."""
    title: str
    text: str
    date: str
    dice: list[int] = Field(sa_type=JSON)
    mark: str


_FIXED: tuple[type[Row], ...] = (IdentityRow, TallyRow, ImageRow, StepRow, ChangeRow, UndoneTextRow, LogRow)


def table_of(row: type[Row]) -> Table:
    return SQLModel.metadata.tables[str(row.__tablename__)]


def fixed_tables() -> list[Table]:
    return [table_of(row) for row in _FIXED]


def as_bytes(column: Any) -> ColumnElement[bytes]:
    """For a column that may be damaged: the driver would give up on the whole query at a text that is not UTF-8."""
    return cast(column, LargeBinary)


def execute_for_each(connection: Connection, statement: Executable, rows: Iterable[Mapping[str, object]]) -> None:
    """Some hundreds at a time, so that a large import shows its progress and is never all in memory twice."""
    remaining = iter(rows)
    while some := list(islice(remaining, _ROWS_AT_A_TIME)):
        connection.execute(statement, some)
