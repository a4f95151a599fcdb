"""The game's own words, and the keys under which they are stored."""

import re

SYSTEM = "odd"

STRENGTH, DEXTERITY, WILL = "Strength", "Dexterity", "Will"
SCORES = {
    STRENGTH: "Force and endurance. Damage past HP comes off it",
    DEXTERITY: "Speed, stealth and a steady hand",
    WILL: "Nerve, presence and mastery of arcana",
}
HP = "hp"
READY, CARRIED = "ready", "carried"
WEAPON, ARMOR, GEAR, ARCANUM = "weapon", "armor", "gear", "arcanum"

PLAIN = "Nothing special"
"""What a row of a chart plays as when the app has no rule for it."""


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))
