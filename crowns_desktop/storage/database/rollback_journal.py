"""The file with which SQLite takes back an unfinished action. It would play it into whichever file has the name."""

import struct
from contextlib import suppress
from pathlib import Path

from crowns_desktop.files import SQLITE_HEADER, real_path

_MAGIC = bytes.fromhex("d9d505f920a163d7")
_HEADER = struct.Struct(">8sI8xII")
"""The magic, the number of pages that follow, the header's own size and a page's."""
_COMMITS = slice(24, 28)
"""Where a database's first page counts them."""


def journal_of(path: Path) -> Path:
    real = real_path(path)
    return real.with_name(f"{real.name}-journal")


def set_aside_if_stale(path: Path) -> None:
    """A sync tool, or a copy put in place after a crash, can pair a journal with another version of the campaign.

    Call it only with the campaign's `Lock`: reading the file directly drops the locks of a write under way.
    """
    with suppress(OSError, struct.error):
        if (before := _commits_before(journal := journal_of(path))) is None:
            return
        with path.open("rb") as file:
            header = file.read(_COMMITS.stop)
        if header.startswith(SQLITE_HEADER) and int.from_bytes(header[_COMMITS], "big") - before not in (0, 1):
            journal.replace(journal.with_name(f"{journal.name.removesuffix('journal')}stale"))


def _commits_before(journal: Path) -> int | None:
    """How many the campaign had when the action began. None if the journal does not say."""
    with journal.open("rb") as file:
        magic, pages, start, size = _HEADER.unpack(file.read(_HEADER.size))
        for at in range(pages if magic == _MAGIC else 0):
            file.seek(start + at * (size + 8))
            number, page = struct.unpack(f">I{_COMMITS.stop}s", file.read(4 + _COMMITS.stop))
            if number == 1 and page.startswith(SQLITE_HEADER):
                return int.from_bytes(page[_COMMITS], "big")
    return None
