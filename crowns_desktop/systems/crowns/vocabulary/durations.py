"""Lengths of time, which are counted in turns, and how they are said."""

from crowns_desktop.model.words import counted

HOUR = 6
WATCH = 36
DAY = 4 * WATCH
WEEK = 7 * DAY


def span(turns: int) -> str:
    """`3 turns`, `1 watch` or `2 days and 1 watch`."""
    parts = []
    for length, one, many in ((DAY, "day", "days"), (WATCH, "watch", "watches"), (1, "turn", "turns")):
        count, turns = divmod(turns, length)
        if count:
            parts.append(f"{count} {one if count == 1 else many}")
    return ", ".join([*parts[:-2], " and ".join(parts[-2:])]) or "0 turns"


def hours(turns: int) -> str:
    """As `span`, but whole hours within a day are told as such."""
    count, odd = divmod(turns, HOUR)
    return span(turns) if odd or not 0 < turns < DAY else counted(count, "hour")
