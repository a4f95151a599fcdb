"""The one definition of a sound campaign, for `crowns check`, backups, their thinning, copies and restoring."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.damage import Damage, pictures_lost
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.errors import ProblemFound, damaged_in, storage_errors
from crowns_desktop.systems.registry import system_named
from crowns_desktop.systems.validation import invalid_records, records_that_prevent_play


@dataclass(frozen=True)
class Findings:
    campaign: Campaign
    identity: str
    date: str
    last_step: str
    damage: Damage
    """The campaign is sound if there is none."""


def require_playable(campaign: Campaign) -> None:
    if invalid := records_that_prevent_play(campaign):
        raise ProblemFound(damaged_in(Damage(records=invalid)))


def examine(path: Path) -> Findings:
    """Read everything, and change nothing. A file that cannot be played at all is refused."""
    with closing(CampaignFile.read(path)) as file, storage_errors(f"Could not read {path}"):
        file.verify()
        campaign, history_is_whole = file.load_with_history_checked()
        if invalid := invalid_records(campaign):
            require_playable(campaign)
        date = system_named(campaign.settings.system).date(campaign)
        damage = Damage(
            pictures=tuple(name for name, _ in pictures_lost(campaign, file.image)),
            lines=file.damaged_lines(),
            history=not history_is_whole,
            records=invalid,
        )
        return Findings(campaign, file.identity, date, file.to_undo.name if file.to_undo else "", damage)
