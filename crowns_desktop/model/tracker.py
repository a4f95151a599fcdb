"""What every game stores of the fight at hand."""

from abc import abstractmethod
from typing import Annotated

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import Amount, Key

FIGHT = "fight"
"""The id of the one at hand."""


class Tracker(RefereeRecord):
    """The base of a game's own record. Combatants are characters and its foes, by id, and may be long gone."""

    round: Amount = 0
    """0 until the first blow or initiative."""
    first: tuple[Key, ...] = ()
    """The adventurers who act before the foes in this round."""
    targets: dict[str, Key] = {}
    """Whom each combatant last aimed at."""
    room: Annotated[str | None, Refers("room")] = None
    """Where in a dungeon a prepared one waits."""


class Fighter:
    """What a game's record of one foe tells those who know no game."""

    @abstractmethod
    def standing(self) -> tuple[str, str] | None:
        """The id of its fight and its drawing, unless it is out of that fight."""
