"""Dice and coins falling on two sheets of paper, side by side. Distances are in miles."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import get_args

from crowns_desktop.model.maps import Die
from crowns_desktop.systems.crowns.referee.world.tables import PERCENTILE

SIZES: tuple[Die, ...] = get_args(Die)
SHORTEST = 6
_TOUCHING = 2.1
_INSIDE = 1.4
_AREA_PER_DIE = 68
_PROPORTION = 1.95
_MARGIN = 3.5


@dataclass(eq=False)
class DiceCluster:
    """What lies at one spot: a die, several that touch, a coin, or a coin among dice."""

    at: complex
    dice: list[Die] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)
    coin: bool = False

    @property
    def is_complex(self) -> bool:
        return len(self.dice) > 1


def paper_for(dice: int) -> tuple[int, int]:
    """The sheet grows with the handful, so that sites lie as thickly on every map."""
    height = sqrt((dice + 3) * _AREA_PER_DIE / _PROPORTION)
    return round(height * _PROPORTION + 2 * _MARGIN), round(height + 2 * _MARGIN)


def _land(chance: Random, paper: tuple[int, int], clusters: list[DiceCluster], reach: float) -> DiceCluster:
    """Where one more comes to rest. Too near a cluster for a route but not touching it, it rolls on."""
    while True:
        at = complex(*(round(chance.uniform(_MARGIN, side - _MARGIN), 2) for side in paper))
        near = min(clusters, key=lambda cluster: abs(cluster.at - at), default=None)
        if near is None or abs(near.at - at) >= SHORTEST:
            clusters.append(DiceCluster(at))
            return clusters[-1]
        if abs(near.at - at) <= reach and not near.coin:
            return near


def scatter(chance: Random, dice: int, coins: int) -> Sequence[DiceCluster]:
    """The handful has one die of every size before it has a second of any."""
    paper, handful = (
        paper_for(dice),
        [die for _ in range(0, dice, len(SIZES)) for die in chance.sample(SIZES, len(SIZES))],
    )
    clusters: list[DiceCluster] = []
    for die in handful[:dice]:
        cluster = _land(chance, paper, clusters, _TOUCHING)
        cluster.dice.append(die)
        cluster.faces.append(10 * chance.randint(1, 10) if die == PERCENTILE else chance.randint(1, die))
    for _ in range(coins):
        _land(chance, paper, clusters, _INSIDE).coin = True
    return clusters
