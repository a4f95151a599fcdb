"""One record without one old step's change to it, but with all that came after."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from crowns_desktop.history.rewinding import Fields
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Item
from crowns_desktop.model.texts import shared_length, text_fields
from crowns_desktop.model.values import Record
from crowns_desktop.views.rule_system import RuleSystem
from crowns_desktop.views.wording import path_of

Keys = tuple[str, ...]
_ABSENT: Any = type("Absent", (), {"__bool__": lambda self: False})()
_CONTEXT = 20


class Overtaken(Exception):
    """A later step has changed the same value, or has spent it."""

    def __init__(self, keys: Keys, spent: bool = False) -> None:
        self.keys, self.spent = keys, spent


def value_at(fields: Any, keys: Keys) -> Any:
    for key in keys:
        fields = fields.get(key) if isinstance(fields, dict) else None
    return fields


@dataclass(frozen=True)
class Merge:
    system: RuleSystem
    kind: type[Record]
    before: Fields
    after: Fields
    now: Fields
    later: Sequence[tuple[Fields | None, Fields | None]]
    """The record before and after each later step that stands, oldest first."""

    def result(self) -> Fields:
        return dict(self._value(path_of(self.kind), (), self.before, self.after, self.now))

    def _value(self, path: str, keys: Keys, before: Any, after: Any, now: Any) -> Any:
        term, sides = self.system.wording.term(path), (before, after, now)
        if before == after:
            return now
        if term.amount and all(side is _ABSENT or type(side) is int for side in sides):
            if term.wiped:
                self._require_never_wiped(keys, before or 0)
            amount = self._amount(keys, before or 0, after or 0, now or 0)
            return _ABSENT if not amount and _ABSENT in sides else amount
        if keys != ("place",) and _are_mappings(sides, bool(term.entry)) and (term.entry or not term.quiet):
            return self._mapping(path, keys, before, after, now)
        if now in (before, after):
            return before
        if term.quiet:
            return now
        if all(isinstance(side, list) or side is _ABSENT for side in sides):
            return _list(keys, before or [], after or [], now or [])
        if len(keys) == 1 and keys[0] in text_fields(self.kind):
            return _text(keys, before, after, now)
        raise Overtaken(keys)

    def _mapping(self, path: str, keys: Keys, before: Any, after: Any, now: Any) -> Any:
        sides = [side or {} for side in (before, after, now)]
        merged = {}
        for key in sides[0] | sides[2] if now == after else sides[2] | sides[0] | sides[1]:
            within = self.system.wording.within(path, key)
            if (value := self._value(within, (*keys, key), *(side.get(key, _ABSENT) for side in sides))) is not _ABSENT:
                merged[key] = value
        return merged or next((side for side in (before, now) if not side), {})

    def _amount(self, keys: Keys, before: int, after: int, now: int) -> int:
        """Later changes are played again from `before`. Dots and tracks stop at their ends, as they would have."""
        if (bound := self._bound(keys)) is None:
            if now + before - after < 0:
                raise Overtaken(keys, spent=True)
            return now + before - after
        is_health = self.kind is Character and keys[1] == self.system.views.health_track
        lift = value_at(self.before, bound) - value_at(self.after, bound)
        was, would_be = after, before
        for old, new in self.later:
            start, end, most = value_at(old, keys), value_at(new, keys), value_at(new, bound)
            if None not in (start, end, most):
                restored = is_health and start < end == most
                was += end - start
                would_be = most + lift if restored else max(0, min(would_be + end - start, most + lift))
        return int(max(0, min(now + would_be - was, value_at(self.now, bound) + lift)))

    def _require_never_wiped(self, keys: Keys, would_be: int) -> None:
        for old, new in self.later:
            if (would_be := would_be + (value_at(new, keys) or 0) - (value_at(old, keys) or 0)) < 0:
                raise Overtaken(keys, spent=True)

    def _bound(self, keys: Keys) -> Keys | None:
        if self.kind is Item and keys == ("marked",):
            return ("dots",)
        bound = (*keys[:-1], "maximum")
        is_track = self.kind is Character and keys[0] == "tracks" and keys[-1] == "value"
        return bound if is_track and all(value_at(one, bound) is not None for one in self._sides) else None

    @property
    def _sides(self) -> tuple[Fields, ...]:
        return self.before, self.after, self.now


def _are_mappings(sides: Sequence[Any], of_entries: bool) -> bool:
    """One of entries is not stored while it is empty."""
    return all(isinstance(side, dict) or (of_entries and not side) for side in sides)


def _identity(element: Any) -> Any:
    return element["id"] if isinstance(element, dict) and "id" in element else element


def _list(keys: Keys, before: list[Any], after: list[Any], now: list[Any]) -> list[Any]:
    """What the step put in comes out, and what it took out goes back. An element with an id may have changed since."""
    merged, gone = list(now), list(before)
    for element in after:
        if element in gone:
            gone.remove(element)
        elif element in merged:
            merged.remove(element)
        elif _identity(element) is not element and _identity(element) not in map(_identity, before):
            merged = [other for other in merged if _identity(other) != _identity(element)]
        else:
            raise Overtaken(keys)
    for element in gone:
        if _identity(element) in map(_identity, merged) and merged.count(element) >= before.count(element):
            raise Overtaken(keys)
        merged.insert(before.index(element), element)
    return merged


def _text(keys: Keys, before: str, after: str, now: str) -> str:
    """What the step typed must still be there, just once, with a little of what stood on one side of it."""
    head = shared_length(before, after)
    tail = shared_length(before[head:][::-1], after[head:][::-1])
    old, new = before[head : len(before) - tail], after[head : len(after) - tail]
    left, right = after[max(0, head - _CONTEXT) : head], after[len(after) - tail :][:_CONTEXT]
    for lead, trail in ((left, right), (left, ""), ("", right)):
        if (typed := lead + new + trail) and now.count(typed) == 1:
            return now.replace(typed, lead + old + trail)
    raise Overtaken(keys)
