"""One campaign on disk. Every method is one transaction, so between calls the file is the whole campaign."""

import hashlib
import os
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection, IntegrityError
from typing import Self

from crowns_desktop.model.campaign import Campaign, Change, Settings, Step
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.progress import tracked
from crowns_desktop.storage import history, inspection, records, trouble
from crowns_desktop.storage.columns import APPLICATION_ID, FORMAT
from crowns_desktop.storage.connection import connect, copy, pragma, transaction
from crowns_desktop.storage.history import Mark
from crowns_desktop.storage.lock import Lock, claiming, require_writable
from crowns_desktop.storage.trouble import Fault, Trouble, decoding, explained

NOT_SAVED = "That was not saved"

Stamp = tuple[int, int, int]


def stamp_of(path: Path) -> Stamp | None:
    """What changes when a file is written or swapped for another. None if it is not there."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def write_new(path: Path, settings: Settings, first: Step | None = None) -> None:
    """Lay out a campaign in an empty scratch file."""
    from crowns_desktop.storage.tables import schema

    with closing(connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY")
        with transaction(connection):
            for statement in (
                f"PRAGMA application_id = {APPLICATION_ID}",
                f"PRAGMA user_version = {FORMAT}",
                *schema(),
            ):
                connection.execute(statement)
            connection.execute("INSERT INTO identity (id) VALUES (?)", (uuid.uuid4().hex,))
            records.write(connection, [Change(None, settings)])
            if first:
                _write(connection, first, None)


def _write(connection: Connection, step: Step, merge_into: Mark | None) -> Mark:
    pictures = tracked(step.images.items(), "Saving the pictures")
    connection.executemany("INSERT OR IGNORE INTO image (sha256, content) VALUES (?, ?)", pictures)
    records.write(connection, tracked(step.changes, "Saving"))
    return history.append(connection, step, merge_into)


@contextmanager
def _damaged_if_inconsistent() -> Iterator[None]:
    """For what comes from the file's own history, and not from a rule."""
    try:
        yield
    except IntegrityError as error:
        raise Fault(trouble.DAMAGED) from error


class CampaignFile:
    def __init__(self, path: Path, connection: Connection, lock: Lock | None) -> None:
        self.path = path
        self.to_undo: Mark | None = None
        self.to_redo: Mark | None = None
        self.log_edition = 0
        """It rises whenever the log gains or loses a line."""
        self._connection, self._lock = connection, lock
        self._version_read = 0
        self._stamp: Stamp | None = None

    @classmethod
    def create(cls, path: Path, settings: Settings) -> Self:
        """Make a new campaign. An existing file is never touched."""
        with explained(f"Could not create {path}"):
            if os.path.lexists(path):
                raise Refusal(f"{path} already exists. Choose another name.")
            with claiming(path) as scratch:
                write_new(scratch, settings)
        return cls.open(path)

    @classmethod
    def open(cls, path: Path, writing: bool = True) -> Self:
        """Any number may read a campaign, but only one may have it for `writing`."""
        with explained(f"Could not open {path}"), ExitStack() as failing:
            connection = failing.enter_context(closing(inspection.connect_to_campaign(path)))
            if writing:
                require_writable(path)
            opened = cls(path, connection, Lock(path) if writing else None)
            failing.pop_all()
        return opened

    def close(self) -> None:
        self._connection.close()
        if self._lock:
            self._lock.release()
            self._lock = None

    def load(self) -> Campaign:
        with explained(f"Could not open {self.path}"), transaction(self._connection, writing=False):
            with decoding():
                campaign = Campaign.of(records.read_all(self._connection))
                _ = campaign.settings
            self.to_undo = history.last_done(self._connection)
            self.to_redo = history.first_undone(self._connection)
            self._version_read, self._stamp = pragma(self._connection, "data_version"), stamp_of(self.path)
        return campaign

    @property
    def identity(self) -> str:
        with explained(f"Could not read {self.path}"), decoding():
            return str(self._connection.execute("SELECT id FROM identity").fetchall()[0][0])

    def verify(self, with_history: bool = False) -> None:
        """Refuse unless the file is sound throughout; `with_history`, down to every step that undo could reach."""
        with explained(f"Could not read {self.path}"), transaction(self._connection, writing=False):
            inspection.verify_structure(self._connection)
            if with_history:
                history.read_through(self._connection)

    def confirm(self, campaign: Campaign) -> None:
        """Refuse unless the file at the path still holds `campaign`. One swapped for its own copy is taken up."""
        with explained(NOT_SAVED):
            if (stamp := stamp_of(self.path)) is None:
                raise Fault(trouble.REMOVED)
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
                    raise Fault(trouble.REPLACED)
                failing.pop_all()
        except Trouble as found:
            passing = found.cause in (trouble.BUSY, trouble.UNREACHABLE, trouble.DISK_FAULT, trouble.DAMAGED)
            raise Fault(found.cause if passing else trouble.REPLACED) from found
        self._connection.close()
        self._connection, self._version_read, self._stamp = fresh._connection, fresh._version_read, fresh._stamp

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        if self._lock is None:
            raise Refusal(f"{NOT_SAVED}: the campaign is not open for writing.")
        with explained(NOT_SAVED):
            require_writable(self.path)
            try:
                with transaction(self._connection):
                    if pragma(self._connection, "data_version") != self._version_read:
                        self._stamp = None
                        raise Fault(trouble.REPLACED)
                    yield self._connection
            except IntegrityError:
                inspection.verify_structure(self._connection)
                raise
            self._stamp = stamp_of(self.path)

    def commit(self, step: Step, merge: bool = False) -> None:
        """Write a step and its history. With `merge`, undo treats it and the step before as one."""
        with self._writing() as connection:
            mark = _write(connection, step, self.to_undo if merge else None)
        self.to_undo, self.to_redo = mark, None
        self.log_edition += bool(step.log)

    def undo(self, campaign: Campaign) -> tuple[Change, ...]:
        if self.to_undo is None:
            raise Refusal("There is nothing to undo.")
        return self._replay(campaign, self.to_undo, backwards=True)

    def redo(self, campaign: Campaign) -> tuple[Change, ...]:
        if self.to_redo is None:
            raise Refusal("There is nothing to redo.")
        return self._replay(campaign, self.to_redo, backwards=False)

    def _replay(self, campaign: Campaign, mark: Mark, backwards: bool) -> tuple[Change, ...]:
        with explained(NOT_SAVED), _damaged_if_inconsistent(), self._writing() as connection:
            changes = tuple(
                change.reversed() if backwards else change for change in history.changes_of(connection, mark)
            )
            with decoding():
                campaign.apply(changes)  # a step that does not fit the campaign must not reach the file
            records.write(connection, changes)
            self.log_edition += history.has_lines(connection, mark)
            history.set_undone(connection, mark, backwards)
            marks = history.last_done(connection), history.first_undone(connection)
        self.to_undo, self.to_redo = marks
        return changes

    def log(self, skip: int = 0, most: int | None = None, words: Sequence[str] = ()) -> list[LogLine]:
        """The log, newest line first; with `words`, only the lines that have them all."""
        with explained("Could not read the log"), decoding():
            return history.read_log(self._connection, self.to_undo, skip, most, words)

    def image(self, digest: str) -> bytes:
        with explained("Could not read a picture"), decoding():
            ((content,),) = self._connection.execute("SELECT content FROM image WHERE sha256 = ?", (digest,)).fetchall()
            if hashlib.sha256(content).hexdigest() != digest:
                raise Fault(trouble.DAMAGED)
            return bytes(content)

    @property
    def overwritten(self) -> bool:
        """Another program wrote into this very file, so what SQLite has cached of it cannot be trusted."""
        now, then = stamp_of(self.path), self._stamp
        return now is not None and now != then and (then is None or now[0] == then[0])

    def copy_into(self, scratch: Path) -> None:
        copy(self._connection, scratch)
