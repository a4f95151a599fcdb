"""The campaign file's tables: real columns for what every system shares, JSON for what differs.

Only making a file needs this module. Importing SQLModel takes as long as all the rest of a launch.
"""

from collections.abc import Iterator
from types import NoneType
from typing import Any

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import Field, SQLModel

from crowns_desktop.model.referee_record import RefereeRecord, references
from crowns_desktop.storage.tables.record_rows import columns_of, python_types
from crowns_desktop.systems.registry import REFEREE_RECORDS

_TYPES: dict[type | None, Any] = {str: String, int: Integer, bool: Boolean, float: Float, None: JSON}


def _refers_to(column: str) -> Any:
    """Checked at commit, so that a step may write its rows in any order."""
    key = ForeignKey(column, deferrable=True, initially="DEFERRED")
    return Field(default=None, sa_column=Column(String, key, index=True))


class _Row(SQLModel):
    """Rows are validated as `model` values, so these classes never need validators of their own."""

    model_config = SQLModel.model_config | {"defer_build": True}


class CampaignRow(_Row, table=True):
    __tablename__ = "campaign"
    id: str = Field(primary_key=True)
    name: str
    system: str
    automatic_dice: bool
    house_rules: dict[str, Any] = Field(sa_type=JSON)
    extras: dict[str, Any] = Field(sa_type=JSON)


class IdentityRow(_Row, table=True):
    """Tells this campaign's backups from those of another that once had the same file name."""

    __tablename__ = "identity"
    id: str = Field(primary_key=True)


class ImageRow(_Row, table=True):
    __tablename__ = "image"
    sha256: str = Field(primary_key=True)
    content: bytes


class CharacterRow(_Row, table=True):
    __tablename__ = "character"
    id: str = Field(primary_key=True)
    name: str
    role: str
    leader: str | None = _refers_to("character.id")
    position: int
    status: str
    background: str
    xp: int
    coins: int
    notes: str
    portrait: str | None = _refers_to("image.sha256")
    details: dict[str, Any] = Field(sa_type=JSON)
    attributes: dict[str, Any] = Field(sa_type=JSON)
    tracks: dict[str, Any] = Field(sa_type=JSON)
    extras: dict[str, Any] = Field(sa_type=JSON)


class _CardColumns(_Row):
    id: str = Field(primary_key=True)
    entry: str
    name: str
    kind: str
    art: str
    width: int
    height: int
    dots: int
    damage: str
    price: int | None
    caption: str
    text: str
    traits: dict[str, Any] = Field(sa_type=JSON)


class HomebrewRow(_CardColumns, table=True):
    __tablename__ = "homebrew"
    picture: str | None = _refers_to("image.sha256")


class ItemRow(_CardColumns, table=True):
    __tablename__ = "item"
    picture: str | None = _refers_to("image.sha256")
    marked: int
    coins: int
    printed: str
    owner: str | None = _refers_to("character.id")
    container: str | None = _refers_to("item.id")
    zone: str
    x: int
    y: int
    turned: bool


class ChartRow(_Row, table=True):
    __tablename__ = "chart"
    id: str = Field(primary_key=True)
    rows: list[Any] = Field(sa_type=JSON)


class StepRow(_Row, table=True):
    """One action. Those undone come last, and are what redo walks."""

    __tablename__ = "step"
    id: int = Field(primary_key=True)
    name: str
    undone: bool = Field(index=True)


class ChangeRow(_Row, table=True):
    """One record before and after a step, as JSON."""

    __tablename__ = "change"
    step: int = Field(primary_key=True, foreign_key="step.id", ondelete="CASCADE")
    kind: str = Field(primary_key=True)
    record: str = Field(primary_key=True)
    before: str | None
    after: str | None


class LogRow(_Row, table=True):
    """A line of the log. It is hidden while its step is undone."""

    __tablename__ = "log"
    id: int = Field(primary_key=True)
    step: int = Field(foreign_key="step.id", ondelete="CASCADE", index=True)
    title: str
    text: str
    date: str
    dice: list[int] = Field(sa_type=JSON)


def _column(kind: type[RefereeRecord], name: str) -> Column[Any]:
    table = references(kind).get(name)
    keys = [ForeignKey(f"{table}.id", deferrable=True, initially="DEFERRED")] if table else []
    optional = NoneType in python_types(kind.model_fields[name].annotation)
    return Column(
        name, _TYPES[columns_of(kind)[name]], *keys, primary_key=name == "id", nullable=optional, index=bool(keys)
    )


for _kind in REFEREE_RECORDS:
    Table(_kind.TABLE, SQLModel.metadata, *(_column(_kind, name) for name in _kind.model_fields))


def schema() -> Iterator[str]:
    """The statements that lay out a new file."""
    for table in SQLModel.metadata.tables.values():
        yield str(CreateTable(table).compile(dialect=sqlite.dialect()))
        yield from sorted(str(CreateIndex(index).compile(dialect=sqlite.dialect())) for index in table.indexes)
