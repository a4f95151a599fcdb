"""Finding what a command names."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal


def plain(name: str) -> str:
    return " ".join(name.split()).casefold()


def characters_named(campaign: Campaign, name: str) -> tuple[str, ...]:
    wanted = plain(name)
    found = tuple(character.id for character in campaign.characters.values() if character.name.casefold() == wanted)
    if not found:
        names = ", ".join(adventurer.name for adventurer in campaign.adventurers[:20]) or "nobody yet"
        raise Refusal(f"Nobody is called “{name}”. The campaign has {names}.")
    return found
