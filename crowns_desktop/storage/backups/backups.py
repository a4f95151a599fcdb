"""Examined copies of campaigns in the user's data folder, each with a note of what it holds."""

import hashlib
import os
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Literal, cast
from urllib.parse import quote, unquote_to_bytes

from pydantic import AwareDatetime, ConfigDict, ValidationError

from crowns_desktop import __version__
from crowns_desktop.files import SUFFIX, data_folder, real_path, replacing, safe_stem
from crowns_desktop.model.damage import Damage
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import Value, replace
from crowns_desktop.storage.database.connection import copy_to_scratch
from crowns_desktop.storage.database.file_checks import connect_to_campaign
from crowns_desktop.storage.errors import FOREIGN, StorageError, storage_errors
from crowns_desktop.storage.integrity import examine
from crowns_desktop.storage.tables import identity

Reason = Literal["opened", "playing", "closed", "import", "restore", "copy", "upgrade", "clear"]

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
    identity: str = ""
    sha256: str = ""
    """Of the backup when it was examined. The first release's notes have none, and say nothing of damage."""
    damage: Damage = Damage()
    ruined: bool = False
    """It has since been found too damaged to play."""
    name: str
    date: str
    party: tuple[str, ...]
    characters: int
    tiles: int
    last_step: str

    @property
    def sound(self) -> bool:
        return not (self.damage or self.ruined)

    @property
    def home(self) -> Path:
        """Where the campaign was."""
        return Path(os.fsdecode(unquote_to_bytes(self.quoted)) or self.original)


def shown(original: Path) -> str:
    return os.fsencode(real_path(original)).decode(errors="replace")


def root() -> Path:
    return data_folder() / "backups"


def folder_for(original: Path, campaign_identity: str) -> Path:
    """Each folder is thinned by itself, so copies that share an identity never cost one another a backup."""
    key = hashlib.sha256(os.fsencode(real_path(original)) + campaign_identity.encode()).hexdigest()[:12]
    return root() / f"{safe_stem(original.stem)} {key}"


def _read(note: Path) -> Backup | None:
    with suppress(OSError, ValidationError):
        if (file := note.with_suffix(SUFFIX)).is_file():
            return replace(Backup.model_validate_json(note.read_bytes()), file=file)
    return None


def listed(folder: Path | None = None) -> list[Backup]:
    """Newest first: one folder's, or everyone's."""
    notes = []
    with suppress(OSError):
        notes = list(folder.glob("*.json") if folder else root().glob("*/*.json"))
    return sorted(filter(None, map(_read, notes)), key=lambda backup: backup.taken, reverse=True)


class _Unchanged(Exception):
    pass


def take(original: Path, reason: Reason, now: datetime | None = None) -> Backup:
    """Back a campaign up, in its own format, unless the last backup holds it. Only then are old ones thinned."""
    with storage_errors(f"Could not back up {original}"), connect_to_campaign(original) as source:
        now = now or datetime.now(UTC)
        folder = folder_for(original, identity.read(source))
        last = next((backup for backup in listed(folder) if backup.taken <= now), None)
        if last and last.version != __version__ and not is_milestone(reason):
            reason = "upgrade"
        enough = last if last and (reason == last.reason or not is_milestone(reason)) else None

        def fill(scratch: Path) -> None:
            copy_to_scratch(source, scratch)
            # By content, since a failing disk changes a file without changing its date.
            if enough and enough.sha256 == _hash(scratch) and _is_as_examined(enough):
                raise _Unchanged

        try:
            backup = keep(fill, original, folder, reason, now)
        except _Unchanged:
            return cast(Backup, enough)
    if reason != "restore":
        _thin(folder, now)
    return backup


def take_before_upgrade(original: Path) -> Backup:
    with storage_errors(f"Could not upgrade {original}, which must first be backed up in {root()}", afresh=True):
        return take(original, "upgrade")


def keep(
    fill: Callable[[Path], object],
    original: Path,
    folder: Path,
    reason: Reason,
    now: datetime | None = None,
) -> Backup:
    """`fill` writes the campaign to the path that it is given. The result counts only if it can be played."""
    now = now or datetime.now(UTC)
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{now:%Y-%m-%d %H%M%S %f}{SUFFIX}"
    with replacing(file) as scratch:
        fill(scratch)
        with storage_errors(f"Could not back up {original}", afresh=True):
            found = examine(scratch)
        sha256, campaign = _hash(scratch), found.campaign
    backup = Backup(
        file=file,
        original=shown(original),
        quoted=quote(os.fsencode(real_path(original))),
        taken=now,
        reason=reason,
        version=__version__,
        identity=found.identity,
        sha256=sha256,
        damage=found.damage,
        name=campaign.settings.name,
        date=found.date,
        party=tuple(member.name for member in campaign.party_and_absent() if member.is_adventurer)[:12],
        characters=len(campaign.characters),
        tiles=len(campaign.items),
        last_step=found.last_step,
    )
    _write_note(backup)
    return backup


def _write_note(backup: Backup) -> None:
    with replacing(backup.file.with_suffix(".json")) as scratch:
        scratch.write_text(replace(backup, file=Path()).model_dump_json(indent=2), encoding="utf-8")


def _hash(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _is_as_examined(backup: Backup) -> bool:
    with suppress(OSError):
        return backup.sha256 == _hash(backup.file)
    return False


def _examined_again(backup: Backup) -> Backup:
    """With a note that is true of the file as it is now."""
    if _is_as_examined(backup):
        return backup
    try:
        backup = replace(backup, damage=examine(backup.file).damage, sha256=_hash(backup.file))
    except StorageError as found:
        if "restore" not in found.problem.remedies and found.problem != FOREIGN:
            raise
        backup = replace(backup, ruined=True)
    _write_note(backup)
    return backup


def is_milestone(reason: Reason) -> bool:
    return reason in ("import", "restore", "copy", "upgrade", "clear")


def worth_keeping(backups: Collection[Backup], now: datetime) -> set[Path]:
    """The sound ones are kept as if there were no others, so a damaged backup never takes the place of one."""
    playable = [backup for backup in backups if not backup.ruined]
    return set().union(*(_spread(some, now) for some in (backups, playable, [one for one in playable if one.sound])))


def _spread(backups: Iterable[Backup], now: datetime) -> set[Path]:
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


def _surplus(folder: Path, now: datetime) -> list[Backup]:
    """Before a sound backup is given up, the next one that stays must prove to be sound still."""
    present = {backup.file: backup for backup in reversed(listed(folder))}
    proved: set[Path] = set()
    while True:
        kept = worth_keeping(present.values(), now)
        sound = [backup.file for backup in present.values() if backup.sound]
        heirs = {newer for older, newer in pairwise(sound) if older not in kept and newer in kept} - proved
        if not heirs:
            return [backup for backup in present.values() if backup.file not in kept]
        present |= {file: _examined_again(present[file]) for file in heirs}
        proved |= heirs


def _thin(folder: Path, now: datetime) -> None:
    with suppress(OSError, Refusal):
        for backup in _surplus(folder, now):
            backup.file.unlink()
            backup.file.with_suffix(".json").unlink()
        for scratch in folder.glob(".*.part"):
            if time.time() - scratch.stat().st_mtime > 24 * 60 * 60:
                scratch.unlink()
