"""What every rule system provides. Screens, storage and PDFs know a system only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import Action, Rule, Store
from crowns_desktop.engine.content import kinds
from crowns_desktop.engine.content.charts import ChartSpec
from crowns_desktop.engine.content.house_rules import HouseRule
from crowns_desktop.engine.content.kinds import Kind
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, Card, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT
from crowns_desktop.views.sheet import Entries, Entry, Face, Sheet, Stat, Zone

if TYPE_CHECKING:
    from crowns_desktop.views.pages import Figure, Group, Page


@dataclass(frozen=True)
class Coinage:
    """How many coins ride free, how many fill a tile, and that tile."""

    free: int
    per_tile: int
    card: Card


_WEIGHTLESS = Coinage(MAX_AMOUNT, 1, Card(name="Coins", kind=COINS))


class RuleSystem(ABC):
    """The abstract methods are what every game has. The rest have defaults for a game without that thing."""

    id: str
    name: str
    pitch: str
    """One line, for choosing among the systems."""
    art: str
    credit: str
    coin_name: str
    coin_mark: str = "c"
    notice: str = ""
    """What our text of the game lacks, in plain words."""
    stores: tuple[str, ...] = ()
    """The titles of its store screens."""
    screens: tuple[str, ...] = ()
    """The titles of its screens for the referee."""
    has_map: bool = False
    """Its `page` also answers to `World`, with the selected site or route for a tab."""
    sells_cards: bool = False
    spell_word: str = "Spell"
    feats_title: str = "Feats"
    """What the sheet and the reference call a character's lasting abilities."""

    @abstractmethod
    def catalog(self, campaign: Campaign | None = None) -> Mapping[str, Sequence[Card]]:
        """Every card under the heading of its group, with those that come from the campaign's charts."""

    @abstractmethod
    def zones(self, campaign: Campaign, character: Character) -> tuple[Zone, ...]: ...

    @abstractmethod
    def preferred_zones(self, card: Card) -> tuple[str, ...]:
        """Where a tile goes when the player names no slot, best first."""

    @abstractmethod
    def sheet(self, campaign: Campaign, character: Character) -> Sheet:
        """Everything that a character's sheet shows."""

    @abstractmethod
    def face(self, card: Card) -> Face: ...

    @abstractmethod
    def reminders(self) -> tuple[Entry, ...]:
        """The few rules worth printing on an adventurer's sheet."""

    @abstractmethod
    def reference(self, campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
        """The rules in our own words, by subject."""

    @abstractmethod
    def house_rules(self) -> Mapping[str, HouseRule]: ...

    @abstractmethod
    def roll_adventurer(self, play: Play) -> Asking[None]: ...

    @abstractmethod
    def blank_adventurer(self, play: Play) -> None: ...

    @abstractmethod
    def add_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        """Give a character a catalog entry: a tile, in `slot` if it fits there, or whatever else the entry is."""

    @abstractmethod
    def actions(self, campaign: Campaign, character: Character) -> tuple[Action, ...]:
        """What a character can do now, apart from their stats and tiles."""

    @abstractmethod
    def item_actions(self, campaign: Campaign, item: Item) -> tuple[Action, ...]:
        """What can be done with a tile. A click on its badge runs the first."""

    @abstractmethod
    def card_kinds(self) -> Sequence[Kind]:
        """The kinds of card that a user can make, plain gear first."""

    def set_stat(self, play: Play, who: str, stat: Stat, value: int, maximum: int | None = None) -> None:
        """A box of the top row was typed over. `maximum` is None unless that was typed too, or must be kept."""
        if stat.kind == "attribute":
            characters.set_attribute(play, who, stat.key, value)
        elif stat.kind == "coins":
            characters.set_coins(play, who, value)
        else:
            characters.set_track(play, who, stat.key, value, maximum)

    def set_level(self, play: Play, who: str, level: int) -> None:
        raise Refusal(f"{self.name} has no levels.")

    def coinage(self, character: Character | None) -> Coinage:
        """How a character carries coins; with None, a cache."""
        return _WEIGHTLESS

    def follow_coins(self, play: Play) -> None:  # noqa: B027 - optional
        """Called as every step ends, for a system that cares which coins went where."""

    def buy_card(self, play: Play, card: Card, owner: str, slot: Place | None = None) -> Asking[None]:
        """As `add_card`, but paid for."""
        raise Refusal(f"{self.name} has no price list.")

    def store(self, campaign: Campaign, character: Character, title: str) -> Store:
        raise KeyError(title)

    def clock(self, campaign: Campaign) -> tuple[str, tuple[Action, ...]]:
        """The time in the game, and ways to move it on, the usual one first."""
        return self.name, ()

    def date(self, campaign: Campaign) -> str:
        """The time in the game, to date a note or a line of the log."""
        reading, ways_on = self.clock(campaign)
        return reading if ways_on else ""

    def glance(self, campaign: Campaign, character: Character) -> "Sequence[Figure]":
        """What the party overview shows of a character besides their sheet's top row."""
        return ()

    def party_figures(self, campaign: Campaign) -> "Sequence[Figure]":
        return ()

    def party_actions(self, campaign: Campaign) -> Sequence[Action]:
        """What the whole party can do at once."""
        return self.clock(campaign)[1]

    def sample(self) -> Sequence[Rule]:
        """The steps that fill a new campaign with an example of play."""
        return [self.roll_adventurer] * 3

    def page(self, campaign: Campaign, screen: str, tab: str = "") -> "Page":
        raise KeyError(screen)

    def players_groups(self, campaign: Campaign, party: "Group") -> "Sequence[Group]":
        """The party, with whatever else but the map the players may see, such as the fight."""
        return (party,)

    def paper_groups(self, campaign: Campaign) -> "Sequence[Group]":
        """What the referee's printout has besides the party and the map."""
        return ()

    def adopt(self, card: Card) -> Card:
        """A user's card, with the traits filled in that make one of its kind play. Adopting twice changes nothing."""
        return kinds.adopt(self.card_kinds(), card)

    def feats_to_copy(self) -> Sequence[Card]:
        """The game's own feats as cards, for a homebrew one to start from."""
        return ()

    def feat_cards(self, campaign: Campaign, character: Character | None) -> Sequence[Entry]:
        """A character's feats, or with None all in the game."""
        if character is None:
            return self.reference(campaign).get(self.feats_title, ())
        lists = (part for part in self.sheet(campaign, character).sections if isinstance(part, Entries))
        return next((part.entries for part in lists if part.title == self.feats_title), ())

    def charts(self) -> Mapping[str, ChartSpec]:
        return {}

    def follow_house_rules(self, play: Play, before: Campaign) -> None:  # noqa: B027 - optional
        """Bring records that were made under the old house rules or charts into line."""

    def contents(self, campaign: Campaign, item: Item) -> Zone | None:
        """The slots inside a tile, if it has any. The zone is locked while the tile is shut."""
        return None

    def reshape(self, campaign: Campaign, item: Item) -> Item:
        """A tile as it must be where it now lies, such as a sack that has been filled."""
        return item

    def merge(self, item: Item, onto: Item) -> Item | None:
        """`onto` with `item` added to it, if the two share a slot when one is dropped on the other."""
        return None
