"""The values that our text of the book lacks. Each is a house rule."""

from collections.abc import Iterator, Mapping
from functools import cache

from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.terms import SUPPLIES
from crowns_desktop.systems.crowns.traits import RESTS

SACK_SIZES = ((1, 1), (2, 1), (2, 2))
_SIZES = ("1 slot", "2 slots", "2 by 2")
_WORTH = {"art": (25, 250, 750, 2500), "gems": (10, 50, 100, 500, 1000)}


def _rules() -> Iterator[HouseRule]:
    slots = "An adventurer’s slots"
    yield HouseRule("hands", slots, "Hands", 2, 1, 4)
    yield HouseRule("worn", slots, "Worn", 2, 1, 4)
    yield HouseRule("pack columns", slots, "Pack, across", 3, 1, 6)
    yield HouseRule("pack rows", slots, "Pack, down", 2, 1, 4)
    for supply, label in SUPPLIES.items():
        yield HouseRule(supply, "Dots of supplies", label, 3, 1, 9)
    yield HouseRule("empty sack", "The size of a sack", "Empty", 0, choices=_SIZES)
    yield HouseRule("full sack", "The size of a sack", "Holding something", 2, choices=_SIZES)
    ours = {key: row for key, row in catalog.conditions().items() if row.get("default")}
    for key, row in ours.items():
        choices = ("Short rest", "Long rest", "Full rest", "No rest")
        yield HouseRule(
            f"{key} clears", "What clears a condition", row["name"], RESTS.index(row["clears"]), choices=choices
        )
    for key, row in ours.items():
        if also := row.get("also"):
            yield HouseRule(f"{key} also", "What else clears it", f"{row['name']}, by {also}", 1, choices=("No", "Yes"))
    for key, row in ours.items():
        yield HouseRule(
            f"{key} penalty", "Taken off every save, for each tile of", row["name"], 0, 0, 10, subtracted=True
        )
    for kind, values in _WORTH.items():
        for tier, value in enumerate(values):
            label = f"Tier {tier + 1} ({catalog.treasure()[kind][tier][0].lower()})"
            yield HouseRule(f"{kind} {tier + 1}", f"The worth of {kind}, in crowns", label, value, 1, 1_000_000)
    yield HouseRule("season days", "Time", "Days in a season", 90, 1, 365)
    yield HouseRule("barricade days", "Time", "Days to build a barricade", 3, 1, 99)
    yield HouseRule("reckless turns", "Time", "Turns between wandering monster rolls, when reckless", 1, 1, 3)
    for key, row in catalog.data("journey")["weather"].items():
        yield HouseRule(
            f"rough {key.lower()}", "Rough weather", row["name"], int("rough" in row), choices=("No", "Yes")
        )


@cache
def house_rules() -> Mapping[str, HouseRule]:
    return {rule.key: rule for rule in _rules()}


def ruled(campaign: Campaign, key: str, otherwise: int = 0) -> int:
    """A house rule's value in this campaign, or `otherwise` where the book leaves nothing to rule."""
    return house_rules()[key].value(campaign) if key in house_rules() else otherwise
