"""Fights and foes in a game whose monsters are only a few numbers. Each such game adds its own numbers."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.tracker import Fighter, Tracker
from crowns_desktop.model.values import Key, Line, Name, Text, replace

MAX_STATES = 20
PLAIN_ART = "monster-other"

Fate = Literal["standing", "down", "dead", "fled", "surrendered"]


class Skirmish(Tracker):
    """One that is prepared, or with the id `FIGHT` the one at hand."""

    TABLE, PLURAL = "skirmish", "skirmishes"
    PLAYED = ("cleared",)

    name: Name
    notes: Text = ""
    actions: dict[str, Annotated[int, Field(ge=0, le=9)]] = {}
    """How many each combatant has taken in this round."""
    cleared: bool = False
    """It was fought, and none of its foes came back."""


class Creature(RefereeRecord):
    """What a kind of monster and one of that kind have in common."""

    name: Name
    art: Line = PLAIN_ART
    notes: Text = ""

    @classmethod
    def noun(cls) -> str:
        """Without its game's name."""
        return cls.TABLE.rpartition("_")[2]


class Opponent(Creature, Fighter):
    """One foe in a skirmish."""

    PLAYED: ClassVar[tuple[str, ...]] = ("home", "fate", "states", "spells")

    skirmish: Annotated[str, Refers("skirmish")]
    home: Annotated[str | None, Refers("skirmish")] = None
    """The prepared one that it came from, and returns to if it survives the fight at hand."""
    fate: Fate = "standing"
    hidden: bool = False
    states: Annotated[tuple[Key, ...], Field(max_length=MAX_STATES)] = ()
    spells: Annotated[tuple[Name, ...], Field(max_length=MAX_STATES)] = ()
    """Those that it is under, by name."""

    def unplayed(self) -> Self:
        return replace(super().unplayed(), skirmish=self.home or self.skirmish)

    def standing(self) -> tuple[str, str] | None:
        return (self.skirmish, self.art) if self.fate == "standing" else None
