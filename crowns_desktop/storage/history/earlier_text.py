"""Text that was once saved and is no longer in the campaign, as the history still has it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from sqlite3 import Connection

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.texts import only_adds, text_fields
from crowns_desktop.model.values import Record
from crowns_desktop.storage.tables.record_rows import TABLES

_DROPPED = 2
"""In `step.undone`: redo can no longer reach the step, which is kept for its text alone."""


@dataclass(frozen=True)
class EarlierText:
    step: int
    owner: str
    """The name of the record that held it, or failing that its kind."""
    field: str
    text: str


def _edits(
    connection: Connection, kind: type[Record], field: str, undone_only: bool = False
) -> list[tuple[int, str, str | None, str, str]]:
    """Each step, record, name, and text before and after, in which this field was edited."""
    return connection.execute(
        "SELECT step, record, json_extract(after, '$.name'), json_extract(before, :path), json_extract(after, :path)"
        f" FROM change WHERE kind = :kind {'AND step IN (SELECT id FROM step WHERE undone = 1)' if undone_only else ''}"
        " AND CASE WHEN json_valid(before) AND json_valid(after)"
        " THEN json_extract(before, :path) != json_extract(after, :path) END ORDER BY step",
        {"kind": TABLES[kind], "path": f"$.{field}"},
    ).fetchall()


def _text_columns() -> Iterator[tuple[type[Record], str]]:
    return ((kind, field) for kind in TABLES for field in text_fields(kind))


def keep_undone_typing(connection: Connection) -> None:
    """Before the undone steps are deleted, set aside those that edited a text."""
    steps = {(edit[0],) for column in _text_columns() for edit in _edits(connection, *column, undone_only=True)}
    connection.executemany(f"UPDATE step SET undone = {_DROPPED} WHERE id = ?", steps)
    connection.executemany("DELETE FROM log WHERE step = ?", steps)


def read(connection: Connection, campaign: Campaign) -> list[EarlierText]:
    """Newest first. A version that the next one or the present one only adds to is left out."""
    found: list[EarlierText] = []
    for kind, field in _text_columns():
        versions: dict[str, list[EarlierText]] = {}
        for step, record, name, *texts in _edits(connection, kind, field):
            owner = name or TABLES[kind].replace("_", " ").capitalize()
            versions.setdefault(record, []).extend(EarlierText(step, owner, field, str(text)) for text in texts)
        for record, earlier in versions.items():
            present = getattr(campaign.table(kind).get(record), field, "")
            ends = [one for one, after in pairwise(earlier) if not only_adds(one.text, after.text)] + earlier[-1:]
            found += {one.text: one for one in ends if not only_adds(one.text, present)}.values()
    return sorted(found, key=lambda one: one.step, reverse=True)
