"""Verified copies of campaigns in the user's data folder, each with a note of what it holds."""

import hashlib
import os
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal
from urllib.parse import quote, unquote_to_bytes

from pydantic import AwareDatetime, ConfigDict, ValidationError

from crowns_desktop import __version__
from crowns_desktop.files import SUFFIX, data_folder, replacing, safe_stem
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import Value
from crowns_desktop.storage.campaign_file import CampaignFile, stamp_of
from crowns_desktop.storage.trouble import decoding, explained

Reason = Literal["opened", "playing", "closed", "import", "restore", "copy", "upgrade"]

_NEWEST_KEPT = 10
_MILESTONES_KEPT = timedelta(days=90)
_ONE_EACH = (
    ("%Y-%m-%d %H", timedelta(days=1)),
    ("%Y-%m-%d", timedelta(days=14)),
    ("%G-%V", timedelta(weeks=10)),
    ("%Y-%m", timedelta.max),
)
"""The last of each hour, day, week and month is kept for this long."""


class Backup(Value):
    model_config = ConfigDict(extra="ignore")

    file: Path
    original: str
    """Its path, as it is shown."""
    quoted: str = ""
    """The same, percent-encoded, since a name need not be valid text."""
    taken: AwareDatetime
    reason: Reason
    version: str
    stamp: tuple[int, ...] | None
    """Of the original, to tell whether it has changed since."""
    name: str
    date: str
    party: tuple[str, ...]
    characters: int
    tiles: int
    last_step: str

    @property
    def home(self) -> Path:
        """Where the campaign was."""
        return Path(os.fsdecode(unquote_to_bytes(self.quoted)) or self.original)


def shown(original: Path) -> str:
    return os.fsencode(original.resolve()).decode(errors="replace")


def root() -> Path:
    return data_folder() / "backups"


def folder_for(original: Path, identity: str) -> Path:
    key = hashlib.sha256(os.fsencode(original.resolve()) + identity.encode()).hexdigest()[:12]
    return root() / f"{safe_stem(original.stem)} {key}"


def _read(note: Path) -> Backup | None:
    with suppress(OSError, ValidationError):
        if (file := note.with_suffix(SUFFIX)).is_file():
            return Backup.model_validate_json(note.read_bytes()).but(file=file)
    return None


def listed(folder: Path | None = None) -> list[Backup]:
    """Newest first: one folder's, or everyone's."""
    notes = folder.glob("*.json") if folder else root().glob("*/*.json")
    return sorted(filter(None, map(_read, notes)), key=lambda backup: backup.taken, reverse=True)


def take(original: Path, reason: Reason, date_of: Callable[[Campaign], str], now: datetime | None = None) -> Backup:
    """Back a campaign up unless the last backup already holds it. Only once that is done are old ones thinned."""
    with explained(f"Could not back up {original}"), closing(CampaignFile.open(original, writing=False)) as source:
        folder, stamp = folder_for(original, source.identity), stamp_of(original)
        now = now or datetime.now(UTC)
        last = next((backup for backup in listed(folder) if backup.taken <= now), None)
        if last and last.version != __version__ and not is_milestone(reason):
            reason = "upgrade"
        if last and last.stamp == stamp and (reason == last.reason or not is_milestone(reason)):
            return last
        return keep(source.copy_into, original, folder, reason, date_of, stamp, now)


def keep(
    fill: Callable[[Path], object],
    original: Path,
    folder: Path,
    reason: Reason,
    date_of: Callable[[Campaign], str],
    stamp: tuple[int, ...] | None = None,
    now: datetime | None = None,
) -> Backup:
    """`fill` writes the campaign to the path that it is given. The result counts only if it opens and is sound."""
    now = now or datetime.now(UTC)
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{now:%Y-%m-%d %H%M%S %f}{SUFFIX}"
    with replacing(file) as scratch:
        fill(scratch)
        with (
            explained(f"Could not back up {original}", afresh=True),
            closing(CampaignFile.open(scratch, False)) as made,
        ):
            made.verify()
            campaign = made.load()
            with decoding():
                date = date_of(campaign)
    backup = Backup(
        file=file,
        original=shown(original),
        quoted=quote(os.fsencode(original.resolve())),
        taken=now,
        reason=reason,
        version=__version__,
        stamp=stamp,
        name=campaign.settings.name,
        date=date,
        party=tuple(member.name for member in campaign.party() if member.is_adventurer)[:12],
        characters=len(campaign.characters),
        tiles=len(campaign.items),
        last_step=made.to_undo.name if made.to_undo else "",
    )
    with replacing(file.with_suffix(".json")) as scratch:
        scratch.write_text(backup.but(file=Path()).model_dump_json(indent=2), encoding="utf-8")
    if stamp and reason != "restore":
        _thin(folder, now)
    return backup


def is_milestone(reason: Reason) -> bool:
    return reason in ("import", "restore", "copy", "upgrade")


def worth_keeping(backups: Iterable[Backup], now: datetime) -> set[Path]:
    """The clock may be wrong, or have been. Those from the future stay, and age counts from the tenth newest."""
    present = sorted(backups, key=lambda backup: backup.taken, reverse=True)
    newest_first = [backup for backup in present if backup.taken <= now]
    newest = present[: len(present) - len(newest_first) + _NEWEST_KEPT]
    kept, now = {backup.file for backup in newest}, min((backup.taken for backup in newest), default=now)
    kept |= {one.file for one in newest_first if is_milestone(one.reason) and now - one.taken <= _MILESTONES_KEPT}
    for period, span in _ONE_EACH:
        recent = (backup for backup in reversed(newest_first) if now - backup.taken <= span)
        kept.update({f"{backup.taken:{period}}": backup.file for backup in recent}.values())
    return kept


def _thin(folder: Path, now: datetime) -> None:
    kept = worth_keeping(present := listed(folder), now)
    with suppress(OSError):
        for backup in (backup for backup in present if backup.file not in kept):
            backup.file.unlink()
            backup.file.with_suffix(".json").unlink()
        for scratch in folder.glob(".*.part"):
            if time.time() - scratch.stat().st_mtime > 24 * 60 * 60:
                scratch.unlink()
