"""How much an import may hold. Each limit is well above years of play."""

from crowns_desktop.model.refusal import Refusal

MEGABYTE = 1_000_000
MAX_JSON_BYTES = 50 * MEGABYTE
MAX_CSV_BYTES = 5 * MEGABYTE
MAX_CSV_LINES = 50_000
MAX_COLUMNS = 1000
MAX_VALUES = 1_000_000
MAX_NESTING = 24
MAX_KEYS = 50_000
MAX_RECORD_VALUES = 20_000
"""Each wrong value in a record costs the validator time and memory."""
MAX_CHARACTERS = 5000
MAX_KEPT = 5_000
"""Of each kind of the referee's records."""
MAX_ALL_KEPT = 10_000
MAX_TILES = 10_000
MAX_HELD = 500
"""Tiles on one character, or in one sack."""
MAX_ALL_PIXELS = 200_000_000
"""Of the pictures that have to be made smaller."""
MAX_LOG_LINES = 100_000


def at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise Refusal(f"It has more than {most:,} {things}, which is the limit.")
