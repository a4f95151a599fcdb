"""The campaign's own monsters, and the optional rule of infection."""

from typing import Annotated

from pydantic import Field

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.rolls import Roll
from crowns_desktop.model.values import Line
from crowns_desktop.systems.crowns.combat.records import StatBlock


class Monster(StatBlock):
    """A kind of monster. Only the homebrew ones are stored."""

    TABLE, PLURAL = "monster", "monsters"

    group: Roll = "1"
    retinue: Line = ""
    """The bestiary's key for the monster that comes with it."""
    retinue_size: Roll = "d6"


class Infection(RefereeRecord):
    TABLE, PLURAL = "infection", "infections"

    character: Annotated[str, Refers("character")]
    days: Annotated[int, Field(ge=1, le=30)]
    passed: Annotated[int, Field(ge=0, le=30)] = 0


class OptionalRule(RefereeRecord):
    """One of the book's optional rules, in force while its record exists. The id names it."""

    TABLE, PLURAL = "optional_rule", "optional_rules"
