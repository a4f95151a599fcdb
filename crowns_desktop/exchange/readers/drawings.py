"""Choosing one of our drawings for a card that came without."""

import re

import crowns_resources

_PLAIN = "bundle"
_ALSO = {
    "sword": "longsword",
    "armor": "light-armor",
    "trap": "small-game-traps",
    "blade": "saber",
    "épée": "rapier",
    "epee": "rapier",
    "knife": "dagger",
    "hatchet": "hand-axe",
    "warhammer": "hammer",
    "staff": "wood-staff",
    "halberd": "glaive",
    "pike": "spear",
    "longbow": "bow",
    "shortbow": "bow",
    "quiver": "arrows",
    "mail": "chain-armor",
    "plate": "plate-armor",
    "coat": "padded-armor",
    "buckler": "shield",
    "cloak": "travelers-cloak",
    "candle": "seance-candle",
    "lamp": "lantern",
    "key": "padlock",
    "book": "lore-book",
    "map": "scroll-and-quill",
    "scroll": "rune-scroll",
    "ring": "rune-ring",
    "amulet": "talisman-of-protection",
    "mask": "monster-mask",
    "mirror": "glass-mirror",
    "flute": "whale-bone-flute",
    "bottle": "clay-bottle",
    "flask": "clay-bottle",
    "pot": "clay-bottle",
    "bag": "sack",
    "food": "rations",
}
_ALWAYS = {"grimoire": "grimoire", "potion": "potion"}
_OF_KIND = {
    "weapon": ("light-weapon", "heavy-weapon"),
    "armor": ("light-armor", "heavy-armor"),
    "ammo": ("arrows", "arrows"),
    "cache": ("sack", "open-cache"),
    "condition": ("peril", "peril"),
    "treasure": ("gems", "art-object"),
    "feat": ("crown", "crown"),
}


def named(words: str) -> str | None:
    """The drawing with just this name, in the singular or the plural."""
    key = "-".join(re.findall(r"\w+", words.casefold())).replace("armour", "armor")
    forms = (_ALSO.get(form, form) for form in (key, key.removesuffix("s"), f"{key}s", f"{key}es"))
    return next((form for form in forms if form in crowns_resources.art_names() and not form.endswith("-tall")), None)


def best_for(name: str, kind: str, slots: int) -> str:
    """By the whole name, then its last noun ("Boar spear", "Ring of Frost"), then the kind."""
    if kind in _ALWAYS:
        return named(f"{kind} {re.sub(r'^.* of ', '', name)}") or _ALWAYS[kind]
    words = re.findall(r"\w+", re.split(r" of |[,(]", name.casefold())[0])
    phrases = (name, *(" ".join(words[start:]) for start in range(len(words))), *reversed(words[:-1]))
    found = next(filter(None, map(named, phrases)), None)
    return found or _OF_KIND.get(kind, (_PLAIN, _PLAIN))[slots > 1]
