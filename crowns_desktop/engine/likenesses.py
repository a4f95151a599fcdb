"""Our own faces, for characters who have no portrait."""

import zlib
from collections import Counter

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character

ALL = {
    "portrait": "Nasal helm",
    "portrait-hood": "Hood",
    "portrait-hat": "Feathered hat",
    "portrait-bare": "Long hair",
    "portrait-coif": "Kettle hat",
    "portrait-cap": "Soft cap",
    "portrait-youth": "Tousled hair",
    "portrait-locks": "Locks",
    "portrait-topknot": "Topknot",
    "portrait-horned": "Horned helm",
    "portrait-braids": "Braids",
    "portrait-beard": "Beard",
    "portrait-curls": "Curls",
    "portrait-turban": "Turban",
    "portrait-bun": "Bun",
    "portrait-eyepatch": "Eyepatch",
    "portrait-veil": "Veil",
    "portrait-monk": "Tonsure",
    "portrait-circlet": "Circlet",
    "portrait-moustache": "Moustache",
    "portrait-kerchief": "Kerchief",
    "portrait-elder": "Long beard",
    "portrait-wizard": "Pointed hat",
    "portrait-spectacles": "Spectacles",
}
"""Each drawing, and what a screen reader calls it."""
_FOR_ANYONE = tuple(ALL)[:10]
"""Those given unasked, which suit any name."""


def least_used(campaign: Campaign) -> str:
    """For a newcomer, so that a party's faces differ."""
    used = Counter(map(likeness, campaign.characters.values()))
    return min(_FOR_ANYONE, key=lambda face: used[face])


def likeness(person: Character) -> str:
    """Someone imported without a face that we have gets one by their id, which never changes."""
    if person.likeness in ALL:
        return person.likeness
    return _FOR_ANYONE[zlib.crc32(person.id.encode()) % len(_FOR_ANYONE)]
