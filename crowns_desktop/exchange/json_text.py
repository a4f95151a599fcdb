"""JSON text into plain values, within limits, and checks of their shape."""

import json
import re
from itertools import chain
from typing import Any

from pydantic_core import from_json

from crowns_desktop.exchange.incoming import quoted
from crowns_desktop.exchange.limits import MAX_KEYS, MAX_NESTING, MAX_VALUES, at_most
from crowns_desktop.model.refusal import Refusal

Object = dict[str, Any]

_TOO_DEEP = f"It is nested more than {MAX_NESTING} deep, which is the limit."
_NOT_UNICODE = "It has text that is not valid Unicode. Save JSON as UTF-8."
_CAUSES = {
    "recursion limit": _TOO_DEEP,
    "number out of range": "It has a number with too many digits.",
    **dict.fromkeys(("unicode", "surrogate", "hex escape"), _NOT_UNICODE),
}


def parse(content: bytes) -> Any:
    """Python's own reader would first decode the whole text, at up to four bytes a letter. `check` what it gives."""
    at_most(MAX_VALUES, sum(map(content.count, (b",", b"[", b"{"))), "values")
    try:
        if (encoding := json.detect_encoding(content)) != "utf-8":
            content = content[3:] if encoding == "utf-8-sig" else content.decode(encoding).encode()
        return from_json(content)
    except UnicodeError as error:
        raise Refusal(_NOT_UNICODE) from error
    except ValueError as error:
        found = re.fullmatch(r"(.*) at line (\d+) column (\d+)", str(error))
        where, cause = (f"Line {found[2]}, column {found[3]}: ", found[1]) if found else ("", str(error))
        cause = cause.replace("EOF while parsing", "it ends in the middle of")
        known = next((words for sign, words in _CAUSES.items() if sign in cause), None)
        raise Refusal(f"{where}{known or f'This is not valid JSON: {cause}.'}") from error


def check(document: object, largest: float = float("inf")) -> None:
    """Refuse deep nesting, huge objects, and numbers further from 0 than `largest`."""
    level: list[Any] = [document]
    for _ in range(MAX_NESTING + 1):
        objects, lists = [], []
        for value in level:
            if (kind := type(value)) is str:
                continue
            if kind is dict:
                objects.append(value)
            elif kind is list:
                lists.append(value)
            elif value is not None and not abs(value) < largest + 1:
                raise Refusal(f"The number {quoted(value)} is out of range.")
        at_most(MAX_KEYS, max(map(len, objects), default=0), "keys in one object")
        level = [*chain.from_iterable(map(dict.values, objects)), *chain.from_iterable(lists)]
    if level:
        raise Refusal(_TOO_DEEP)


def count_values(holder: Object | list[Any]) -> int:
    inner = holder.values() if isinstance(holder, dict) else holder
    return len(holder) + sum(count_values(value) for value in inner if type(value) in (dict, list))


def as_object(value: object, what: str) -> Object:
    if not isinstance(value, dict):
        raise Refusal(f"{what} must be a JSON object, in braces.")
    return dict(value)


def take_list(holder: Object, key: str) -> list[Any]:
    """Remove a list from an object. A missing one is empty."""
    if not isinstance(value := holder.pop(key, []), list):
        raise Refusal(f"“{key}” must be a list, in square brackets.")
    return value


def titled(noun: str, number: int, entry: object) -> str:
    """Such as `Card 3, “Soaked”`: where an entry of a list is, for a message."""
    name = entry.get("name") if isinstance(entry, dict) else None
    return f"{noun} {number}, {quoted(name)}" if name else f"{noun} {number}"
