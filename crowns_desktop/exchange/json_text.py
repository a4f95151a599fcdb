"""JSON text into plain values, within limits, and checks of their shape."""

import json
from typing import Any

from crowns_desktop.exchange.incoming import quoted
from crowns_desktop.exchange.limits import MAX_NESTING, MAX_VALUES, at_most
from crowns_desktop.model.refusal import Refusal

Object = dict[str, Any]

_TOO_DEEP = f"It is nested more than {MAX_NESTING} deep, which is the limit."


def parse(content: bytes, largest: float = float("inf")) -> Any:
    at_most(MAX_VALUES, sum(map(content.count, (b",", b"[", b"{"))), "values")
    try:
        document = json.loads(content)
        check(document, largest)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Refusal(f"Line {error.lineno}, column {error.colno}: This is not valid JSON. {cause}.") from error
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except UnicodeError as error:
        raise Refusal("It has text that is not valid Unicode. Save JSON as UTF-8.") from error
    except ValueError as error:
        raise Refusal("It has a number with too many digits.") from error
    return document


def check(document: object, largest: float) -> None:
    """Refuse deep nesting, text that cannot be stored, and numbers further from 0 than `largest`."""
    level = [document]
    for _ in range(MAX_NESTING + 1):
        below: list[object] = []
        for value in level:
            if isinstance(value, str):
                value.encode()  # fails on half of a surrogate pair, which JSON can spell and SQLite cannot store
            elif isinstance(value, dict):
                "".join(value).encode()
                below += value.values()
            elif isinstance(value, list):
                below += value
            elif isinstance(value, int | float) and not abs(value) < largest + 1:
                raise Refusal(f"The number {quoted(value)} is out of range.")
        level = below
    if level:
        raise Refusal(_TOO_DEEP)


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
