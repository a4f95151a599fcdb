"""What can go wrong with a campaign's file, in a player's words, each with a way forward."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from crowns_desktop.model.damage import Damage
from crowns_desktop.model.refusal import Refusal

Remedy = Literal["copy", "reopen", "restore"]


@dataclass(frozen=True)
class Problem:
    words: str
    advice: str
    remedies: tuple[Remedy, ...] = ()
    """What the window can offer to do about it."""


_RESTORE = "Restore a backup, from File > Backups in the app"
NOT_A_DATABASE = Problem(
    "it is not a Crowns campaign, nor any database",
    "Choose a .crowns file, or if this was one, restore a backup from File > Backups in the app",
    ("restore",),
)
FOREIGN = Problem("it is another program’s database, not a Crowns campaign", "Choose a .crowns file")
DAMAGED = Problem("the file is damaged", _RESTORE, ("copy", "restore"))
TRUNCATED = Problem("the file is damaged: it has been cut short", _RESTORE, ("restore",))
EMPTY = Problem("the file is empty, so it is damaged or not a Crowns campaign", _RESTORE, ("restore",))
NEWER = Problem("a newer Crowns Desktop saved it", "Update the app to open it")
MISSING = Problem(
    "there is no such file", "Look for it where it may have been moved, or restore a backup", ("restore",)
)
FOLDER = Problem("it is a folder", "Choose a .crowns file")
TOO_LONG = Problem("its name, or the path to it, is too long", "Give it a shorter name, or put it in another folder")
FULL = Problem("the disk is full", "Free some space and try again, or carry on in a copy on another disk", ("copy",))
READ_ONLY = Problem("the file is read-only", "Allow writing to it, or carry on in a copy", ("copy",))
READ_ONLY_FOLDER = Problem("its folder is read-only", "Allow writing there, or carry on in a copy elsewhere", ("copy",))
IN_USE = Problem("it is already open in another Crowns Desktop window or command", "Work there, or close that first")
BUSY = Problem("another program is using the file", "Wait a moment or close that program, and try again")
UNREACHABLE = Problem("the file or its folder cannot be reached", "Check the drive and your permissions", ("copy",))
DISK_FAULT = Problem("the disk failed, or is full", "Check the drive, or carry on in a copy on another", ("copy",))
REMOVED = Problem(
    "the file was moved or deleted while it was open", "Put it back, or carry on in a copy of what you see", ("copy",)
)
REPLACED = Problem(
    "the file was replaced or changed by another program, such as a sync tool",
    "Open it again to see that version, or carry on in a copy of this one",
    ("copy", "reopen"),
)

_BY_CODE = {
    sqlite3.SQLITE_NOTADB: NOT_A_DATABASE,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_CANTOPEN: UNREACHABLE,
    sqlite3.SQLITE_PERM: UNREACHABLE,
    sqlite3.SQLITE_IOERR: DISK_FAULT,
}
_BY_ERRNO = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EROFS: READ_ONLY_FOLDER,
    errno.EACCES: UNREACHABLE,
    errno.ENAMETOOLONG: TOO_LONG,
}


def damaged_in(damage: Damage) -> Problem:
    words = f"{DAMAGED.words} in {damage.words}"
    if damage.records:
        return Problem(words, _RESTORE, ("restore",))
    advice = "The rest is whole. Carry on in a copy, which leaves the damage behind, or restore a backup"
    return Problem(words, advice, ("copy", "restore"))


class ProblemFound(Exception):
    """Raised inside `storage_errors`, which knows what was being attempted."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class StorageError(Refusal):
    def __init__(self, failure: str, problem: Problem) -> None:
        super().__init__(f"{failure}: {problem.words}. {problem.advice}.")
        self.problem = problem


@contextmanager
def storage_errors(failure: str, afresh: bool = False) -> Iterator[None]:
    """Turn a fault of the file or the disk into a refusal that begins with `failure`; `afresh`, one explained too."""
    try:
        yield
    except StorageError as found:
        if not afresh:
            raise
        raise StorageError(failure, found.problem) from found
    except ProblemFound as fault:
        raise StorageError(failure, fault.problem) from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code & 0xFF == sqlite3.SQLITE_CONSTRAINT:
            raise  # a rule wrote something inconsistent: our fault, not the file's
        raise StorageError(failure, _BY_CODE.get(code & 0xFF, DAMAGED)) from error
    except UnicodeDecodeError as error:  # SQLite quoted a damaged schema in its complaint
        raise StorageError(failure, DAMAGED) from error
    except OSError as error:
        unusual = Problem(str(error.strerror or error), "Check the name and the folder")
        raise StorageError(failure, _BY_ERRNO.get(error.errno or 0, unusual)) from error


@contextmanager
def decoding() -> Iterator[None]:
    """Whatever cannot be made of a stored value means that the file is damaged."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        raise ProblemFound(DAMAGED) from error
