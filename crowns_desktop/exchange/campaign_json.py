"""A campaign as JSON, for other programs. docs/commands.md describes the format."""

import base64
import json
from collections.abc import Callable

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import GROUND, Item
from crowns_desktop.model.log import LogLine

FORMAT = 1


def export(campaign: Campaign, log: list[LogLine], image: Callable[[str], bytes]) -> str:
    """`log` comes newest first, as the file gives it, and is written oldest first."""
    portraits = sorted({character.portrait for character in campaign.characters.values() if character.portrait})
    document = {
        "format": FORMAT,
        **campaign.settings.model_dump(mode="json", exclude={"id"}),
        "characters": [_character(campaign, adventurer) for adventurer in campaign.adventurers],
        "ground": [_item(campaign, item) for item in campaign.items_of(None, GROUND)],
        "stored": [_item(campaign, item) for item in campaign.items_of(None) if item.place.zone != GROUND],
        "tables": {key: chart.rows for key, chart in sorted(campaign.table(Chart).items())},
        "log": [line.model_dump(mode="json") for line in reversed(log)],
        "images": {digest: base64.b64encode(image(digest)).decode() for digest in portraits},
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def _character(campaign: Campaign, character: Character) -> dict[str, object]:
    return {
        **character.model_dump(mode="json", exclude={"leader", "position"}),
        "items": [_item(campaign, item) for item in campaign.items_of(character.id)],
        "followers": [_character(campaign, follower) for follower in campaign.followers_of(character.id)],
    }


def _item(campaign: Campaign, item: Item) -> dict[str, object]:
    contents = [_item(campaign, inner) for inner in campaign.items_of(item.id)]
    return {**item.model_dump(mode="json", exclude={"place": {"owner"}}), "contents": contents}
