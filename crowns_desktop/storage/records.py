"""Between records and their rows."""

from collections.abc import Iterable, Iterator
from functools import cache

from sqlalchemy import Connection, Table, Update, bindparam, delete, insert, select, update
from sqlmodel import SQLModel

from crowns_desktop.model.campaign import Change, Settings
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import CONTENTS, Homebrew, Item, Place
from crowns_desktop.model.referee.kinds import KEPT
from crowns_desktop.model.values import Record
from crowns_desktop.storage.referee_tables import table_for
from crowns_desktop.storage.tables import CampaignRow, CharacterRow, ChartRow, HomebrewRow, ItemRow


def table_of(row: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(row.__tablename__)]


TABLES: dict[type[Record], Table] = {
    Settings: table_of(CampaignRow),
    Character: table_of(CharacterRow),
    Item: table_of(ItemRow),
    Homebrew: table_of(HomebrewRow),
    Chart: table_of(ChartRow),
    **{kind: table_for(kind) for kind in KEPT},
}
KINDS = {table.name: kind for kind, table in TABLES.items()}


def has_rows(connection: Connection, table: Table) -> bool:
    """Fails if a column is missing. Most tables are empty, and this plain SQL spares compiling a select for each."""
    columns = ", ".join(f"[{column.name}]" for column in table.columns)
    return connection.exec_driver_sql(f"SELECT {columns} FROM [{table.name}] LIMIT 1").first() is not None


def read_all(connection: Connection) -> Iterator[Record]:
    for kind, table in TABLES.items():
        if not has_rows(connection, table):
            continue
        for row in connection.execute(select(table)).mappings().all():
            fields = dict(row)
            if kind is Item:
                fields["owner"] = fields.pop("container") or fields["owner"]
                fields["place"] = {key: fields.pop(key) for key in Place.model_fields}
            yield kind.model_validate(fields)


@cache
def _updating(table: Table) -> Update:
    return update(table).where(table.c.id == bindparam("key"))


def write(connection: Connection, changes: Iterable[Change]) -> None:
    for change in changes:
        table = TABLES[type(change.record)]
        if change.after is None:
            connection.execute(delete(table).where(table.c.id == change.record.id))
            continue
        fields = change.after.model_dump(mode="json")
        if isinstance(change.after, Item):
            place = fields.pop("place")
            contained = place["zone"] == CONTENTS
            fields.update(
                place, owner=None if contained else place["owner"], container=place["owner"] if contained else None
            )
        if change.before is None:
            connection.execute(insert(table), fields)
        else:
            connection.execute(_updating(table), {"key": fields.pop("id"), **fields})
