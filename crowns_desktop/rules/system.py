"""What every rule system provides. Screens, storage and PDFs know a system only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Item, Place
from crowns_desktop.rules.house_rules import HouseRule
from crowns_desktop.rules.offers import Offer, Store
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking
from crowns_desktop.rules.sheet import Entry, Face, Sheet, Zone


@dataclass(frozen=True)
class Coinage:
    """How many coins ride free, how many fill a tile, and that tile."""

    free: int
    per_tile: int
    card: Card


class RuleSystem(ABC):
    id: str
    name: str
    credit: str
    coin_name: str
    stores: tuple[str, ...] = ()
    """The titles of its store screens."""

    @abstractmethod
    def catalog(self) -> Mapping[str, Sequence[Card]]:
        """Every built-in card, under the heading of its group."""

    @abstractmethod
    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]: ...

    @abstractmethod
    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        """Where a tile goes when the player names no slot, best first."""

    @abstractmethod
    def coinage(self, character: Character | None) -> Coinage:
        """How a character carries coins; with None, a cache."""

    @abstractmethod
    def sheet(self, campaign: Campaign, character: Character) -> Sheet: ...

    @abstractmethod
    def face(self, card: Card) -> Face: ...

    @abstractmethod
    def reminders(self) -> tuple[Entry, ...]:
        """The few rules worth printing on an adventurer's sheet."""

    @abstractmethod
    def xp_for_level(self, character: Character, level: int) -> int: ...

    @abstractmethod
    def roll_adventurer(self, play: Play) -> Asking[None]: ...

    @abstractmethod
    def blank_adventurer(self, play: Play) -> None: ...

    @abstractmethod
    def add_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        """Give a character a catalog entry: a tile, in `slot` if it fits there, or whatever else the entry is."""

    @abstractmethod
    def buy_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        """As `add_card`, but paid for."""

    @abstractmethod
    def store(self, campaign: Campaign, character: Character, title: str) -> Store: ...

    @abstractmethod
    def offers(self, campaign: Campaign, character: Character) -> tuple[Offer, ...]:
        """What a character can do now, apart from their stats and tiles."""

    @abstractmethod
    def item_offers(self, campaign: Campaign, item: Item) -> tuple[Offer, ...]:
        """What can be done with a tile. A click on its badge runs the first."""

    @abstractmethod
    def clock(self, campaign: Campaign) -> tuple[str, tuple[Offer, ...]]:
        """The time in the game, and ways to move it on, the usual one first."""

    @abstractmethod
    def reference(self, campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
        """The rules in our own words, by subject."""

    @abstractmethod
    def house_rules(self) -> Mapping[str, HouseRule]: ...

    def follow_house_rules(self, play: Play, before: Campaign) -> None:  # noqa: B027 - optional
        """Bring records that were made under the old house rules into line."""

    def contents(self, campaign: Campaign, item: Item) -> Zone | None:
        """The slots inside a tile, if it has any. The zone is locked while the tile is shut."""
        return None

    def reshape(self, campaign: Campaign, item: Item) -> Item:
        """A tile as it must be where it now lies, such as a sack that has been filled."""
        return item

    def merge(self, item: Item, onto: Item) -> Item | None:
        """`onto` with `item` added to it, if the two share a slot when one is dropped on the other."""
        return None
