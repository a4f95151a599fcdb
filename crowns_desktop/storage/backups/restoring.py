"""Putting a backup in a campaign's place. It is upgraded on the way, and whatever was there is kept."""

from contextlib import closing
from pathlib import Path

from crowns_desktop.storage.backups.backup_before_replace import preserve
from crowns_desktop.storage.backups.backups import Backup
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.database.lock import replacing_campaign
from crowns_desktop.storage.errors import storage_errors
from crowns_desktop.storage.integrity import examine


def restore(backup: Backup, target: Path) -> Backup | Path | None:
    """Give the backup made of the file that was replaced, or if it could not be read, where it was set aside."""
    with storage_errors("Could not restore that backup", afresh=True):
        examine(backup.file)
    with (
        storage_errors(f"Could not restore {target}"),
        closing(CampaignFile.read(backup.file)) as source,
    ):
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing_campaign(target) as scratch:
            source.copy_into(scratch)
            return preserve(target, "restore")
