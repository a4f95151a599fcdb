"""Bringing a file saved by an earlier version up to the present format."""

from sqlalchemy import Connection

from crowns_desktop.storage.connection import pragma, transaction
from crowns_desktop.storage.tables import FORMAT

_FROM_FORMAT = {
    1: (
        "ALTER TABLE campaign ADD COLUMN automatic_dice BOOLEAN NOT NULL DEFAULT 0",
        "ALTER TABLE campaign ADD COLUMN house_rules JSON NOT NULL DEFAULT '{}'",
        "ALTER TABLE campaign ADD COLUMN extras JSON NOT NULL DEFAULT '{}'",
        "ALTER TABLE item ADD COLUMN container VARCHAR REFERENCES item (id) DEFERRABLE INITIALLY DEFERRED",
        "CREATE INDEX ix_item_container ON item (container)",
    ),
}


def upgrade(connection: Connection) -> None:
    """All or nothing. The history needs no change, since a record's new fields have defaults."""
    with transaction(connection):
        for version in range(pragma(connection, "user_version"), FORMAT):
            for statement in _FROM_FORMAT.get(version, ()):
                connection.exec_driver_sql(statement)
        connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
