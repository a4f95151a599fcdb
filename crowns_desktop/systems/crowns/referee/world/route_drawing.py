"""Drawing the routes between the clusters."""

from cmath import phase
from collections.abc import Sequence
from itertools import combinations
from math import radians
from random import Random

from crowns_desktop.engine.maps.geometry import cross, distance_to
from crowns_desktop.systems.crowns.referee.world.scatter import SHORTEST, DiceCluster

FEWEST, MOST = 2, 4
"""The routes that a settlement has."""
CLEARANCE = 3.0
"""How near a route may pass to a site that it does not join, in miles."""
_NARROWEST_FORK = radians(32)
_NEIGHBOURS = 6
_LONGEST_EXTRA = 14

Pair = tuple[DiceCluster, DiceCluster]


def _length(pair: Pair) -> float:
    return abs(pair[0].at - pair[1].at)


class _RouteNetwork:
    def __init__(self, clusters: Sequence[DiceCluster]) -> None:
        self.clusters = clusters
        self.routes: list[Pair] = []
        self.neighbours: dict[DiceCluster, list[DiceCluster]] = {cluster: [] for cluster in clusters}
        self.island = {cluster: n for n, cluster in enumerate(clusters)}

    def _allows(self, one: DiceCluster, other: DiceCluster) -> bool:
        if one.is_complex and other.is_complex:
            return False
        for end, far in ((one, other), (other, one)):
            joined = self.neighbours[end]
            forks = (abs(phase((far.at - end.at) / (near.at - end.at))) for near in joined)
            if (end.coin and len(joined) >= MOST) or any(fork < _NARROWEST_FORK for fork in forks):
                return False
        line = one.at, other.at
        in_the_way = (
            distance_to(cluster.at, line) < CLEARANCE for cluster in self.clusters if cluster not in (one, other)
        )
        return not any(in_the_way) and not any(cross(line, (a.at, b.at)) for a, b in self.routes)

    def join(self, one: DiceCluster, other: DiceCluster) -> None:
        """If the rules allow it."""
        if self._allows(one, other):
            self.routes.append((one, other))
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)
            kept, merged = self.island[one], self.island[other]
            self.island = {cluster: kept if n == merged else n for cluster, n in self.island.items()}

    def nearest(self, cluster: DiceCluster) -> list[DiceCluster]:
        return sorted(self.clusters, key=lambda other: abs(other.at - cluster.at))[1 : 1 + _NEIGHBOURS]

    def is_well_joined(self, town: DiceCluster) -> bool:
        return sum(other in self.neighbours[town] for other in self.nearest(town)) >= FEWEST

    def reach_out(self, cluster: DiceCluster, wanted: int, longest: float = float("inf")) -> None:
        for other in self.nearest(cluster):
            if len(self.neighbours[cluster]) < wanted and _length((cluster, other)) <= longest:
                self.join(cluster, other)


def join(chance: Random, clusters: Sequence[DiceCluster]) -> list[Pair] | None:
    """Settlements first, then whatever is still cut off, then dead ends. None if these clusters allow no fair map."""
    web, towns = _RouteNetwork(clusters), [cluster for cluster in clusters if cluster.coin]
    for town in towns:
        web.reach_out(town, chance.randint(FEWEST, MOST))
    for one, other in sorted(combinations(clusters, 2), key=_length):
        if web.island[one] != web.island[other]:
            web.join(one, other)
    for cluster in clusters:
        web.reach_out(cluster, 2 if cluster.coin else chance.randint(2, 3), _LONGEST_EXTRA)
    whole = len(set(web.island.values())) == 1 and all(map(web.is_well_joined, towns))
    return web.routes if whole and round(min(map(_length, web.routes))) == SHORTEST else None
