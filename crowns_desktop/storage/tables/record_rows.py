"""A SQLModel class for each kind of record, derived from it: a column for each field, JSON unless it is plain."""

import threading
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import create_model
from sqlalchemy import TableClause
from sqlmodel import JSON, Boolean, Column, Field, Float, ForeignKey, Integer, MetaData, SQLModel, String, column, table

from crowns_desktop.model.campaign import Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.dungeons import Level
from crowns_desktop.model.item import CONTENTS, Homebrew, Item, Place
from crowns_desktop.model.journal import Handout
from crowns_desktop.model.lineage import Lineage
from crowns_desktop.model.referee_record import RefereeRecord, references
from crowns_desktop.model.values import Record
from crowns_desktop.storage.tables.rows import Row
from crowns_desktop.systems.registry import REFEREE_RECORDS

_EVERY_KIND: tuple[type[Record], ...] = (Settings, Character, Item, Homebrew, Chart, Lineage, *REFEREE_RECORDS)
KINDS = {kind.TABLE: kind for kind in _EVERY_KIND}

_COLUMN_TYPES: Mapping[type, Any] = {str: String(), int: Integer(), bool: Boolean(), float: Float()}
_JSON = JSON()
_FOREIGN_KEYS: Mapping[type[Record], Mapping[str, str]] = {
    Character: {"leader": "character.id", "portrait": "image.sha256"},
    Item: {"picture": "image.sha256", "owner": "character.id", "container": "item.id"},
    Homebrew: {"picture": "image.sha256"},
    Handout: {"picture": "image.sha256"},
    Level: {"picture": "image.sha256"},
}
"""A referee's record marks those to other records itself, with `Refers`."""

_PLACE = tuple(Place.model_fields)
_declaring = threading.Lock()


def row_class(kind: type[Record]) -> type[Row]:
    """Each is declared when first wanted, on any thread, since all of them together would slow a launch by 0.1 s."""
    with _declaring:
        return _declare(kind)


def table_to_load(kind: type[Record]) -> TableClause:
    """The columns of its `row_class`, so that opening a campaign does not wait for the classes."""
    return table(
        kind.TABLE, *(column(name, _column_type(annotation)) for name, annotation in _annotations(kind).items())
    )


def all_tables() -> MetaData:
    for kind in KINDS.values():
        row_class(kind)
    return SQLModel.metadata


@cache
def _declare(kind: type[Record]) -> type[Row]:
    keys = _foreign_keys(kind)
    fields: dict[str, Any] = {
        name: (Any, Field(sa_column=_column(name, annotation, keys.get(name))))
        for name, annotation in _annotations(kind).items()
    }
    return create_model(
        f"{kind.TABLE}_row",
        __base__=Row,
        __cls_kwargs__={"table": True},
        __namespace__={"__tablename__": kind.TABLE},
        **fields,
    )


def _annotations(kind: type[Record]) -> dict[str, Any]:
    """A tile's place is spread out, so that its owner can be a foreign key."""
    fields = dict(kind.model_fields)
    if kind is Item:
        del fields["place"]
        fields |= {**Place.model_fields, "container": Place.model_fields["owner"]}
    return {name: field.annotation for name, field in fields.items()}


def _foreign_keys(kind: type[Record]) -> Mapping[str, str]:
    marked = references(kind) if issubclass(kind, RefereeRecord) else {}
    return {**_FOREIGN_KEYS.get(kind, {}), **{name: f"{target}.id" for name, target in marked.items()}}


def _column(name: str, annotation: Any, refers_to: str | None) -> Column[Any]:
    """A foreign key is checked at commit, so that a step may write its rows in any order."""
    optional = NoneType in _python_types(annotation)
    keys = [ForeignKey(refers_to, deferrable=True, initially="DEFERRED")] if refers_to else []
    return Column(_column_type(annotation), *keys, primary_key=name == "id", nullable=optional, index=bool(keys))


def _column_type(annotation: Any) -> Any:
    first, *others = _python_types(annotation) - {NoneType}
    return _JSON if others else _COLUMN_TYPES.get(first, _JSON)


def _python_types(annotation: Any) -> set[Any]:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _python_types(parts[0])
    if origin is Literal:
        return set(map(type, parts))
    if origin in (Union, UnionType):
        return set().union(*map(_python_types, parts))
    return {origin or annotation}


def to_cells(record: Record) -> dict[str, Any]:
    cells = record.model_dump(mode="json")
    if isinstance(record, Item):
        cells |= cells.pop("place") | {"container": None}
        if record.place.zone == CONTENTS:
            cells |= {"owner": None, "container": record.place.owner}
    return cells


def from_cells(kind: type[Record], cells: dict[str, Any]) -> Record:
    """It takes `cells` apart."""
    if kind is Item:
        cells["owner"] = cells.pop("container") or cells["owner"]
        cells["place"] = {name: cells.pop(name) for name in _PLACE}
    return kind.model_validate(cells)
