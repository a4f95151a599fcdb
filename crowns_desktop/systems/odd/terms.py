"""The game's own words, and the keys under which they are stored."""

import re
from enum import StrEnum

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

UNARMED = "Unarmed"
"""The stored type of an attack with no weapon."""
NO, YES = "No", "Yes"
"""The stored keys of a chart's plain choice."""


class Power(StrEnum):
    """What an arcanum plays as, whatever its name. The values are stored keys; the labels are in the game's data."""

    PLAIN = "Nothing special"
    ROSE = "Glass rose"
    KENDAMA = "Kendama"
    STAFF = "Hairpin staff"
    WOLF = "Wolf talisman"
    UMBRELLA = "Umbrella"
    CROWN = "Rusted crown"
    LENS = "Magnifying lens"
    DAGGER = "Obsidian dagger"
    FLUTE = "Whale bone flute"
    PROTECTION = "Talisman of protection"
    MONSTER_MASK = "Monster mask"
    RECORDS = "Akashic records"
    CANDLE = "Seance candle"
    BIRD = "Bird familiar"
    TURTLE = "Ivory turtle"
    TWINE = "Spider twine"
    ENCHANTED_SPEAR = "Enchanted spear"
    LIGHTNING_SPEAR = "Lightning spear"
    LEPER_MASK = "Mask of the leper king"
    EYE = "Eye of the thief"


class Talent(StrEnum):
    """What an advancement plays as, likewise."""

    PLAIN = "Nothing special"
    HEALER = "Healer"
    ASSASSIN = "Assassin"
    SURE_FOOTED = "Sure-footed"
    THIEF = "Thief"
    SILENT_STEPS = "Silent steps"
    BLADE_IN_THE_DARK = "Blade in the dark"
    GUNSLINGER = "Gunslinger"
    BERSERKER = "Berserker"
    IRONCLAD = "Ironclad"
    SWASHBUCKLER = "Swashbuckler"
    SORCERER = "Sorcerer"
    VETERAN = "Veteran"
    WEAPON_MASTER = "Weapon Master"

    @classmethod
    def _missing_(cls, value: object) -> "Talent":
        """The app has no rule for any other."""
        return cls.PLAIN


def weapon_label(type_: str) -> str:
    return "Unarmed" if type_ == UNARMED else type_


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))
