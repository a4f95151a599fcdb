"""Levels, which follow from lifetime xp."""

from bisect import bisect_right

from crowns_desktop.model.character import Character
from crowns_desktop.model.refusal import Refusal


def _milestones(character: Character) -> tuple[tuple[int, ...], int]:
    """The xp at which the first levels begin, and the step after them."""
    return ((0, 500, 1500, 3000, 5500, 9000, 13500), 6000) if character.is_adventurer else ((0, 500, 1000), 1000)


def level_of(character: Character) -> int:
    first, step = _milestones(character)
    return bisect_right(first, character.xp) + max(0, character.xp - first[-1]) // step


def xp_for_level(character: Character, level: int) -> int:
    if level < 1:
        raise Refusal("Levels begin at 1.")
    first, step = _milestones(character)
    return first[level - 1] if level <= len(first) else first[-1] + (level - len(first)) * step
