"""Reading and writing the campaign's records."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from sqlalchemy import Connection, Delete, Insert, Select, Update
from sqlmodel import bindparam, delete, insert, select, update

from crowns_desktop.model.campaign import Campaign, Change
from crowns_desktop.model.values import Record
from crowns_desktop.storage.errors import DAMAGED, ProblemFound, decoding
from crowns_desktop.storage.tables.record_rows import KINDS, from_cells, row_class, table_to_load, to_cells
from crowns_desktop.storage.tables.rows import execute_for_each


def read_campaign(connection: Connection) -> Campaign:
    with decoding():
        campaign = Campaign.of(_read_all(connection))
        _ = campaign.settings
    return campaign


def _read_all(connection: Connection) -> Iterator[Record]:
    for kind in KINDS.values():
        yield from _read(connection, kind, table_to_load(kind).select())


def read(connection: Connection, kind: type[Record], record_id: str) -> Record | None:
    return next(_read(connection, kind, select(row_class(kind)).filter_by(id=record_id)), None)


def _read(connection: Connection, kind: type[Record], query: Select[*tuple[object, ...]]) -> Iterator[Record]:
    with connection.execute(query) as result:
        names, rows = list(result.keys()), result.all()
    return (from_cells(kind, dict(zip(names, row, strict=True))) for row in rows)


def write(connection: Connection, changes: Iterable[Change]) -> None:
    for (name, are_new), alike in groupby(changes, lambda change: (change.record.TABLE, change.before is None)):
        if are_new:
            execute_for_each(connection, _adding(name), (to_cells(change.record) for change in alike))
            continue
        for change in alike:
            if change.before and change.after:
                done = connection.execute(_updating(name), _differing(change.before, change.after))
            else:
                done = connection.execute(_deleting(name), {"record_id": change.record.id})
            if done.rowcount != 1:
                raise ProblemFound(DAMAGED)  # an index has lost the row, and the action would only seem to be saved


@cache
def _adding(name: str) -> Insert:
    return insert(row_class(KINDS[name]))


@cache
def _updating(name: str) -> Update:
    return update(row_class(KINDS[name])).filter_by(id=bindparam("record_id"))


@cache
def _deleting(name: str) -> Delete:
    return delete(row_class(KINDS[name])).filter_by(id=bindparam("record_id"))


def _differing(before: Record, after: Record) -> dict[str, object]:
    """Only the columns that differ are set, since each index of one is another page to write twice."""
    old = to_cells(before)  # compared as text, to which the order of keys matters
    cells = {name: cell for name, cell in to_cells(after).items() if repr(cell) != repr(old[name])}
    return {"record_id": after.id, **(cells or {"id": after.id})}
