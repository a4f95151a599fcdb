"""The chances shown before a roll."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from crowns_desktop.rules.dice import Dice
from crowns_desktop.rules.notation import read_expression

_MOST_TOTALS = 500


def _sums(dice: Dice) -> Counter[int]:
    ways = Counter({0: 1})
    for sides in dice:
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), range(1, sides + 1)):
            ways[total + face] += count
    return ways


@lru_cache(maxsize=64)
def spread(roll: str) -> tuple[tuple[int, Fraction], ...]:
    """Each total with its chance; nothing for a roll too large to work out while the player waits."""
    expression = read_expression(roll)
    if prod(map(sum, expression.groups)) > _MOST_TOTALS:
        return ()
    ways: Counter[int] = Counter()
    for sums in product(*(_sums(group).items() for group in expression.groups)):
        # Only a group's sum matters, so its first die stands for all of them.
        faces = [(total, *[0] * (len(group) - 1)) for (total, _), group in zip(sums, expression.groups, strict=True)]
        ways[expression.total(tuple(face for group in faces for face in group))] += prod(count for _, count in sums)
    return tuple((total, Fraction(count, ways.total())) for total, count in ways.items())


def average(roll: str) -> Fraction:
    expression = read_expression(roll)
    return Fraction(expression.total(expression.dice) + expression.total((1,) * len(expression.dice)), 2)


def percent(chance: Fraction) -> str:
    """Only what is impossible shows as 0%, and only what is certain as 100%."""
    return f"{round(chance * 100) if chance in (0, 1) else max(1, min(99, round(chance * 100)))}%"
