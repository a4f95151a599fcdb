"""Which backups belong to which campaign, and where that campaign is now."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from crowns_desktop.files import SUFFIX, free_path, real_path, safe_stem
from crowns_desktop.model.values import replace
from crowns_desktop.storage.backups import backups
from crowns_desktop.storage.backups.backups import Backup
from crowns_desktop.storage.tables import identity


@dataclass(frozen=True)
class CampaignBackups:
    identity: str
    path: Path
    """Where the campaign is, or else where it was last seen."""
    present: bool
    backups: tuple[Backup, ...]
    """Newest first."""

    @property
    def name(self) -> str:
        return self.backups[0].name if self.backups else self.path.stem

    @property
    def target(self) -> Path:
        """Where a backup is restored to: never over another campaign that has taken the name."""
        if self.present or not os.path.lexists(self.path):
            return self.path
        return free_path(self.path.parent, f"{safe_stem(self.path.stem)} restored", SUFFIX)


def campaigns(seen: Iterable[Path] = ()) -> list[CampaignBackups]:
    """Every campaign that has backups or is at one of the paths `seen`, those backed up last first.

    Copies share an identity, so each keeps the backups made at its own path. Those made at a path that the campaign
    has left go with it wherever it is found.
    """
    made = list(_identified(backups.listed()))
    known = dict.fromkeys(backup.identity for backup in made)
    last_at = {backup.home: backup.identity for backup in reversed(made)}
    paths = dict.fromkeys([*(backup.home for backup in made), *map(real_path, seen)])
    # A file too damaged to say what it is counts as the campaign last backed up from there.
    holds = {path: identity.of_file(path, known) or last_at.get(path, "") for path in paths if os.path.isfile(path)}
    found = []
    for one in dict.fromkeys([*known, *holds.values()]):
        own = [backup for backup in made if backup.identity == one]
        places = [path for path, held in holds.items() if held == one]
        for path in places:
            listed = (backup for backup in own if backup.home == path or backup.home not in places)
            found.append(CampaignBackups(one, path, True, tuple(listed)))
        if not places:
            found.append(CampaignBackups(one, own[0].home, False, tuple(own)))
    return found


def at(found: Iterable[CampaignBackups], path: Path, wanted: str = "") -> CampaignBackups | None:
    """The campaign that is at `path`, or else was there last. An open one knows the identity `wanted`."""
    path, fitting = real_path(path), [one for one in found if not wanted or one.identity == wanted]
    here = [one for one in fitting if one.path == path]
    moved = [one for one in fitting if any(backup.home == path for backup in one.backups)]
    return next(iter([*(one for one in here if one.present), *here, *moved]), None)


def _identified(made: list[Backup]) -> Iterator[Backup]:
    """The notes of the first release name no identity, so it is read from the backups themselves."""
    read = [backup if backup.identity else replace(backup, identity=_identity_in(backup)) for backup in made]
    for backup in read:
        if backup.identity:
            yield backup
        else:
            beside = [other for other in read if other.identity and other.home == backup.home]
            beside.sort(key=lambda other: (other.file.parent != backup.file.parent, abs(other.taken - backup.taken)))
            yield replace(backup, identity=beside[0].identity if beside else backup.file.parent.name)


def _identity_in(backup: Backup) -> str:
    """That release gave a new identity to what it rescued on closing, and kept it in a folder apart."""
    rescued = backup.file.parent == backups.folder_for(backup.home, "adrift")
    return "" if rescued else identity.of_file(backup.file)
