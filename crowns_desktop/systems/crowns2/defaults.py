"""The single values that our texts lack. Each is a house rule; whole tables are in `tables`."""

from collections.abc import Iterator, Mapping
from functools import cache

from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.model.campaign import Campaign

FIGHT, NIGHT, WEEK, NEVER = range(4)
RESTS = ("The fight’s end", "A night’s rest", "A week in safety", "Never")
SHOCK_STOPS = ("Dodge or parry", "Dodge", "Parry", "Nothing")
GRADES = ("lesser", "common", "greater")
BANDS = 6


def _rules() -> Iterator[HouseRule]:
    slots = "Slots carried (15 in the author’s notes)"
    yield HouseRule("hands", slots, "Hands", 2, 1, 4)
    yield HouseRule("worn", slots, "Worn", 1, 1, 4)
    yield HouseRule("pack columns", slots, "Pack, across", 4, 1, 6)
    yield HouseRule("pack rows", slots, "Pack, down", 3, 1, 4)
    yield HouseRule("crit die", "Fighting", "A critical hit adds the crit die", 1, choices=("No", "Yes"))
    yield HouseRule("shock stops", "Fighting", "Shock rules out", 0, choices=SHOCK_STOPS)
    yield HouseRule("padded", "Fighting", "Damage that padded armor stops", 1, 0, 9)
    yield HouseRule("plate", "Fighting", "Damage that plate armor stops", 1, 0, 9)
    yield HouseRule("fear", "Fighting", "Fear adds to each gain of Peril", 1, 0, 9)
    for key, rest in (("resolve", NIGHT), ("peril", WEEK), ("shock", FIGHT), ("broken", WEEK), ("severed", NEVER)):
        yield HouseRule(f"{key} recovers", "What it takes to recover", key.title(), rest, choices=RESTS)
    yield HouseRule("armored casting", "Casting", "Power lost in armor", 5, 0, 50, subtracted=True)
    for charges, grade in enumerate(GRADES, 1):
        yield HouseRule(grade, "Casting", f"Charges of a {grade} grimoire", charges, 1, 9)
    for band in range(1, BANDS):
        yield HouseRule(f"band {band}", "Spell power bands", f"Band {band} goes up to", 10 * band, 0, 200)


@cache
def house_rules() -> Mapping[str, HouseRule]:
    return {rule.key: rule for rule in _rules()}


def ruled(campaign: Campaign | None, key: str) -> int:
    rule = house_rules()[key]
    return rule.value(campaign) if campaign else rule.default


def source(campaign: Campaign | None, *keys: str) -> str:
    """What to call a value wherever it shows, so that nobody takes it for the book's."""
    return "house rule" if campaign and any(key in campaign.settings.house_rules for key in keys) else "default"
