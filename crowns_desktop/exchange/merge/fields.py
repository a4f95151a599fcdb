"""One record, field by field: what the file's side has changed since the base, and whether this side has too."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeVar

from crowns_desktop.history.merging import Keys
from crowns_desktop.model.character import Character
from crowns_desktop.model.texts import text_fields
from crowns_desktop.model.values import MAX_AMOUNT, MAX_TEXT, Record
from crowns_desktop.views.wording import Wording, path_of

R = TypeVar("R", bound=Record)

_OUR_OWN = ("character.position", "character.absent", "card.printed")
"""Each table's own affair."""
_WHOLE = ("card.place", "character.crop")
_OPEN = ("character.extras", "card.traits")
"""Mappings that leave out what has its default."""


class _No(Enum):
    VALUE = "the key is not there"
    BASE = "nothing is known of what it was"


@dataclass(frozen=True)
class FieldChange:
    keys: Keys
    value: Any
    """What taking it makes of ours."""
    conflict: bool = False
    summed: bool = False
    """Both changed an amount, and this adds the changes up."""
    keeps_ours: bool = False
    """Nothing of ours is overwritten, as when two texts are joined."""
    quiet: bool = False


def changes(wording: Wording, base: Record | None, ours: Record, theirs: Record) -> list[FieldChange]:
    """With no base, every difference is a conflict."""
    if theirs == base:
        return []
    sides = _No.BASE if base is None else _fields(base), _fields(ours), _fields(theirs)
    return list(_Comparison(wording, type(ours)).within(path_of(type(ours)), (), *sides, quiet=False))


def between(wording: Wording, start: Record, end: Record) -> list[FieldChange]:
    return changes(wording, start, start, end)


def applied(record: R, taken: Iterable[FieldChange]) -> R:
    """Refused if that makes no record."""
    fields = _fields(record)
    for change in taken:
        _set(fields, change.keys, change.value)
    if isinstance(record, Character):
        fields["effects"] = list(fields.get("effects", {}).values())
    return record.from_fields(fields)


def was_edited(wording: Wording, base: Record, record: Record) -> bool:
    """In more than its place, the app's bookkeeping and the passing of time."""
    return base != record and _Comparison(wording, type(base)).differ(
        path_of(type(base)), *map(_fields, (base, record))
    )


def _fields(record: Record) -> dict[str, Any]:
    fields = record.model_dump(mode="json")
    if isinstance(record, Character):
        effects: dict[str, Any] = {}
        for effect in fields["effects"]:
            key = effect["id"] or effect["name"]
            effects[f"{key} {len(effects)}" if key in effects else key] = effect
        fields["effects"] = effects
    return fields


def _set(fields: dict[str, Any], keys: Keys, value: Any) -> None:
    key, deeper = keys[0], keys[1:]
    if deeper:
        _set(inner := fields.get(key) or {}, deeper, value)
        value = inner or _No.VALUE
    if value is _No.VALUE:
        fields.pop(key, None)
    else:
        fields[key] = value


def _at(side: Any, key: str) -> Any:
    return side if isinstance(side, _No) else side.get(key, _No.VALUE)


@dataclass(frozen=True)
class _Comparison:
    wording: Wording
    kind: type[Record]

    def within(self, path: str, keys: Keys, base: Any, ours: Any, theirs: Any, quiet: bool) -> Iterator[FieldChange]:
        for key in dict.fromkeys(key for side in (ours, theirs) if isinstance(side, dict) for key in side):
            sides = _at(base, key), _at(ours, key), _at(theirs, key)
            yield from self._value(self.wording.within(path, key), (*keys, key), *sides, quiet=quiet)

    def differ(self, path: str, one: Any, other: Any) -> bool:
        term = self.wording.term(path)
        if one == other or term.quiet or term.timed or path in (*_OUR_OWN, *_WHOLE):
            return False
        if not self._are_mappings(path, one, other):
            return True
        keys = {key for side in (one, other) if isinstance(side, dict) for key in side}
        return any(self.differ(self.wording.within(path, key), _at(one, key), _at(other, key)) for key in keys)

    def _are_mappings(self, path: str, *sides: Any) -> bool:
        term = self.wording.term(path)
        may_be_left_out = term.entry or term.quiet or path in _OPEN
        return path not in _WHOLE and all(
            isinstance(side, dict) or side is _No.BASE or (may_be_left_out and side is _No.VALUE) for side in sides
        )

    def _value(self, path: str, keys: Keys, base: Any, ours: Any, theirs: Any, quiet: bool) -> Iterator[FieldChange]:
        term = self.wording.term(path)
        quiet = quiet or term.quiet
        if theirs == base or path in _OUR_OWN:
            return
        # What the app keeps for itself comes an entry at a time, and never half of one.
        divisible = (term.quiet or not quiet) and any(isinstance(side, dict) for side in (ours, theirs))
        if divisible and self._are_mappings(path, base, ours, theirs):
            yield from self.within(path, keys, base, ours, theirs, quiet)
            return
        if ours == base:
            yield FieldChange(keys, theirs, quiet=quiet)
        elif term.sums and base is not _No.BASE:
            yield _sum(keys, base, ours, theirs)
        elif ours == theirs:
            return
        elif quiet:
            if ours is _No.VALUE:
                yield FieldChange(keys, theirs, quiet=True)
        elif (change := self._both_changed(path, keys, base, ours, theirs)).value != ours:
            yield change

    def _both_changed(self, path: str, keys: Keys, base: Any, ours: Any, theirs: Any) -> FieldChange:
        if len(keys) == 1 and keys[0] in text_fields(self.kind) and isinstance(ours, str) and isinstance(theirs, str):
            if len(joined := _both_texts(base if isinstance(base, str) else "", ours, theirs)) <= MAX_TEXT:
                return FieldChange(keys, joined, keeps_ours=True)
        elif base is _No.BASE:
            pass
        elif self.wording.term(path).timed:
            return FieldChange(keys, _timed(base, ours, theirs))
        elif self.kind is Character and all(isinstance(side, list | _No) for side in (base, ours, theirs)):
            return FieldChange(keys, _both_lists(*([] if side is _No.VALUE else side for side in (base, ours, theirs))))
        elif isinstance(base, dict):
            # One ended it, such as an effect, while on the other side it only ran on.
            for ended, other in ((ours, theirs), (theirs, ours)):
                if ended in (_No.VALUE, None) and not self.differ(path, base, other):
                    return FieldChange(keys, ended)
        return FieldChange(keys, theirs, conflict=True)


def _sum(keys: Keys, *sides: Any) -> FieldChange:
    """If both spent the same coins, taking the file's change leaves none."""
    base, ours, theirs = (side if isinstance(side, int) else 0 for side in sides)
    total = max(0, min(ours + theirs - base, MAX_AMOUNT))
    value = total if total or len(keys) == 1 else _No.VALUE
    return FieldChange(keys, value, conflict=total != ours + theirs - base, summed=True)


def _timed(base: Any, ours: Any, theirs: Any) -> Any:
    """If it ran down on both sides, the further; if either renewed it, the longer."""

    def length(side: Any) -> float:
        return side if isinstance(side, int) else float("-inf")

    longer = max(ours, theirs, key=length)
    return longer if length(longer) > length(base) else min(ours, theirs, key=length)


def _both_texts(base: str, ours: str, theirs: str) -> str:
    """Ours, and then the lines that only they wrote."""
    if theirs in ours:
        return ours
    if ours in theirs and ours not in base:
        return theirs
    known = {*base.splitlines(), *ours.splitlines()} - {""}
    added = "\n".join(line for line in theirs.splitlines() if line not in known).strip("\n")
    return "\n".join(filter(None, (ours.rstrip("\n"), added))) if added else ours


def _both_lists(base: list[Any], ours: list[Any], theirs: list[Any]) -> Any:
    """What both added is there once."""
    merged: list[Any] = []
    for element in (*ours, *theirs):
        was, mine, other = (side.count(element) for side in (base, ours, theirs))
        wanted = other if mine == was else mine if other == was else max(mine, other)
        if merged.count(element) < wanted:
            merged.append(element)
    return merged or _No.VALUE
