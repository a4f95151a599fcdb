"""For revisions: changing what records hold, as if they had always held it. Like them, it knows no record class."""

import json
from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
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


def rewrite_records(kind: str, rewrite: Callable[[Fields], object]) -> None:
    """Have `rewrite` edit, in place, each record in the table `kind`, and every version of one in the history.

    It is given the record's JSON, in which a tile has its `place`. Add columns before, and drop them after; a record
    that is only in the history lacks the new ones. A step that is left with nothing to undo is removed.
    """
    connection = op.get_bind()
    table = sa.Table(kind, sa.MetaData(), autoload_with=connection, resolve_fks=False)

    def rewritten(fields: Fields | None) -> Any:
        if (copy := deepcopy(fields)) is not None:
            rewrite(copy)
        return copy

    present = {}
    for row in connection.execute(table.select()).mappings().all():
        present[row["id"]] = _fields(kind, dict(row))
        cells = _cells(kind, rewritten(present[row["id"]]))
        if differing := {name: cell for name, cell in cells.items() if repr(cell) != repr(row[name])}:
            connection.execute(table.update().where(table.c.id == row["id"]).values(differing))

    last_done = connection.scalar(sa.select(sa.func.max(_step.c.id)).where(_step.c.undone == 0)) or 0
    for record, history in _histories(connection, kind).items():
        stored = dict(history)
        for step, before, after in edits.versions(present.get(record), history, last_done):
            try:
                new = edits.between(rewritten(before), rewritten(after))
            except UNREADABLE:
                new = None  # damage in the history stops no upgrade, and remains damage that `crowns check` names
            if new != stored[step]:
                _replace(connection, step, kind, record, new)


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
    this_one = sa.and_(_change.c.step == step, _change.c.kind == kind, _change.c.record == record)
    if new != []:
        connection.execute(_change.update().where(this_one).values(edits=new))
        return
    connection.execute(_change.delete().where(this_one))
    has_nothing = (~sa.exists().where(table.c.step == step) for table in (_change, _log))
    connection.execute(_step.delete().where(_step.c.id == step, *has_nothing))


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
