"""Putting a backup in a campaign's place. Whatever was there is kept."""

import shutil
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from crowns_desktop.files import replacing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.storage import backups
from crowns_desktop.storage.backups import Backup
from crowns_desktop.storage.campaign_file import SUFFIX, CampaignFile, claiming, journal_of
from crowns_desktop.storage.trouble import Trouble, explained


def restore(backup: Backup, target: Path, date_of: Callable[[Campaign], str]) -> Backup | Path | None:
    """Give the backup made of the file that was replaced, or if it could not be read, where it was set aside."""
    with (
        explained("Could not restore that backup", afresh=True),
        closing(CampaignFile.open(backup.file, writing=False)) as source,
    ):
        source.verify()
        source.load()
    with explained(f"Could not restore {target}"), closing(CampaignFile.open(backup.file, writing=False)) as source:
        target.parent.mkdir(parents=True, exist_ok=True)
        with claiming(target) as scratch:
            source.copy_into(scratch)
            if not target.exists():
                return None
            try:
                return backups.take(target, "restore", date_of)
            except Trouble:
                return _set_aside(target, backup.file.parent)


def _set_aside(target: Path, folder: Path) -> Path:
    """Byte for byte, with its journal. Having no note, it is never listed or thinned."""
    aside = folder / f"{datetime.now(UTC):%Y-%m-%d %H%M%S %f} unreadable{SUFFIX}"
    for source, copy in ((journal_of(target), journal_of(aside)), (target, aside)):
        if source.exists():
            with replacing(copy) as scratch:
                shutil.copyfile(source, scratch)
    return aside
