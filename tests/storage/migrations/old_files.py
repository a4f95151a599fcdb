"""Campaigns in format 1, to upgrade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FORMATS = Path(__file__).parents[2] / "formats"


def old_file(folder, system="odd"):
    return Path(shutil.copyfile(FORMATS / "1" / f"{system}.crowns", folder / "old.crowns"))


def dump(path):
    """All that the file holds, with its format first. Alembic writes a table's keys and indexes in any order."""
    with closing(sqlite3.connect(path)) as database:
        statements = list(database.iterdump())
        schema = [
            sorted(line.rstrip(", ") for line in one.splitlines()) for one in statements if one.startswith("CREATE")
        ]
        rows = [one for one in statements if not one.startswith("CREATE")]
        return [database.execute("PRAGMA user_version").fetchone()[0], *sorted(schema), *rows]
