"""Whole numbers as people type and read them."""

import re

from crowns_desktop.model.refusal import Refusal

_NUMBER = re.compile(r"([+\-−–]?)\s*(\d{1,3}(?:[,.'\s]\d{3}){1,3}|\d{1,12})\s*(?:c|crowns?|xp)?", re.IGNORECASE)


def read_number(typed: str, current: int = 0) -> int:
    """Read `1200`, `1,200` or `1 200c`. With a sign, as in `+25`, it is a change to `current`."""
    match = _NUMBER.fullmatch(typed.strip())
    if match is None:
        raise Refusal(f"“{typed.strip()[:20]}” is not a whole number. Type one like 12, or a change like +3 or −2.")
    sign, number = match[1], int(re.sub(r"\D", "", match[2]))
    if not sign:
        return number
    return current + (number if sign == "+" else -number)


def signed(number: int) -> str:
    """`+2`, or `−5` with a true minus."""
    return f"{number:+}".replace("-", "−")
