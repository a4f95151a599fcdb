"""The file's format as far as play needs it: a table for each kind of record, and a column for each field."""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from crowns_desktop.model.campaign import Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import Homebrew, Item, Place
from crowns_desktop.model.values import Record
from crowns_desktop.systems.registry import REFEREE_RECORDS

TABLES: dict[type[Record], str] = {
    Settings: "campaign",
    Character: "character",
    Item: "item",
    Homebrew: "homebrew",
    Chart: "chart",
    **{kind: kind.TABLE for kind in REFEREE_RECORDS},
}
KINDS = {table: kind for kind, table in TABLES.items()}


def python_types(annotation: Any) -> set[Any]:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return python_types(parts[0])
    if origin is Literal:
        return set(map(type, parts))
    if origin in (Union, UnionType):
        return set().union(*map(python_types, parts))
    return {origin or annotation}


def _plain(annotation: Any) -> type | None:
    first, *others = python_types(annotation) - {NoneType}
    return first if first in (str, int, bool, float) and not others else None


@cache
def columns_of(kind: type[Record]) -> Mapping[str, type | None]:
    """Each column's type, or None for JSON. A tile's place is spread out, so that its owner can be a foreign key."""
    columns = {name: _plain(field.annotation) for name, field in kind.model_fields.items()}
    if kind is Item:
        del columns["place"]
        columns |= {name: _plain(field.annotation) for name, field in Place.model_fields.items()} | {"container": str}
    return columns
