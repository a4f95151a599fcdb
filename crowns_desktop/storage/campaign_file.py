"""One campaign on disk. Every method is one transaction, so between calls the file is the whole campaign."""

import os
import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection, IntegrityError
from typing import Self

from crowns_desktop.model.campaign import Campaign, Change, Settings, Step
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.progress import tracked
from crowns_desktop.storage import errors, rescue_cache
from crowns_desktop.storage.database import file_checks
from crowns_desktop.storage.database.connection import connect, copy, pragma, transaction
from crowns_desktop.storage.database.file_format import APPLICATION_ID, FORMAT
from crowns_desktop.storage.database.lock import Lock, replacing_campaign, require_writable
from crowns_desktop.storage.errors import ProblemFound, StorageError, decoding, storage_errors
from crowns_desktop.storage.history import earlier_text, steps
from crowns_desktop.storage.history.earlier_text import EarlierText
from crowns_desktop.storage.history.steps import StepEntry
from crowns_desktop.storage.tables import identity, images, log, records

NOT_SAVED = "That was not saved"

Stamp = tuple[int, int, int]


def stamp_of(path: Path) -> Stamp | None:
    """What changes when a file is written or swapped for another. None if it is not there."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def write_new(path: Path, settings: Settings, identity: str = "", start: Step | None = None) -> None:
    """Lay out a campaign in an empty scratch file, with a new identity unless it is given one."""
    from crowns_desktop.storage.tables.rows import schema

    with closing(connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY")
        with transaction(connection):
            for statement in (
                f"PRAGMA application_id = {APPLICATION_ID}",
                f"PRAGMA user_version = {FORMAT}",
                *schema(),
            ):
                connection.execute(statement)
            connection.execute("INSERT INTO identity (id) VALUES (?)", (identity or uuid.uuid4().hex,))
            records.write(connection, [Change(None, settings)])
            if start:
                _write(connection, start, None)
                steps.start_here(connection)


def mend(scratch: Path, step: Step, as_start: bool) -> None:
    """Keep what is left of a copy's damaged log lines, and take a `step` that deals with its pictures."""
    with closing(connect(scratch)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY")
        with transaction(connection):
            log.mend(connection)
            if step.changes:
                _write(connection, step, None)
            else:
                images.add(connection, step.images.items())
            if as_start:
                steps.start_here(connection)


def _write(connection: Connection, step: Step, merge_into: StepEntry | None) -> StepEntry:
    images.add(connection, tracked(step.images.items(), "Saving the pictures"))
    records.write(connection, tracked(step.changes, "Saving"))
    return steps.append(connection, step, merge_into)


@contextmanager
def _damaged_if_inconsistent() -> Iterator[None]:
    """For what comes from the file's own history, and not from a rule."""
    try:
        yield
    except IntegrityError as error:
        raise ProblemFound(errors.DAMAGED) from error


class CampaignFile:
    def __init__(self, path: Path, connection: Connection) -> None:
        self.path = path
        self.identity = identity.read(connection)
        self.to_undo: StepEntry | None = None
        self.to_redo: StepEntry | None = None
        self.log_edition = 0
        """It rises whenever the log gains or loses a line."""
        self._connection = connection
        self._lock: Lock | None = None
        self._spare: Connection | None = None
        self._version_read = 0
        self._stamp: Stamp | None = None

    @classmethod
    def create(cls, path: Path, settings: Settings) -> Self:
        """Make a new campaign. An existing file is never touched."""
        with storage_errors(f"Could not create {path}"):
            if os.path.lexists(path):
                raise Refusal(f"{path} already exists. Choose another name.")
            with replacing_campaign(path) as scratch:
                write_new(scratch, settings)
        return cls.open(path)

    @classmethod
    def open(cls, path: Path, writing: bool = True) -> Self:
        """Any number may read a campaign, but only one may have it for `writing`."""
        with storage_errors(f"Could not open {path}"), ExitStack() as failing:
            connection = failing.enter_context(closing(file_checks.connect_to_campaign(path)))
            if writing:
                require_writable(path)
            opened = cls(path, connection)
            opened._lock = Lock(path) if writing else None
            failing.pop_all()
        return opened

    def close(self) -> None:
        self._connection.close()
        self._drop_spare()
        if self._lock:
            self._lock.release()
            self._lock = None

    def load(self) -> Campaign:
        with storage_errors(f"Could not open {self.path}"), transaction(self._connection, writing=False):
            with decoding():
                campaign = Campaign.of(records.read_all(self._connection))
                _ = campaign.settings
            self.to_undo = steps.last_done(self._connection)
            self.to_redo = steps.first_undone(self._connection)
            self._version_read, self._stamp = pragma(self._connection, "data_version"), stamp_of(self.path)
            if self._lock:
                self._make_spare()
        return campaign

    def _make_spare(self) -> None:
        """With no room for one, play goes on without."""
        self._drop_spare()
        with suppress(sqlite3.Error):
            self._spare = rescue_cache.make(self.path)

    def _drop_spare(self) -> None:
        if self._spare:
            self._spare.close()
            self._spare = None

    def verify(self) -> None:
        """Refuse unless every table, index and reference is in order. `soundness` looks at what they hold."""
        with storage_errors(f"Could not read {self.path}"), transaction(self._connection, writing=False):
            file_checks.verify_structure(self._connection)

    def damaged_lines(self) -> int:
        with storage_errors("Could not read the log"), decoding():
            return sum(1 for _ in log.damaged(self._connection))

    def history_is_whole(self) -> bool:
        with storage_errors(f"Could not read {self.path}"):
            return steps.is_whole(self._connection)

    def confirm(self, campaign: Campaign) -> None:
        """Refuse unless the file at the path still holds `campaign`. One swapped for its own copy is taken up."""
        with storage_errors(NOT_SAVED):
            if (stamp := stamp_of(self.path)) is None:
                raise ProblemFound(errors.REMOVED)
            if stamp != self._stamp:
                self._take_up(campaign)

    def _take_up(self, campaign: Campaign) -> None:
        try:
            fresh = CampaignFile.open(self.path, writing=False)
            with ExitStack() as failing:
                failing.callback(fresh.close)
                if (fresh.load().records(), fresh.to_undo, fresh.to_redo) != (
                    campaign.records(),
                    self.to_undo,
                    self.to_redo,
                ):
                    raise ProblemFound(errors.REPLACED)
                failing.pop_all()
        except StorageError as found:
            passing = found.problem in (errors.BUSY, errors.UNREACHABLE, errors.DISK_FAULT, errors.DAMAGED)
            raise ProblemFound(found.problem if passing else errors.REPLACED) from found
        self._connection.close()
        self._connection, self._version_read, self._stamp = fresh._connection, fresh._version_read, fresh._stamp

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        if self._lock is None:
            raise Refusal(f"{NOT_SAVED}: the campaign is not open for writing.")
        with storage_errors(NOT_SAVED):
            require_writable(self.path)
            try:
                with transaction(self._connection):
                    if pragma(self._connection, "data_version") != self._version_read:
                        self._stamp = None
                        raise ProblemFound(errors.REPLACED)
                    yield self._connection
            except IntegrityError:
                file_checks.verify_structure(self._connection)
                raise
            self._stamp = stamp_of(self.path)

    def commit(self, step: Step, merge: bool = False, as_start: bool = False) -> None:
        """Write a step and its history. With `merge`, undo treats it and the step before as one.

        With `as_start`, the campaign after it is the starting state, which undo never goes behind.
        """
        with self._writing() as connection:
            mark = _write(connection, step, self.to_undo if merge else None)
            if as_start:
                steps.start_here(connection)
        if as_start:
            self._make_spare()
        elif self._spare:
            try:
                rescue_cache.follow(self._spare, self._last_done, mark.id, step)
            except sqlite3.Error:
                self._drop_spare()
        self.to_undo, self.to_redo = None if as_start else mark, None
        self.log_edition += bool(step.log)

    @property
    def has_history(self) -> bool:
        return bool(self.to_undo or self.to_redo)

    @property
    def _last_done(self) -> int:
        return self.to_undo.id if self.to_undo else steps.START

    def undo(self, campaign: Campaign) -> tuple[Change, ...]:
        if self.to_undo is None:
            raise Refusal("There is nothing to undo.")
        return self._replay(campaign, self.to_undo, backwards=True)

    def redo(self, campaign: Campaign) -> tuple[Change, ...]:
        if self.to_redo is None:
            raise Refusal("There is nothing to redo.")
        return self._replay(campaign, self.to_redo, backwards=False)

    def _replay(self, campaign: Campaign, mark: StepEntry, backwards: bool) -> tuple[Change, ...]:
        with storage_errors(NOT_SAVED), _damaged_if_inconsistent(), self._writing() as connection:
            changes = tuple(change.reversed() if backwards else change for change in steps.changes_of(connection, mark))
            with decoding():
                campaign.apply(changes)  # a step that does not fit the campaign must not reach the file
            records.write(connection, changes)
            self.log_edition += steps.has_lines(connection, mark)
            steps.set_undone(connection, mark, backwards)
            marks = steps.last_done(connection), steps.first_undone(connection)
        self.to_undo, self.to_redo = marks
        return changes

    def log(self, skip: int = 0, most: int | None = None, words: Sequence[str] = ()) -> list[LogLine]:
        """The log, newest line first; with `words`, only the lines that have them all."""
        with storage_errors("Could not read the log"), decoding():
            return log.read(self._trusted(), self._last_done, skip, most, words)

    def earlier_text(self, campaign: Campaign) -> list[EarlierText]:
        with storage_errors("Could not read the history", afresh=True):
            self.confirm(campaign)
            return earlier_text.read(self._connection, campaign)

    def image(self, digest: str) -> bytes:
        """Empty if the picture is damaged."""
        with storage_errors("Could not read a picture"), decoding():
            return images.read(self._spare or self._connection, digest)

    def _trusted(self) -> Connection:
        """For the log: the file, which has the indexes, for as long as it is as we left it."""
        with suppress(OSError):
            if stamp_of(self.path) == self._stamp:
                return self._connection
        if self._spare:
            return self._spare
        if self._lock and self.overwritten:
            raise ProblemFound(errors.REPLACED)
        return self._connection

    @property
    def overwritten(self) -> bool:
        """Another program wrote into this very file, so what SQLite has cached of it cannot be trusted."""
        try:
            now, then = stamp_of(self.path), self._stamp
        except OSError:
            return False
        return now is not None and now != then and (then is None or now[0] == then[0])

    def copy_into(self, scratch: Path) -> None:
        copy(self._connection, scratch)
