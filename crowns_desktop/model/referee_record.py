"""The base of the referee's records. Storage and the JSON format follow from a record's fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Self

from crowns_desktop.model.values import Key, Record


@dataclass(frozen=True)
class Refers:
    """Marks a field that holds the id of a row in `table`.

    When that row goes, a field that defaults to None is cleared, and a record whose field is required goes with it.
    """

    table: str
    part: bool = False
    """The record goes with that row, though the field may be None."""


class RefereeRecord(Record):
    PLURAL: ClassVar[str]
    """Its list in the JSON export."""
    RETIRED_FIELDS: ClassVar[tuple[str, ...]] = ()
    """What earlier exports have, and an import passes over."""
    PLAYED: ClassVar[tuple[str, ...]] = ()
    """The fields that only play changes."""

    id: Key = ""
    """Empty until `Play.add` gives it one."""
    position: int = 0

    def unplayed(self) -> Self:
        """As it was prepared, for another table to play."""
        fields = type(self).model_fields
        return self.with_fields({name: fields[name].default for name in self.PLAYED}) if self.PLAYED else self


@cache
def references(kind: type[RefereeRecord]) -> Mapping[str, str]:
    """The table that each referring field points into."""
    marks = ((name, mark) for name, field in kind.model_fields.items() for mark in field.metadata)
    return {name: mark.table for name, mark in marks if isinstance(mark, Refers)}


@cache
def binding(kind: type[RefereeRecord]) -> frozenset[str]:
    """The referring fields without whose row the record goes too."""
    return frozenset(
        name
        for name, field in kind.model_fields.items()
        if any(isinstance(mark, Refers) and (mark.part or field.is_required()) for mark in field.metadata)
    )
