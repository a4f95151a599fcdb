"""Keeping the file that a restore or a copy is about to replace."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from crowns_desktop.files import SUFFIX, replacing
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.storage.backups import backups
from crowns_desktop.storage.backups.backups import Backup, Reason
from crowns_desktop.storage.database.rollback_journal import journal_of
from crowns_desktop.storage.errors import BUSY, FULL, StorageError, storage_errors


def preserve(target: Path, reason: Reason) -> Backup | Path | None:
    """Give the backup made of `target`, or if it could not be read, where it was set aside."""
    if not target.exists():
        return None
    try:
        return backups.take(target, reason)
    except Refusal as refusal:
        if isinstance(refusal, StorageError) and refusal.problem in (BUSY, FULL):
            raise
    with storage_errors(f"Could not back up {target} in {backups.root()}"):
        return _set_aside(target)


def _set_aside(target: Path) -> Path:
    """Byte for byte, with its journal. Having no note, it is never listed or thinned."""
    aside = backups.folder_for(target, "unreadable") / f"{datetime.now(UTC):%Y-%m-%d %H%M%S %f} unreadable{SUFFIX}"
    aside.parent.mkdir(parents=True, exist_ok=True)
    for source, copy in ((journal_of(target), journal_of(aside)), (target, aside)):
        if source.exists():
            with replacing(copy) as scratch:
                shutil.copyfile(source, scratch)
    return aside
