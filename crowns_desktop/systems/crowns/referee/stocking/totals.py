"""How much treasure a dungeon holds, and how much the book would have it hold."""

from dataclasses import dataclass
from typing import get_args

from crowns_desktop.engine.dungeons import parts
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon, Hoard, Keeping
from crowns_desktop.systems.crowns.referee.generators.hoards import to_level
from crowns_desktop.systems.crowns.trade.treasure_xp import uncounted_worth

KEEPINGS: tuple[Keeping, ...] = get_args(Keeping)
LOCALES_TO_A_LEVEL = 4


@dataclass(frozen=True)
class Totals:
    waiting: dict[Keeping, int]
    """What has yet to be found."""
    found: int

    @property
    def unfound(self) -> int:
        return sum(self.waiting.values())


def worth(campaign: Campaign, hoard: Hoard) -> int:
    """In xp: coins, gems and art."""
    if hoard.found:
        return hoard.worth
    return sum(tile.coins + uncounted_worth(tile) for tile in parts.tiles_of(campaign, hoard))


def of(campaign: Campaign, dungeon_id: str) -> Totals:
    rooms = {room.id for room in parts.rooms_of(campaign, dungeon_id)}
    waiting, found = dict.fromkeys(KEEPINGS, 0), 0
    for hoard in campaign.table(Hoard).values():
        if hoard.room in rooms and hoard.found:
            found += hoard.worth
        elif hoard.room in rooms:
            waiting[hoard.kept] += worth(campaign, hoard)
    return Totals(waiting, found)


def target(campaign: Campaign, dungeon: Dungeon) -> int:
    """Looting all of a dungeon levels everyone. A locale holds a share of that."""
    return -(-to_level(campaign) // (LOCALES_TO_A_LEVEL if dungeon.sort == "locale" else 1))


def thirds(total: int) -> dict[Keeping, int]:
    return {kept: (total + at) // len(KEEPINGS) for at, kept in enumerate(KEEPINGS)}


def shortfall(totals: Totals, total: int) -> dict[Keeping, int]:
    """What to add to each third. If one is already over, the others share what is left."""
    added, richest_first = dict.fromkeys(KEEPINGS, 0), sorted(KEEPINGS, key=lambda kept: -totals.waiting[kept])
    for at, kept in enumerate(richest_first):
        added[kept] = max(0, total // (len(KEEPINGS) - at) - totals.waiting[kept])
        total -= totals.waiting[kept] + added[kept]
    return added
