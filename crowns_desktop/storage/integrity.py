"""The one definition of a sound campaign, for `crowns check`, backups, their thinning, copies and restoring."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.damage import Damage, Trial, pictures_lost
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.errors import decoding, storage_errors


@dataclass(frozen=True)
class Findings:
    campaign: Campaign
    identity: str
    date: str
    last_step: str
    damage: Damage
    """The campaign is sound if there is none."""


def examine(path: Path, trial: Trial) -> Findings:
    """Read everything, and change nothing. A file that cannot be played at all is refused."""
    with closing(CampaignFile.read(path)) as file, storage_errors(f"Could not read {path}"):
        file.verify()
        campaign, history_is_whole = file.load_with_history_checked()
        with decoding():
            verdict = trial(campaign)
        damage = Damage(
            pictures=tuple(name for name, _ in pictures_lost(campaign, file.image)),
            lines=file.damaged_lines(),
            history=not history_is_whole,
            records=verdict.unusable,
        )
        return Findings(campaign, file.identity, verdict.date, file.to_undo.name if file.to_undo else "", damage)
