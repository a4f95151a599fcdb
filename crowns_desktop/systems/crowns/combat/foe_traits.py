"""What a monster's traits mean, and its numbers in words."""

from crowns_desktop.model.item import Card
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.combat.records import Foe, StatBlock, Strike, Trait

MEANINGS: dict[Trait, str] = {
    "leader": "Allies within 45 ft may rally on its MOR.",
    "warband scale": "Its attacks on the party are enhanced, and quick. Only large-scale harm hurts it.",
    "undead": "It counts as unholy.",
    "unholy": "Holy symbols, angelic gear and Crusader work against it.",
    "humanoid": "Manhunter works against it.",
    "magic-using": "Witch Hunter works against it.",
    "immune to peril": "It never rallies, and Peril costs it nothing.",
    "immune to exhaustion": "Exhausted costs it nothing.",
    "immune to cold": "Frozen and frost cost it nothing.",
    "silver or magic": "Only silver, magic weapons and spells hurt it.",
    "resists weapons": "Attacks with weapons that are not magic are impaired.",
    "swarm": "Attacks on it are impaired, unless they cover an area.",
    "hard to wound": "VIT saves to wound it have −2.",
    "flammable": "Attacks with fire are enhanced, and fire spells pass its armor.",
    "rot": "Each attack on it marks a dot on the weapon.",
    "mounted": "Its melee attacks on those on foot are enhanced.",
    "ambusher": "It tries to strike from hiding.",
    "dual wielding": "It rerolls a miss in melee.",
    "rerolls": "It rerolls each failed roll once.",
    "webs": "Critical damage: the victim saves VIT or is webbed.",
    "terrifies": "Critical damage: the victim gains Panic.",
    "infects": "Critical damage, with zombie infection in play: Panic, and a secret VIT save.",
    "regrowth": "Its allies regain 2 resolve a round.",
    "doom": "When it joins a fight, all save WIL or gain Panic.",
    "shrieks": "Once alerted, it calls d6 of its kind.",
    "summons": "An action: d3 shadow skeletons appear.",
    "mindwarp": "An action: one victim saves WIL or cannot attack.",
    "enthralls": "An action: each follower saves WIL or turns on the party.",
    "berserker": "It can go berserk, which enhances its attacks.",
    "grimoire": "It casts from a charged grimoire, which it drops when beaten.",
    "innate spell": "It casts one spell, with no book.",
}
PLAIN = frozenset(
    (
        "undead",
        "unholy",
        "humanoid",
        "magic-using",
        "ambusher",
        "immune to peril",
        "immune to exhaustion",
        "immune to cold",
    )
)
"""Those whose name says enough."""
_IMMUNITIES: dict[str, Trait] = {
    "peril": "immune to peril",
    "exhausted": "immune to exhaustion",
    "frozen": "immune to cold",
    "frost": "immune to cold",
}


def is_immune(monster: StatBlock, harm: str) -> bool:
    """To a condition, or to an element."""
    return _IMMUNITIES.get(harm) in monster.traits


def is_unholy(monster: StatBlock) -> bool:
    return "undead" in monster.traits or "unholy" in monster.traits


def has_spell(monster: StatBlock) -> bool:
    return "grimoire" in monster.traits or "innate spell" in monster.traits


def numbers(monster: StatBlock) -> str:
    armor = f", Armor {monster.armor}" if monster.armor else ""
    return f"Resolve {monster.resolve}, DEF {monster.defiance}, MOR {monster.morale}{armor}"


def qualities(strike: Strike) -> str:
    reach = "area" if strike.area else "ranged" if strike.ranged else ""
    return ", ".join(filter(None, (reach, strike.element, "ignores armor" if strike.piercing else "", strike.limit)))


def attack_words(strike: Strike) -> str:
    """`Breath d10 (area, fire)`."""
    return f"{strike.name} {strike.damage}" + (f" ({more})" if (more := qualities(strike)) else "")


def grimoire_of(foe: Foe) -> Card | None:
    return next((card for card in catalog.groups()["grimoires"] if card.entry == foe.spell), None)
