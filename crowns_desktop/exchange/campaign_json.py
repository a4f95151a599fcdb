"""Writing a campaign, its library or one character as JSON. docs/formats.md describes the format."""

import base64
import json
from collections.abc import Callable, Iterable, Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.chart import Chart
from crowns_desktop.model.item import FEAT, GROUND, Card, Homebrew, Item
from crowns_desktop.model.log import LogLine
from crowns_desktop.model.referee.kinds import KEPT
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.rules import library

FORMAT = 1

Images = Callable[[str], bytes]


def export(campaign: Campaign, log: list[LogLine], image: Images) -> str:
    """`log` comes newest first, as the file gives it, and is written oldest first."""
    cards = library.cards(campaign)
    return _text(
        scope="campaign",
        **campaign.settings.model_dump(mode="json", exclude={"id"}),
        characters=[_character(campaign, adventurer) for adventurer in campaign.adventurers],
        ground=[_item(campaign, item) for item in campaign.items_of(None, GROUND)],
        stored=[_item(campaign, item) for item in campaign.items_of(None) if item.place.zone != GROUND],
        library=_library(cards),
        tables=_tables(campaign),
        **{kind.PLURAL: [record.model_dump(mode="json") for record in campaign.kept(kind)] for kind in KEPT},
        log=[line.model_dump(mode="json") for line in reversed(log)],
        images=_images(campaign.characters.values(), (*campaign.items.values(), *cards), image),
    )


def export_library(campaign: Campaign, image: Images) -> str:
    cards = library.cards(campaign)
    return _text(
        scope="library",
        system=campaign.settings.system,
        characters=[],
        library=_library(cards),
        images=_images((), cards, image),
    )


def export_character(campaign: Campaign, character_id: str, image: Images) -> str:
    """An adventurer with their followers, the library's cards that they use, and the rules that they were made by."""
    adventurer = campaign.character(character_id)
    if adventurer.leader:
        leader = campaign.character(adventurer.leader).name
        raise Refusal(f"{adventurer.name} follows {leader}. Export {leader}, and the followers go along.")
    company = (adventurer, *campaign.followers_of(character_id))
    tiles = [item for member in company for item in campaign.within(member.id)]
    entries, extras = {item.entry for item in tiles}, json.dumps([member.extras for member in company])
    cards = [
        card
        for card in library.cards(campaign)
        if card.id in entries or card.id in extras or (card.kind == FEAT and json.dumps(card.name) in extras)
    ]
    return _text(
        scope="character",
        system=campaign.settings.system,
        house_rules=campaign.settings.house_rules,
        characters=[_character(campaign, adventurer)],
        library=_library(cards),
        tables=_tables(campaign),
        images=_images(company, (*tiles, *cards), image),
    )


def _text(**document: object) -> str:
    return json.dumps({"format": FORMAT, **document}, ensure_ascii=False, indent=2) + "\n"


def _character(campaign: Campaign, character: Character) -> dict[str, object]:
    return {
        **character.model_dump(mode="json", exclude={"leader", "position"}),
        "items": [_item(campaign, item) for item in campaign.items_of(character.id)],
        "followers": [_character(campaign, follower) for follower in campaign.followers_of(character.id)],
    }


def _item(campaign: Campaign, item: Item) -> dict[str, object]:
    contents = [_item(campaign, inner) for inner in campaign.items_of(item.id)]
    return {**item.model_dump(mode="json", exclude={"place": {"owner"}}), "contents": contents}


def _library(cards: Sequence[Homebrew]) -> list[dict[str, object]]:
    return [card.model_dump(mode="json", exclude={"entry"}) for card in cards]


def _tables(campaign: Campaign) -> dict[str, object]:
    return {key: chart.rows for key, chart in sorted(campaign.table(Chart).items())}


def _images(characters: Iterable[Character], cards: Iterable[Card], image: Images) -> dict[str, str]:
    used = {*(character.portrait for character in characters), *(card.picture for card in cards)}
    return {digest: base64.b64encode(image(digest)).decode() for digest in sorted(filter(None, used))}
