"""Between records and their rows."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from sqlite3 import Connection

from crowns_desktop.model.campaign import Change
from crowns_desktop.model.item import CONTENTS, Item, Place
from crowns_desktop.model.values import Record
from crowns_desktop.storage.errors import DAMAGED, ProblemFound
from crowns_desktop.storage.tables.record_rows import TABLES, columns_of

_PLACE = tuple(Place.model_fields)


def _names(kind: type[Record]) -> str:
    return ", ".join(f"[{name}]" for name in columns_of(kind))


def read_all(connection: Connection) -> Iterator[Record]:
    for kind, table in TABLES.items():
        columns = columns_of(kind)
        for row in connection.execute(f"SELECT {_names(kind)} FROM [{table}]").fetchall():
            fields = {
                name: cell if plain else json.loads(cell)
                for (name, plain), cell in zip(columns.items(), row, strict=True)
            }
            if kind is Item:
                fields["owner"] = fields.pop("container") or fields["owner"]
                fields["place"] = {key: fields.pop(key) for key in _PLACE}
            yield kind.model_validate(fields)


@cache
def _adding(kind: type[Record]) -> str:
    return (
        f"INSERT INTO [{TABLES[kind]}] ({_names(kind)}) VALUES ({', '.join(f':{name}' for name in columns_of(kind))})"
    )


def _changing(before: Record, after: Record) -> tuple[str, dict[str, object]]:
    """Only the columns that differ are set, since each index of one is another page to write twice."""
    old, new = _row(before), _row(after)
    names = [name for name in new if new[name] != old[name]] or ["id"]
    return (
        f"UPDATE [{TABLES[type(after)]}] SET {', '.join(f'[{name}] = :{name}' for name in names)} WHERE id = :id",
        new,
    )


def write(connection: Connection, changes: Iterable[Change]) -> None:
    for change in changes:
        kind = type(change.record)
        if change.after is None:
            done = connection.execute(f"DELETE FROM [{TABLES[kind]}] WHERE id = ?", (change.record.id,))
        elif change.before is None:
            done = connection.execute(_adding(kind), _row(change.after))
        else:
            done = connection.execute(*_changing(change.before, change.after))
        if done.rowcount != 1:
            raise ProblemFound(DAMAGED)  # an index has lost the row, and the action would only seem to be saved


def _row(record: Record) -> dict[str, object]:
    fields = record.model_dump(mode="json")
    if isinstance(record, Item):
        place = fields.pop("place")
        contained = place["zone"] == CONTENTS
        fields.update(
            place, owner=None if contained else place["owner"], container=place["owner"] if contained else None
        )
    return {
        name: fields[name] if plain else json.dumps(fields[name]) for name, plain in columns_of(type(record)).items()
    }
