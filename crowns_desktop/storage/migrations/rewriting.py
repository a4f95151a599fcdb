"""For revisions: changing what records hold, as if they had always held it. Like them, it knows no record class."""

import json
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from alembic import op

from crowns_desktop.storage.errors import UNREADABLE
from crowns_desktop.storage.history import edits

Fields = dict[str, Any]

_PLACE = ("owner", "zone", "x", "y", "turned")
_step = sa.table("step", sa.column("id"), sa.column("undone"))
_change = sa.table("change", sa.column("step"), sa.column("kind"), sa.column("record"), sa.column("edits", sa.JSON))
_log = sa.table("log", sa.column("step"))
_AT = sa.bindparam("at", type_=sa.Integer)
_ONE_CHANGE = (_change.c.step == _AT, _change.c.kind == sa.bindparam("table"), _change.c.record == sa.bindparam("id"))
_UPDATE, _DELETE = _change.update().where(*_ONE_CHANGE), _change.delete().where(*_ONE_CHANGE)
_DELETE_STEP_IF_EMPTY = _step.delete().where(
    _step.c.id == _AT, *(~sa.exists().where(table.c.step == _AT) for table in (_change, _log))
)


def rewrite_records(kind: str, rewrite: Callable[[Fields], object]) -> None:
    """Have `rewrite` edit, in place, each record in the table `kind`, and every version of one in the history.

    It is given the record's JSON, in which a tile has its `place`. Add columns before, and drop them after; a record
    that is only in the history lacks the new ones. A step that is left with nothing to undo is removed.
    """
    connection = op.get_bind()
    table = sa.Table(kind, sa.MetaData(), autoload_with=connection, resolve_fks=False)

    @lru_cache(maxsize=4)  # one step's result is the next one's start
    def rewritten(version: str) -> str:
        if (fields := json.loads(version)) is not None:
            rewrite(fields)
        return json.dumps(fields)

    present = {}
    for row in connection.execute(table.select()).mappings().all():
        present[row["id"]] = _fields(kind, dict(row))
        cells = _cells(kind, json.loads(rewritten(json.dumps(present[row["id"]]))))
        if differing := {name: cell for name, cell in cells.items() if repr(cell) != repr(row[name])}:
            connection.execute(table.update().where(table.c.id == row["id"]).values(differing))

    last_done = connection.scalar(sa.select(sa.func.max(_step.c.id)).where(_step.c.undone == 0)) or 0
    for record, history in _histories(connection, kind).items():
        for step, before, after in edits.versions(present.get(record), history, last_done):
            old = json.dumps(before), json.dumps(after)
            try:
                new = tuple(map(rewritten, old))
            except UNREADABLE:  # damage in the history stops no upgrade, and remains damage that `crowns check` names
                _replace(connection, step, kind, record, None)
                continue
            if new != old:
                _replace(connection, step, kind, record, edits.between(*map(json.loads, new)))


def _histories(connection: sa.Connection, kind: str) -> dict[str, list[tuple[int, Any]]]:
    """Edits that cannot be read are None."""
    histories = defaultdict(list)
    cells = (sa.cast(column, sa.LargeBinary) for column in (_change.c.record, _change.c.edits))
    query = sa.select(_change.c.step, *cells).where(_change.c.kind == kind).order_by(_change.c.step)
    for step, record, stored in connection.execute(query).all():
        try:
            found = json.loads(stored)
        except UNREADABLE:
            found = None
        histories[record.decode(errors="replace")].append((step, found))
    return histories


def _replace(connection: sa.Connection, step: int, kind: str, record: str, new: list[edits.Edit] | None) -> None:
    which = {"at": step, "table": kind, "id": record}
    if new == []:
        connection.execute(_DELETE, which)
        connection.execute(_DELETE_STEP_IF_EMPTY, which)
    else:
        connection.execute(_UPDATE, {**which, "edits": new})


def _fields(kind: str, cells: Fields) -> Fields:
    if kind == "item":
        cells["owner"] = cells.pop("container") or cells["owner"]
        cells["place"] = {name: cells.pop(name) for name in _PLACE}
    return cells


def _cells(kind: str, fields: Fields) -> Fields:
    if kind == "item":
        fields |= fields.pop("place") | {"container": None}
        if fields["zone"] == "contents":
            fields |= {"owner": None, "container": fields["owner"]}
    return fields
