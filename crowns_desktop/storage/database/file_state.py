"""What changes when a file is written, or swapped for another."""

from pathlib import Path
from typing import NamedTuple


class FileState(NamedTuple):
    inode: int
    size: int
    modified: int


def state_of(path: Path) -> FileState | None:
    """None if it is not there."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return FileState(found.st_ino, found.st_size, found.st_mtime_ns)
