"""Names for people and places, rolled on the spot."""

from random import Random

from crowns_desktop.rules.crowns.names import people


def place_name(chance: Random) -> str:
    beginning: str = chance.choice(people()["place_beginnings"])
    endings: list[str] = [one for one in people()["place_endings"] if one[0] != beginning[-1]]
    return beginning + chance.choice(endings)
