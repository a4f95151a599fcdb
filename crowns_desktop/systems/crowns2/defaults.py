"""The single values that our texts lack. Each is a house rule; whole tables are in `tables`."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Literal

from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.model.campaign import Campaign

FIGHT, NIGHT, WEEK, NEVER = range(4)
RESTS = ("The fight’s end", "A night’s rest", "A week in safety", "Never")
Way = Literal["dodge", "parry"]
WAYS: dict[Way, str] = {"dodge": "dodge", "parry": "parry"}
"""The ways to defend. Here and below, each key has its label."""
GRADES = {"lesser": "lesser", "common": "common", "greater": "greater"}
CONDITIONS = {"shock": "Shock", "broken": "Broken", "severed": "Severed"}
RECOVERING = {"resolve": "Resolve", "peril": "Peril", **CONDITIONS}
BANDS = 6
_DEFAULT = "default"

_SHOCK_STOPS: tuple[tuple[str, tuple[Way, ...]], ...] = (
    ("Dodge or parry", ("dodge", "parry")),
    ("Dodge", ("dodge",)),
    ("Parry", ("parry",)),
    ("Nothing", ()),
)


def _rules() -> Iterator[HouseRule]:
    slots = "Slots carried (15 in the author’s notes)"
    yield HouseRule("hands", slots, "Hands", 2, 1, 4)
    yield HouseRule("worn", slots, "Worn", 1, 1, 4)
    yield HouseRule("pack columns", slots, "Pack, across", 4, 1, 6)
    yield HouseRule("pack rows", slots, "Pack, down", 3, 1, 4)
    yield HouseRule("crit die", "Fighting", "A critical hit adds the crit die", 1, choices=("No", "Yes"))
    yield HouseRule("shock stops", "Fighting", "Shock rules out", 0, choices=tuple(label for label, _ in _SHOCK_STOPS))
    yield HouseRule("padded", "Fighting", "Damage that padded armor stops", 1, 0, 9)
    yield HouseRule("plate", "Fighting", "Damage that plate armor stops", 1, 0, 9)
    yield HouseRule("fear", "Fighting", "Fear adds to each gain of Peril", 1, 0, 9)
    for key, rest in (("resolve", NIGHT), ("peril", WEEK), ("shock", FIGHT), ("broken", WEEK), ("severed", NEVER)):
        yield HouseRule(f"{key} recovers", "What it takes to recover", RECOVERING[key], rest, choices=RESTS)
    yield HouseRule("armored casting", "Casting", "Power lost in armor", 5, 0, 50, subtracted=True)
    for charges, grade in enumerate(GRADES, 1):
        yield HouseRule(grade, "Casting", f"Charges of a {GRADES[grade]} grimoire", charges, 1, 9)
    for band in range(1, BANDS):
        yield HouseRule(f"band {band}", "Spell power bands", f"Band {band} goes up to", 10 * band, 0, 200)


@cache
def house_rules() -> Mapping[str, HouseRule]:
    return {rule.key: rule for rule in _rules()}


def ruled(campaign: Campaign | None, key: str) -> int:
    rule = house_rules()[key]
    return rule.value(campaign) if campaign else rule.default


def shock_stops(campaign: Campaign | None) -> tuple[Way, ...]:
    return _SHOCK_STOPS[ruled(campaign, "shock stops")][1]


def either(ways: Iterable[Way]) -> str:
    return " or ".join(WAYS[way] for way in ways)


def source(campaign: Campaign | None, *keys: str) -> str:
    """What to call a value wherever it shows, so that nobody takes it for the book's."""
    return "house rule" if campaign and any(key in campaign.settings.house_rules for key in keys) else _DEFAULT


def without_default(text: str) -> str:
    """For a sheet and its tiles, where a footnote says it once. Cards keep the word, since they travel."""
    return text.replace(f" ({_DEFAULT})", "")
