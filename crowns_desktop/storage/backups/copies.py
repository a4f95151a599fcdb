"""Saving a copy of an open campaign, whatever has become of its file."""

import os
from contextlib import suppress
from pathlib import Path

from crowns_desktop.files import real_path
from crowns_desktop.model.campaign import Campaign, Change, Settings, Step
from crowns_desktop.model.damage import Damage, pictures_lost, pictures_of
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.storage.backups.backup_before_replace import preserve
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.database.lock import replacing_campaign
from crowns_desktop.storage.errors import BUSY, FULL, StorageError, storage_errors
from crowns_desktop.storage.integrity import Findings, examine
from crowns_desktop.storage.writing import mend, write_new

WITHOUT_HISTORY = "Its undo history could not be read, and was left out."
WITHOUT_LOG = "Its log could not be read, and was left out."


def save_copy(file: CampaignFile, campaign: Campaign, target: Path) -> list[str]:
    """Write `campaign` to `target`. Gives a sentence for each thing that the copy lacks."""
    with storage_errors(f"Could not write {target}"):
        if os.path.exists(target) and os.path.exists(file.path) and target.samefile(file.path):
            raise Refusal("That is the open campaign’s own file. Give the copy another name.")
        if real_path(target) == real_path(file.path):
            raise Refusal("That is the open campaign’s own name. Give the copy another.")
        with replacing_campaign(target) as scratch:
            lacks = write_copy(file, campaign, scratch)
            preserve(target, "copy")
    return lacks


def write_copy(file: CampaignFile, campaign: Campaign, scratch: Path) -> list[str]:
    """Damage is left behind, unless it is in a record."""
    with suppress(StorageError):
        file.confirm(campaign)
    lacks = []
    if (found := _copy_file(file, campaign, scratch)) is None:
        lacks = _write_from_memory(file, campaign, scratch)
        with storage_errors("Could not copy the campaign", afresh=True):
            found = examine(scratch)
    if not (damage := found.damage):
        return lacks
    # The rescue cache may still have a picture that was damaged after the campaign was opened.
    images = {digest: content for digest in pictures_of(campaign) if (content := _picture(file, digest))}
    lost = list(pictures_lost(campaign, lambda digest: images.get(digest, b"")))
    step = Step("leave out damaged pictures", tuple(change for _, change in lost), (), images)
    mend(scratch, step, found.date, as_start=damage.history or WITHOUT_HISTORY in lacks)
    if damage.history:
        lacks.append(WITHOUT_HISTORY)
    if dropped := Damage(pictures=tuple(name for name, _ in lost), lines=damage.lines):
        lacks.append(f"It lacks what was damaged in {dropped.words}.")
    if damage.records:
        lacks.append(f"It is still damaged in {Damage(records=damage.records).words}.")
    return lacks


def _copy_file(file: CampaignFile, campaign: Campaign, scratch: Path) -> Findings | None:
    """None if the file no longer yields the campaign."""
    try:
        with storage_errors("Could not copy the campaign"):
            if file.overwritten:
                return None
            file.copy_into(scratch)
        found = examine(scratch)
    except StorageError as error:
        if error.problem in (BUSY, FULL):
            raise
        return None
    return found if found.campaign.records() == campaign.records() else None


def _picture(file: CampaignFile, digest: str) -> bytes:
    with suppress(StorageError):
        return file.image(digest)
    return b""


def _write_from_memory(file: CampaignFile, campaign: Campaign, scratch: Path) -> list[str]:
    """Every record, the log and the pictures, as the campaign's starting state. A lost picture is stored empty."""
    lacks = [WITHOUT_HISTORY]
    try:
        log = file.log()[::-1]
    except StorageError:
        log = []
        lacks.append(WITHOUT_LOG)
    images = {digest: _picture(file, digest) for digest in pictures_of(campaign)}
    records = (record for record in campaign.records().values() if not isinstance(record, Settings))
    scratch.write_bytes(b"")
    start = Step("", tuple(Change(None, record) for record in records), tuple(log), images)
    write_new(scratch, campaign.settings, file.identity, start, campaign.tally)
    return lacks
