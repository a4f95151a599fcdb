"""Steps with their before and after images, and the log. Undo needs no code for any one action."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from crowns_desktop.model.campaign import Change, Step
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.values import Record
from crowns_desktop.storage.records import KINDS, TABLES, table_of
from crowns_desktop.storage.tables import ChangeRow, LogRow, StepRow
from crowns_desktop.storage.trouble import decoding

_STEPS, _CHANGES, _LOG = table_of(StepRow), table_of(ChangeRow), table_of(LogRow)


@dataclass(frozen=True)
class Mark:
    """A step as the history lists it."""

    id: int
    name: str


def last_done(connection: Connection) -> Mark | None:
    query = select(_STEPS.c.id, _STEPS.c.name).where(_STEPS.c.undone == False).order_by(_STEPS.c.id.desc())  # noqa: E712
    row = connection.execute(query.limit(1)).first()
    return Mark(*row) if row else None


def first_undone(connection: Connection) -> Mark | None:
    query = select(_STEPS.c.id, _STEPS.c.name).where(_STEPS.c.undone == True).order_by(_STEPS.c.id)  # noqa: E712
    row = connection.execute(query.limit(1)).first()
    return Mark(*row) if row else None


def append(connection: Connection, step: Step, merge_into: Mark | None) -> Mark:
    """Record a step, forgetting those undone. Merged into the last one, it keeps that step's before images."""
    connection.execute(delete(_STEPS).where(_STEPS.c.undone == True))  # noqa: E712
    mark = merge_into or Mark(
        connection.execute(insert(_STEPS), {"name": step.name, "undone": False}).lastrowid, step.name
    )
    images = [
        {
            "step": mark.id,
            "kind": TABLES[type(change.record)].name,
            "record": change.record.id,
            "before": _image(change.before),
            "after": _image(change.after),
        }
        for change in step.changes
    ]
    if images:
        adding = upsert(_CHANGES)
        merging = adding.on_conflict_do_update(list(_CHANGES.primary_key), set_={"after": adding.excluded.after})
        connection.execute(merging if merge_into else insert(_CHANGES), images)
    if merge_into:
        # A record that came and went within the step, such as a coin tile, leaves nothing to undo.
        unchanged = _CHANGES.c.before.is_not_distinct_from(_CHANGES.c.after)
        connection.execute(delete(_CHANGES).where(_CHANGES.c.step == mark.id, unchanged))
    if step.log:
        connection.execute(insert(_LOG), [{"step": mark.id, **line.model_dump()} for line in step.log])
    return mark


def _image(record: Record | None) -> str | None:
    return None if record is None else record.model_dump_json()


def changes_of(connection: Connection, mark: Mark) -> tuple[Change, ...]:
    query = select(_CHANGES.c.kind, _CHANGES.c.before, _CHANGES.c.after).where(_CHANGES.c.step == mark.id)
    return tuple(_change(*row) for row in connection.execute(query).all())


def _change(kind: str, *images: str | None) -> Change:
    with decoding():
        return Change(*(None if image is None else KINDS[kind].model_validate_json(image) for image in images))


def read_through(connection: Connection) -> None:
    """Decode every image and every line of the log."""
    for row in connection.execute(select(_CHANGES.c.kind, _CHANGES.c.before, _CHANGES.c.after)):
        _change(*row)
    with decoding():
        read_log(connection, last_done(connection), 0, None)


def set_undone(connection: Connection, mark: Mark, undone: bool) -> None:
    connection.execute(update(_STEPS).where(_STEPS.c.id == mark.id), {"undone": undone})


def read_log(
    connection: Connection, up_to: Mark | None, skip: int, most: int | None, words: Sequence[str] = ()
) -> list[LogLine]:
    """The lines of every step up to and including `up_to` that have all these words, newest first."""
    query = select(_LOG.c.title, _LOG.c.text, _LOG.c.dice, _LOG.c.date).where(_LOG.c.step <= (up_to.id if up_to else 0))
    for word in words:
        whole = func.folded(_LOG.c.title + " " + _LOG.c.text + " " + _LOG.c.date)
        query = query.where(func.instr(whole, func.folded(word)) > 0)
    rows = connection.execute(query.order_by(_LOG.c.step.desc(), _LOG.c.id.desc()).offset(skip).limit(most))
    return [LogLine.model_validate(dict(row)) for row in rows.mappings()]
