"""A private copy of an open campaign's log and pictures. Its records are in memory; these would go with the file."""

from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.schema import CreateTable
from sqlmodel import MetaData, insert

from crowns_desktop.model.campaign import Step
from crowns_desktop.storage.database.connection import connect_to_temporary, uri_of
from crowns_desktop.storage.tables import images, log
from crowns_desktop.storage.tables.rows import ImageRow, LogRow, table_of


def make(campaign: Path) -> Connection:
    with ExitStack() as failing:
        cache = failing.enter_context(connect_to_temporary())
        cache.exec_driver_sql("ATTACH ? AS campaign", (f"{uri_of(campaign.absolute())}?mode=ro",))
        for table in (table_of(LogRow), table_of(ImageRow)):
            cache.execute(CreateTable(table, include_foreign_key_constraints=()))
            original = table.to_metadata(MetaData(), schema="campaign")
            cache.execute(insert(table).prefix_with("OR IGNORE").from_select(table.columns.keys(), original.select()))
        cache.exec_driver_sql("DETACH campaign")
        failing.pop_all()
    return cache


def add(cache: Connection, step_id: int, step: Step) -> None:
    log.add(cache, step_id, step.log)
    images.add(cache, step.images.items())
