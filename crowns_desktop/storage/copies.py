"""Saving a copy of an open campaign, whatever has become of its file."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from crowns_desktop.model.campaign import Campaign, Change, Settings, Step
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Record
from crowns_desktop.storage.campaign_file import CampaignFile, write_new
from crowns_desktop.storage.displacing import preserve
from crowns_desktop.storage.lock import claiming
from crowns_desktop.storage.trouble import BUSY, FULL, Trouble, explained


def save_copy(file: CampaignFile, campaign: Campaign, target: Path, date_of: Callable[[Campaign], str]) -> bool:
    """Write `campaign` to `target`. False if its undo history could not be read from the file, and was left out."""
    with explained(f"Could not write {target}"):
        if target.exists() and file.path.exists() and target.samefile(file.path):
            raise Refusal("That is the open campaign’s own file. Give the copy another name.")
        if os.path.realpath(target) == os.path.realpath(file.path):
            raise Refusal("That is the open campaign’s own name. Give the copy another.")
        with claiming(target) as scratch:
            whole = write_copy(file, campaign, scratch)
            preserve(target, "copy", date_of)
    return whole


def write_copy(file: CampaignFile, campaign: Campaign, scratch: Path) -> bool:
    with suppress(Trouble):
        file.confirm(campaign)
    try:
        if not file.overwritten and _copied_whole(file, campaign, scratch):
            return True
    except Trouble as found:
        if found.cause in (BUSY, FULL):
            raise
    scratch.write_bytes(b"")
    write_new(scratch, campaign.settings, _from_memory(file, campaign))
    return False


def _copied_whole(file: CampaignFile, campaign: Campaign, scratch: Path) -> bool:
    with explained("Could not copy the campaign"):
        file.copy_into(scratch)
    with closing(CampaignFile.open(scratch, writing=False)) as made:
        made.verify()
        return made.load().records() == campaign.records()


def _from_memory(file: CampaignFile, campaign: Campaign) -> Step:
    """Every record, with whichever pictures and log can still be read."""
    images: dict[str, bytes] = {}
    log: list[LogLine] = []

    def with_its_picture(record: Record) -> Record:
        field = "portrait" if isinstance(record, Character) else "picture" if isinstance(record, Card) else ""
        if digest := getattr(record, field, None):
            try:
                images[digest] = file.image(digest)
            except Trouble:
                return record.but(**{field: None})
        return record

    with suppress(Trouble):
        log = [] if file.overwritten else file.log()[::-1]
    kept = (record for record in campaign.records().values() if not isinstance(record, Settings))
    return Step("rescue the campaign", tuple(Change(None, with_its_picture(one)) for one in kept), tuple(log), images)
