"""What every rule system provides. Screens, storage and PDFs know a system only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import Card, Place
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

    @abstractmethod
    def catalog(self) -> Mapping[str, Sequence[Card]]:
        """Every built-in card, under the heading of its group."""

    @abstractmethod
    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]: ...

    @abstractmethod
    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        """Where a tile goes when the player names no slot, best first."""

    @abstractmethod
    def coinage(self, character: Character) -> Coinage: ...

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
