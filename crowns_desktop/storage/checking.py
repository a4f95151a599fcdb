"""Everything that could stand between a campaign file and a session of play."""

import shutil
from contextlib import closing
from pathlib import Path

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.storage.campaign_file import CampaignFile
from crowns_desktop.storage.trouble import FULL, Fault, explained

_ROOM_TO_PLAY = 256 * 1024


def check(path: Path) -> Campaign:
    """Refuse with the first trouble found. The file is not changed."""
    with closing(CampaignFile.open(path, writing=False)) as file:
        campaign = file.load()
        file.verify(with_history=True)
    with explained(f"{path} is whole, but cannot be played", afresh=True):
        if shutil.disk_usage(path.resolve().parent).free < _ROOM_TO_PLAY:
            raise Fault(FULL)
        CampaignFile.open(path).close()
    return campaign
