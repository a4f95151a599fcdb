"""A private copy of an open campaign's log and pictures. Its records are in memory; these would go with the file."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path
from sqlite3 import Connection

from crowns_desktop.model.campaign import Step
from crowns_desktop.storage.database.connection import uri_of
from crowns_desktop.storage.tables import images, log

_FILL = """
PRAGMA main.journal_mode = OFF;
CREATE TABLE main.log (id INTEGER PRIMARY KEY, step INTEGER, title, text, date, dice);
CREATE TABLE main.image (sha256 PRIMARY KEY, content);
INSERT INTO main.log SELECT id, step, title, text, date, dice FROM campaign.log;
INSERT OR IGNORE INTO main.image SELECT sha256, content FROM campaign.image;
DETACH campaign;
"""
_FORGET_UNDONE = "DELETE FROM log WHERE id > coalesce((SELECT id FROM log WHERE step <= ? ORDER BY id DESC LIMIT 1), 0)"


def make(campaign: Path) -> Connection:
    """A temporary database, which SQLite moves to a nameless file if it grows large."""
    with ExitStack() as failing:
        spare = sqlite3.connect("", uri=True, isolation_level=None, check_same_thread=False)
        failing.callback(spare.close)
        log.allow_searching(spare)
        spare.execute("ATTACH ? AS campaign", (f"{uri_of(campaign.absolute())}?mode=ro",))
        spare.executescript(_FILL)
        failing.pop_all()
    return spare


def follow(spare: Connection, after: int, step_id: int, step: Step) -> None:
    """The file has taken a step that comes next `after` that one, or is merged with it."""
    spare.execute(_FORGET_UNDONE, (after,))
    log.add(spare, step_id, step.log)
    images.add(spare, step.images.items())
