"""One writer for a campaign at a time."""

import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from crowns_desktop.storage.trouble import IN_USE, READ_ONLY, READ_ONLY_FOLDER, Fault


def _may_write(path: Path) -> bool:
    # Windows marks folders read-only for other reasons; an administrator passes `access` whatever the mark.
    marked = not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return os.access(path, os.W_OK) and (not marked or (os.name == "nt" and path.is_dir()))


def require_writable(path: Path) -> None:
    """The journal is made beside the file, so its folder counts too."""
    real = path.resolve()
    if not _may_write(real.parent):
        raise Fault(READ_ONLY_FOLDER)
    if real.exists() and not _may_write(real):
        raise Fault(READ_ONLY)


class Lock:
    """An empty database beside the campaign, held exclusively.

    The system lets go of it when its process ends, however that happens, so a file left by a crash means nothing.
    """

    def __init__(self, campaign: Path) -> None:
        real = campaign.resolve()
        self._path = real.with_name(f".{real.name}.lock")
        try:
            self._holder = self._take()
        except sqlite3.DatabaseError:
            self._path.unlink(missing_ok=True)  # not one of ours, or another user's
            self._holder = self._take()

    def _take(self) -> sqlite3.Connection:
        holder = sqlite3.connect(self._path, timeout=0, isolation_level=None)
        try:
            holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            holder.close()
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise Fault(IN_USE) from None
            raise
        return holder

    def release(self) -> None:
        # Removing it first leaves no moment in which to remove another's lock, but Windows cannot remove an open file.
        if os.name == "nt":
            self._holder.close()
        with suppress(OSError):
            self._path.unlink()
        self._holder.close()
