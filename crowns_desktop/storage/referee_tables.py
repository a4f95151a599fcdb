"""A table for each of the referee's kinds of record, with a column for each field."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String, Table
from sqlmodel import SQLModel

from crowns_desktop.model.referee.kept import Kept, references

_PLAIN = {str: String, int: Integer, bool: Boolean, float: Float}


def _python_types(annotation: Any) -> set[Any]:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _python_types(parts[0])
    if origin is Literal:
        return set(map(type, parts))
    if origin in (Union, UnionType):
        return set().union(*map(_python_types, parts))
    return {origin or annotation}


def _column(name: str, annotation: Any, refers_to: str | None) -> Column[Any]:
    types = _python_types(annotation)
    first, *others = types - {NoneType}
    keys = [ForeignKey(f"{refers_to}.id", deferrable=True, initially="DEFERRED")] if refers_to else []
    stored_as = JSON if others else _PLAIN.get(first, JSON)
    return Column(name, stored_as, *keys, primary_key=name == "id", nullable=NoneType in types, index=bool(keys))


def table_for(kind: type[Kept]) -> Table:
    fields = kind.model_fields.items()
    columns = (_column(name, field.annotation, references(kind).get(name)) for name, field in fields)
    return Table(kind.TABLE, SQLModel.metadata, *columns)
