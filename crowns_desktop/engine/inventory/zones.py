"""What a game says of its slots, its tiles and its coins."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, Card, Item
from crowns_desktop.model.values import MAX_AMOUNT


@dataclass(frozen=True)
class Zone:
    """A grid of slots; with no columns, a row without end."""

    id: str
    label: str
    columns: int = 0
    rows: int = 0
    takes_conditions: bool = False
    capacity: int | None = None
    """The most slots' worth of tiles in a zone without a grid."""
    locked: bool = False
    """Only a rule puts tiles here or takes them away."""

    @property
    def is_grid(self) -> bool:
        return self.columns > 0

    def holds(self, cells: frozenset[tuple[int, int]]) -> bool:
        return all(0 <= x < self.columns and 0 <= y < self.rows for x, y in cells)


@dataclass(frozen=True)
class Coinage:
    """How many coins ride free, how many fill a tile, and that tile."""

    free: int
    per_tile: int
    card: Card


_WEIGHTLESS = Coinage(MAX_AMOUNT, 1, Card(name="Coins", kind=COINS, art="coins", dots=0))


class Appearance(Protocol):
    """A tile as players know it, which for an unidentified one is not what its card says."""

    @property
    def title(self) -> str: ...

    @property
    def art(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Inventory:
    coin_name: str
    coin_mark: str = "c"
    zones: Callable[[Campaign, Character], tuple[Zone, ...]]
    preferred_zones: Callable[[Card], tuple[str, ...]]
    """Where a tile goes when the player names no slot, best first."""
    appearance: Callable[[Card], Appearance]
    coinage: Callable[[Character | None], Coinage] = lambda character: _WEIGHTLESS
    """How a character carries coins; with None, a cache."""
    contents: Callable[[Item], Zone | None] = lambda item: None
    """The slots inside a tile, if it has any. The zone is locked while the tile is shut."""
    reshape: Callable[[Campaign, Item], Item] = lambda campaign, item: item
    """A tile as it must be where it now lies, such as a sack that has been filled."""
    merge: Callable[[Item, Item], Item | None] = lambda item, onto: None
    """The second tile with the first added to it, if the two share a slot when one is dropped on the other."""
    is_loot: Callable[[Card], bool] = lambda card: True
    """Whether the party picks it up when it takes all that is on the ground."""
    travels: Callable[[Campaign, Item], bool] = lambda campaign, item: False
    """Whether a tile on the ground goes along with the party, as a cart does."""
    takes_loot: Callable[[Character], bool] = lambda character: True
    overloads: Callable[[Campaign, Character, Card], bool] = lambda campaign, character, card: False
    """Whether one more tile, though it has a slot, would hinder its carrier."""
