"""One campaign on disk. Every method is one transaction, so between calls the file is the whole campaign."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self, cast

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import SQLModel

from crowns_desktop.files import replacing
from crowns_desktop.model.campaign import Campaign, Change, Settings, Step
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.storage import history, records
from crowns_desktop.storage.connection import connect, explained, pragma, transaction
from crowns_desktop.storage.history import Mark
from crowns_desktop.storage.tables import APPLICATION_ID, FORMAT, ImageRow

SUFFIX = ".crowns"
_IMAGES = records.table_of(ImageRow)


class CampaignFile:
    def __init__(self, path: Path, connection: Connection) -> None:
        self.path = path
        self.to_undo: Mark | None = None
        self.to_redo: Mark | None = None
        self._connection = connection
        self._version_read = 0

    @classmethod
    def create(cls, path: Path, settings: Settings) -> Self:
        """Make a new campaign. An existing file is never touched."""
        with explained(f"Could not create {path}"):
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                raise Refusal(f"{path} already exists. Choose another name.") from None
            try:
                with connect(path) as connection, transaction(connection):
                    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                    connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
                    SQLModel.metadata.create_all(connection, checkfirst=False)
                    records.write(connection, [Change(None, settings)])
            except BaseException:
                path.unlink()
                raise
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> Self:
        failure = f"Could not open {path}"
        with explained(failure):
            if not path.is_file():
                raise Refusal(f"{failure}: {'it is a folder' if path.is_dir() else 'there is no such file'}.")
            connection = connect(path)
            try:
                if pragma(connection, "application_id") != APPLICATION_ID:
                    raise Refusal(f"{failure}: it is not a Crowns campaign.")
                if pragma(connection, "user_version") > FORMAT:
                    raise Refusal(f"{failure}: a newer Crowns Desktop saved it. Update the app to open it.")
            except BaseException:
                connection.close()
                raise
        return cls(path, connection)

    def close(self) -> None:
        self._connection.close()

    def load(self) -> Campaign:
        with explained(f"Could not open {self.path}"), transaction(self._connection, writing=False):
            campaign = Campaign.of(records.read_all(self._connection))
            self.to_undo = history.last_done(self._connection)
            self.to_redo = history.first_undone(self._connection)
            self._version_read = pragma(self._connection, "data_version")
        if not campaign.table(Settings):
            raise Refusal(f"Could not open {self.path}: the file is damaged.")
        return campaign

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with explained("That was not saved"), transaction(self._connection):
            if pragma(self._connection, "data_version") != self._version_read:
                raise Refusal("That was not saved: another window changed this campaign. Open it again to go on.")
            yield self._connection

    def commit(self, step: Step, merge: bool = False) -> None:
        """Write a step and its history. With `merge`, undo treats it and the step before as one."""
        with self._writing() as connection:
            for digest, content in step.images.items():
                connection.execute(insert(_IMAGES).on_conflict_do_nothing(), {"sha256": digest, "content": content})
            records.write(connection, step.changes)
            mark = history.append(connection, step, self.to_undo if merge else None)
        self.to_undo, self.to_redo = mark, None

    def undo(self) -> tuple[Change, ...]:
        if self.to_undo is None:
            raise Refusal("There is nothing to undo.")
        return self._replay(self.to_undo, backwards=True)

    def redo(self) -> tuple[Change, ...]:
        if self.to_redo is None:
            raise Refusal("There is nothing to redo.")
        return self._replay(self.to_redo, backwards=False)

    def _replay(self, mark: Mark, backwards: bool) -> tuple[Change, ...]:
        with self._writing() as connection:
            changes = tuple(
                change.reversed() if backwards else change for change in history.changes_of(connection, mark)
            )
            records.write(connection, changes)
            history.set_undone(connection, mark, backwards)
            marks = history.last_done(connection), history.first_undone(connection)
        self.to_undo, self.to_redo = marks
        return changes

    def log(self, skip: int = 0, most: int | None = None, words: Sequence[str] = ()) -> list[LogLine]:
        """The log, newest line first; with `words`, only the lines that have them all."""
        with explained("Could not read the log"):
            return history.read_log(self._connection, self.to_undo, skip, most, words)

    def image(self, digest: str) -> bytes:
        with explained("Could not read a picture"):
            query = select(_IMAGES.c.content).where(_IMAGES.c.sha256 == digest)
            return bytes(self._connection.execute(query).scalar_one())

    def save_copy(self, target: Path) -> None:
        """Copy through SQLite: copying the open file itself would drop this process's lock on it."""
        with explained(f"Could not write {target}"):
            if target.exists() and target.samefile(self.path):
                raise Refusal("That is the open campaign, which is always saved. Give the copy another name.")
            with (
                replacing(target) as scratch,
                closing(sqlite3.connect(scratch)) as copy,
                transaction(self._connection, writing=False),
            ):
                pragma(self._connection, "data_version")  # takes the read lock, for which `backup` would wait forever
                cast(sqlite3.Connection, self._connection.connection.driver_connection).backup(copy)
