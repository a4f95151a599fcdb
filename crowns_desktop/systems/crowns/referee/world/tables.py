"""The book's tables of landmarks, complexes and routes."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Final

from crowns_desktop.model.maps import Way
from crowns_desktop.model.values import Value
from crowns_desktop.systems.crowns.catalog import data

PERCENTILE: Final = 100
COMPLEX_ART = "map-complex"
WAYS: dict[Way, str] = {"road": "Road", "trail": "Trail", "water": "Water", "tunnel": "Tunnel", "off-road": "Off-road"}
_COMPLEX = 999


class Landmark(Value):
    name: str
    art: str
    noun: str


class RouteKind(Value):
    name: str
    way: Way


class Tables(Value):
    epithets: tuple[str, ...]
    depths: tuple[str, ...]
    landmarks: dict[int, Landmark]
    complexes: dict[int, tuple[str, str]]
    routes: dict[str, RouteKind]


@cache
def tables() -> Tables:
    return Tables.model_validate(data("landmarks"))


def _counts_as(die: int) -> int:
    return 10 if die == PERCENTILE else die


def describe_complex(dice: Sequence[int]) -> str:
    counts = sorted(Counter(map(_counts_as, dice)).items())
    return ", ".join(tables().complexes[die][count > 1] for die, count in counts).capitalize()


def route_kind(*ends: tuple[Sequence[int], bool]) -> RouteKind | None:
    """Each end is the dice that fell there, and whether it has a settlement. Two complexes have no route."""
    sizes = sorted(
        _COMPLEX if dice[1:] else 10 if settled or not dice else _counts_as(dice[0]) for dice, settled in ends
    )
    return tables().routes.get("/".join("c" if size == _COMPLEX else str(size) for size in sizes))
