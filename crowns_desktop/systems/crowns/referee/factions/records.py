"""Factions, their assets and goals, and the faction turn in progress."""

from typing import Annotated, Final, Literal

from pydantic import Field

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import Amount, Line, Name, Score, Text, Value

Tag = Literal["Deep Roots", "Militant", "Piratical", "Resilient", "Scavengers", "Scheming", "Secretive", "Zealous"]
"""What a faction stores, and so never reworded: factions.toml has the names that are shown."""
DEEP_ROOTS: Final = "Deep Roots"
MILITANT: Final = "Militant"
PIRATICAL: Final = "Piratical"
RESILIENT: Final = "Resilient"
SCAVENGERS: Final = "Scavengers"
SCHEMING: Final = "Scheming"
SECRETIVE: Final = "Secretive"
ZEALOUS: Final = "Zealous"

AssetKind = Literal["military", "intelligence", "economic"]
GoalKind = Literal["earn", "destroy", "commandeer", "repurpose"]


class Faction(RefereeRecord):
    TABLE, PLURAL = "faction", "factions"

    name: Name
    theme: Text = ""
    tags: Annotated[tuple[Tag, ...], Field(max_length=8)] = ()
    resources: Amount = 0


class Asset(RefereeRecord):
    TABLE, PLURAL = "asset", "faction_assets"

    faction: Annotated[str, Refers("faction")]
    name: Name
    kind: AssetKind = "economic"
    exhausted: bool = False
    commandeered: bool = False
    """Taken from another faction, and not yet repurposed."""
    shielded: bool = False
    """The one that Deep Roots keeps from being a target."""

    @property
    def ready(self) -> bool:
        return not (self.exhausted or self.commandeered)


class Goal(RefereeRecord):
    TABLE, PLURAL = "goal", "faction_goals"

    faction: Annotated[str, Refers("faction")]
    kind: GoalKind = "earn"
    target: Annotated[str | None, Refers("asset")] = None
    prize: Name = "A new asset"
    """The name of the asset to be earned."""
    prize_kind: AssetKind = "economic"
    marked: Score = 0


class FactionProgress(Value):
    """One faction's part of the turn."""

    faction: Line
    acted: Score = 0
    """Warband actions taken."""
    gathered: bool = False
    planned: bool = False
    """It has set its new goal."""
    done: bool = False


class FactionTurn(RefereeRecord):
    TABLE, PLURAL = "faction_turn", "faction_turns"

    number: Amount = 0
    goes: Annotated[tuple[FactionProgress, ...], Field(max_length=1000)] = ()
