"""The wording of factions' tags, assets and goals, and the lists that new factions are made from."""

from functools import cache

from crowns_desktop.model.values import Value
from crowns_desktop.systems.crowns.catalog import data
from crowns_desktop.systems.crowns.referee.factions.records import AssetKind, GoalKind, Tag
from crowns_desktop.systems.crowns.vocabulary.described import Described

ASSET_KINDS: dict[AssetKind, Described] = {
    "military": Described(name="Military", text="+1 to attack or defend"),
    "intelligence": Described(name="Intelligence", text="rerolls a die"),
    "economic": Described(name="Economic", text="readies another"),
}
GOAL_KINDS: dict[GoalKind, Described] = {
    "earn": Described(name="Earn", text="A resource marks a dot. Rename it afterwards as you like."),
    "destroy": Described(name="Destroy", text="Three won attacks. It yields d3 resources."),
    "commandeer": Described(name="Commandeer", text="Three won attacks. It is of no use until repurposed."),
    "repurpose": Described(name="Repurpose", text="Five dots, at a resource each."),
}


class ReadyMade(Value):
    name: str
    theme: str
    tags: tuple[Tag, ...]
    assets: dict[str, AssetKind]


class Rolled(Value):
    """The two halves of a name, and of a theme."""

    first: tuple[str, ...]
    second: tuple[str, ...]
    who: tuple[str, ...]
    want: tuple[str, ...]


class Tables(Value):
    tags: dict[Tag, Described]
    assets: dict[AssetKind, tuple[str, ...]]
    factions: tuple[ReadyMade, ...]
    rolled: Rolled


@cache
def tables() -> Tables:
    return Tables.model_validate(data("factions"))
