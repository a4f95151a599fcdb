"""Campaigns in format 1, to upgrade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FORMATS = Path(__file__).parents[2] / "formats"


def old_file(folder, system="odd"):
    return Path(shutil.copyfile(FORMATS / "1" / f"{system}.crowns", folder / "old.crowns"))


def dump(path):
    """All that the file holds, with its format first."""
    with closing(sqlite3.connect(path)) as database:
        return [database.execute("PRAGMA user_version").fetchone()[0], *database.iterdump()]
