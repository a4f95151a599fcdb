"""Our own faces, for characters who have no portrait."""

import zlib
from collections import Counter

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character

_FOR_ANYONE = ("portrait", "portrait-hood", "portrait-hat", "portrait-bare", "portrait-coif", "portrait-cap")
"""Those given unasked, which suit any name."""
ALL = _FOR_ANYONE


def least_used(campaign: Campaign) -> str:
    """For a newcomer, so that a party's faces differ."""
    used = Counter(map(likeness, campaign.characters.values()))
    return min(_FOR_ANYONE, key=lambda face: used[face])


def likeness(person: Character) -> str:
    """Someone imported without a face that we have gets one by their id, which never changes."""
    if person.likeness in ALL:
        return person.likeness
    return _FOR_ANYONE[zlib.crc32(person.id.encode()) % len(_FOR_ANYONE)]
