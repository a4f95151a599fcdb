"""The difference between two versions of a record's JSON, which can be applied in either direction.

This encoding is part of the file's format, and migrations rely on it: it may be added to, but not changed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import accumulate
from typing import Any, NotRequired, TypedDict

from crowns_desktop.model.texts import shared_length
from crowns_desktop.storage.errors import UNREADABLE

_SHORT_TEXT = 200
"""A text up to this long is stored whole."""
_SENTENCES = re.compile(r".{20}[^.\n]*[.\n]?|.+", re.DOTALL)

Path = list[str | int]


class Edit(TypedDict):
    """The value at `path` went from `before` to `after`. With no path it is the record, or None for no record."""

    path: Path
    before: NotRequired[Any]
    after: NotRequired[Any]
    start: NotRequired[int]
    """If given, they are only the stretch of a text or list that begins here."""
    index: NotRequired[int]
    """If given, a key came or went at this place among the others, and one side is missing."""


def between(before: Any, after: Any) -> list[Edit]:
    return list(_compare(before, after, []))


def _compare(before: Any, after: Any, path: Path) -> Iterator[Edit]:
    if isinstance(before, dict) and isinstance(after, dict):
        yield from _compare_objects(before, after, path)
    elif isinstance(before, list) and isinstance(after, list):
        if len(before) == len(after):
            for at, (old, new) in enumerate(zip(before, after, strict=True)):
                yield from _compare(old, new, [*path, at])
        else:
            yield _stretch(before, after, path)
    elif before != after or isinstance(before, bool) != isinstance(after, bool):
        if isinstance(before, str) and isinstance(after, str) and max(len(before), len(after)) > _SHORT_TEXT:
            yield from _compare_texts(before, after, path)
        else:
            yield Edit(path=path, before=before, after=after)


def _compare_objects(before: dict[str, Any], after: dict[str, Any], path: Path) -> Iterator[Edit]:
    """The order of keys is kept, since it can be the order in which things are shown."""
    shared = [key for key in before if key in after]
    if shared != [key for key in after if key in before]:
        if path:
            yield Edit(path=path, before=before, after=after)
            return
        after = {key: after[key] for key in shared} | after  # a record's own fields have no order
    for index, key in reversed(list(enumerate(before))):
        if key not in after:
            yield Edit(path=[*path, key], before=before[key], index=index)
    for index, key in enumerate(after):
        if key not in before:
            yield Edit(path=[*path, key], after=after[key], index=index)
        elif repr(before[key]) != repr(after[key]):  # unlike `==`, this sees the order of keys
            yield from _compare(before[key], after[key], [*path, key])


def _compare_texts(before: str, after: str, path: Path) -> Iterator[Edit]:
    """Typing in two distant places is two small edits. The later comes first, so that each start holds."""
    whole = _stretch(before, after, path)
    old, new = _SENTENCES.findall(whole["before"]), _SENTENCES.findall(whole["after"])
    starts = list(accumulate(map(len, old), initial=whole["start"]))
    for tag, old_from, old_to, new_from, new_to in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if tag != "equal":
            yield _stretch("".join(old[old_from:old_to]), "".join(new[new_from:new_to]), path, starts[old_from])


def _stretch(before: Sequence[Any], after: Sequence[Any], path: Path, offset: int = 0) -> Edit:
    """Without what both begin and end with."""
    head = shared_length(before, after)
    tail = shared_length(before[head:][::-1], after[head:][::-1])
    return Edit(
        path=path, before=before[head : len(before) - tail], after=after[head : len(after) - tail], start=offset + head
    )


def inverse(edits: Sequence[Edit]) -> list[Edit]:
    """The edits that take these back."""
    inverted = []
    for edit in reversed(edits):
        other = edit.copy()
        other.pop("before", None)
        other.pop("after", None)
        if "before" in edit:
            other["after"] = edit["before"]
        if "after" in edit:
            other["before"] = edit["after"]
        inverted.append(other)
    return inverted


def apply(value: Any, edits: Iterable[Edit]) -> Any:
    """A copy of `value`, edited. Edits that are damaged or do not fit raise one of `errors.UNREADABLE`."""
    for edit in edits:
        if not edit["path"] and (value is None) != (edit["before"] is None):
            raise ValueError("The record should be there and is not, or the reverse.")
        value = _applied(value, edit["path"], edit)
    return value


def _applied(value: Any, path: Path, edit: Edit) -> Any:
    if len(path) == 1 and "index" in edit:
        entries = [(key, entry) for key, entry in value.items() if key != path[0]]
        if "after" in edit:
            entries.insert(edit["index"], (path[0], edit["after"]))
        return dict(entries)
    if path:
        copy = value.copy()
        copy[path[0]] = _applied(value[path[0]], path[1:], edit)
        return copy
    if "start" not in edit:
        return edit["after"]
    start, end = edit["start"], edit["start"] + len(edit["before"])
    if end > len(value) or value[start:end] != edit["before"]:
        raise ValueError("The stretch to be replaced is not there.")
    return value[:start] + edit["after"] + value[end:]


def versions(present: Any, history: Sequence[tuple[int, list[Edit]]], last_done: int) -> Iterator[tuple[int, Any, Any]]:
    """Each step of one record's `history`, with the record before and after it, working outwards from the present.

    In each direction it stops at edits that are damaged or do not fit, as undo and redo would.
    """
    with suppress(*UNREADABLE):
        after = present
        for step, edits in reversed(history):
            if step <= last_done:
                yield step, (before := apply(after, inverse(edits))), after
                after = before
    with suppress(*UNREADABLE):
        before = present
        for step, edits in history:
            if step > last_done:
                yield step, before, (after := apply(before, edits))
                before = after
