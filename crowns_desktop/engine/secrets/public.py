"""How a game says what is public. Whatever it does not name is secret."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from pydantic import JsonValue

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import GROUND, Card, Item
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.values import Record, Value

R = TypeVar("R", bound=Record)


@dataclass(frozen=True, kw_only=True)
class Public:
    character_state: Collection[str]
    campaign_state: Collection[str]
    """These two are keys of `extras`."""
    charts: Collection[str] = ()
    zones: Collection[str] = (GROUND,)
    """Those in which what nobody carries is in plain sight."""
    tile: Callable[[Item], Item] = lambda item: item
    """A tile itself, or a stand-in for one that is more than it shows."""
    is_stand_in: Callable[[Card], bool] = lambda card: False
    """The truth of such a tile is in the referee's campaign, and it must never take that truth's place."""
    gives_away: Callable[[Item, Item], bool] = lambda earlier, now: False
    """Whether a tile as it was earlier shows what it now hides."""
    records: Callable[[Campaign], Iterable[RefereeRecord]] = lambda campaign: ()
    """The game's own records, each made with `only`."""
    unseen: Callable[[Campaign], Iterable[str]] = lambda campaign: ()
    """The names of what is present but hidden. A line of the log that is written with one in it stays secret."""


@cache
def _others(kind: type[Value], named: tuple[str, ...]) -> list[tuple[str, object]]:
    return [(name, field.default) for name, field in kind.model_fields.items() if name not in named]


def only(record: R, *fields: str, **stand_ins: object) -> R:
    """A record with its id and these fields, and the rest at their defaults. It is itself if nothing differs."""
    kept = ("id", "position", *fields) if isinstance(record, RefereeRecord) else ("id", *fields)
    wanted = (*_others(type(record), (*kept, *stand_ins)), *stand_ins.items())
    if all(getattr(record, name) == value for name, value in wanted):
        return record
    return record.from_fields({name: getattr(record, name) for name in kept} | stand_ins)


def only_keys(stored: Mapping[str, JsonValue], keys: Collection[str]) -> dict[str, JsonValue]:
    return {key: value for key, value in stored.items() if key in keys}
