"""Dice as they are named, rolled and typed in."""

import re
from itertools import groupby
from random import Random

from crowns_desktop.model.refusal import Refusal

Dice = tuple[int, ...]
"""The number of sides on each die."""
Faces = tuple[int, ...]


def name_dice(dice: Dice) -> str:
    """(6, 6, 20) is `2d6 and d20`."""
    counts = ((sides, len(list(run))) for sides, run in groupby(dice))
    return " and ".join(f"{count if count > 1 else ''}d{sides}" for sides, count in counts)


def roll(dice: Dice, chance: Random) -> Faces:
    return tuple(chance.randint(1, sides) for sides in dice)


def fits(faces: Faces, dice: Dice) -> bool:
    return len(faces) == len(dice) and all(1 <= face <= sides for face, sides in zip(faces, dice, strict=True))


def read_faces(typed: str, dice: Dice) -> Faces:
    """Read the table's real dice: `1 4 6`, `1, 4, 6`, `1+4+6`, or `146` where no die has two digits."""
    words = re.split(r"[\s,;.+/&]+|(?<=\d)-(?=\d)", typed.lower().replace("and", " ").strip().strip(",;. "))
    if len(dice) > 1 and max(dice) < 10:
        words = list("".join(words))
    if dice == (100,) and words == ["00"]:
        return (100,)
    if all(word.isdecimal() and len(word) <= 4 for word in words):
        faces = tuple(map(int, words))
        if fits(faces, dice):
            return faces
    if len(dice) == 1:
        raise Refusal(f"A d{dice[0]} shows a number from 1 to {dice[0]}.")
    raise Refusal(f"Type what each of the {name_dice(dice)} shows, like {example_faces(dice)}.")


def example_faces(dice: Dice) -> str:
    return " ".join(str(min(sides, 2 + index % 4)) for index, sides in enumerate(dice))
