"""Steps with their before and after images, and the log. Undo needs no code for any one action."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, false, func, insert, select, true, update
from sqlalchemy.dialects.sqlite import insert as upsert

from crowns_desktop.model.campaign import Change, Step
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.values import Record
from crowns_desktop.storage.records import KINDS, TABLES, table_of
from crowns_desktop.storage.tables import ChangeRow, LogRow, StepRow
from crowns_desktop.storage.trouble import decoding

_STEPS, _CHANGES, _LOG = table_of(StepRow), table_of(ChangeRow), table_of(LogRow)

# Building a statement takes longer than running it, so those that every action needs are built once.
_MARKS = select(_STEPS.c.id, _STEPS.c.name).limit(1)
_LAST_DONE = _MARKS.where(_STEPS.c.undone == false()).order_by(_STEPS.c.id.desc())
_FIRST_UNDONE = _MARKS.where(_STEPS.c.undone == true()).order_by(_STEPS.c.id)
_FORGET_UNDONE = delete(_STEPS).where(_STEPS.c.undone == true())
_SET_UNDONE = update(_STEPS).where(_STEPS.c.id == bindparam("step"))
_ADD_STEP, _ADD_CHANGE, _ADD_LINE = insert(_STEPS), insert(_CHANGES), insert(_LOG)
_IMAGES = select(_CHANGES.c.kind, _CHANGES.c.before, _CHANGES.c.after)
_IMAGES_OF = _IMAGES.where(_CHANGES.c.step == bindparam("step"))
_ANY_LINE = select(_LOG.c.id).where(_LOG.c.step == bindparam("step")).limit(1)
_LINES = select(_LOG.c.title, _LOG.c.text, _LOG.c.dice, _LOG.c.date).where(_LOG.c.step <= bindparam("step"))
_NEWEST_FIRST = _LINES.order_by(_LOG.c.step.desc(), _LOG.c.id.desc()).offset(bindparam("skip")).limit(bindparam("most"))


@dataclass(frozen=True)
class Mark:
    """A step as the history lists it."""

    id: int
    name: str


def last_done(connection: Connection) -> Mark | None:
    row = connection.execute(_LAST_DONE).first()
    return Mark(*row) if row else None


def first_undone(connection: Connection) -> Mark | None:
    row = connection.execute(_FIRST_UNDONE).first()
    return Mark(*row) if row else None


def append(connection: Connection, step: Step, merge_into: Mark | None) -> Mark:
    """Record a step, forgetting those undone. Merged into the last one, it keeps that step's before images."""
    connection.execute(_FORGET_UNDONE)
    mark = merge_into or Mark(connection.execute(_ADD_STEP, {"name": step.name, "undone": False}).lastrowid, step.name)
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
    if images and merge_into:
        adding = upsert(_CHANGES)
        merging = adding.on_conflict_do_update(list(_CHANGES.primary_key), set_={"after": adding.excluded.after})
        connection.execute(merging, images)
        # A record that came and went within the step, such as a coin tile, leaves nothing to undo.
        unchanged = _CHANGES.c.before.is_not_distinct_from(_CHANGES.c.after)
        connection.execute(delete(_CHANGES).where(_CHANGES.c.step == mark.id, unchanged))
    elif images:
        connection.execute(_ADD_CHANGE, images)
    if step.log:
        connection.execute(_ADD_LINE, [{"step": mark.id, **line.model_dump()} for line in step.log])
    return mark


def _image(record: Record | None) -> str | None:
    return None if record is None else record.model_dump_json()


def changes_of(connection: Connection, mark: Mark) -> tuple[Change, ...]:
    return tuple(_change(*row) for row in connection.execute(_IMAGES_OF, {"step": mark.id}).all())


def _change(kind: str, *images: str | None) -> Change:
    with decoding():
        return Change(*(None if image is None else KINDS[kind].model_validate_json(image) for image in images))


def has_lines(connection: Connection, mark: Mark) -> bool:
    return connection.execute(_ANY_LINE, {"step": mark.id}).first() is not None


def read_through(connection: Connection) -> None:
    """Decode every image and every line of the log."""
    for row in connection.execute(_IMAGES):
        _change(*row)
    with decoding():
        read_log(connection, last_done(connection), 0, None)


def set_undone(connection: Connection, mark: Mark, undone: bool) -> None:
    connection.execute(_SET_UNDONE, {"step": mark.id, "undone": undone})


def read_log(
    connection: Connection, up_to: Mark | None, skip: int, most: int | None, words: Sequence[str] = ()
) -> list[LogLine]:
    """The lines of every step up to and including `up_to` that have all these words, newest first."""
    query = _NEWEST_FIRST
    for word in words:
        whole = func.folded(_LOG.c.title + " " + _LOG.c.text + " " + _LOG.c.date)
        query = query.where(func.instr(whole, func.folded(word)) > 0)
    rows = connection.execute(
        query, {"step": up_to.id if up_to else 0, "skip": skip, "most": -1 if most is None else most}
    )
    return [LogLine.model_validate(dict(row)) for row in rows.mappings()]
