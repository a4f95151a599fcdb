"""How often the campaign has been changed. Undo is one more change, and clearing the history is none."""

from sqlalchemy import Connection
from sqlmodel import insert, select

from crowns_desktop.model.lineage import Tally
from crowns_desktop.storage.errors import decoding
from crowns_desktop.storage.tables.rows import TallyRow

_SET = insert(TallyRow).prefix_with("OR REPLACE")


def read(connection: Connection) -> Tally:
    with decoding():
        return {str(run): int(count) for run, count in connection.execute(select(TallyRow.run, TallyRow.count)).all()}


def write(connection: Connection, before: Tally, after: Tally) -> None:
    for run, count in after.items() - before.items():
        connection.execute(_SET, {"run": run, "count": count})
