"""Where the party is in its travels, the settlements, and what adventurers own in them."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from crowns_desktop.model.maps import Town
from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import MAX_AMOUNT, Amount, Line, Name, Text, Value

Mode = Literal["settlement", "dungeon", "wilderness"]
Pace = Literal["foot", "mount", "vehicle", "ship"]


class PendingEncounter(Value):
    """An encounter or an omen that has been rolled in secret, and waits for its hour."""

    at: Amount
    omen: bool = False


class DungeonAction(Value):
    who: Line
    what: Line


class Journey(RefereeRecord):
    """A campaign has at most one. Times are turns on its clock."""

    TABLE, PLURAL = "journey", "journeys"

    mode: Mode = "settlement"
    calendar_shift: Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] = 0
    """Days by which the referee has moved the date, without time passing."""
    cut_short: Amount = 0
    """When the rest or wait that was last interrupted would have ended."""

    unchecked: Amount = 0
    """Turns in the dungeon since the last roll for wandering monsters."""
    reckless: bool = False
    lit: bool = False
    """The dungeon has light of its own."""
    acts_at: Amount = 0
    acts: tuple[DungeonAction, ...] = ()
    """The dungeon actions of the turn `acts_at`."""
    rash_at: Amount | None = None
    """The last turn in which the party ran, or acted in the dark."""

    area: Annotated[str | None, Refers("area")] = None
    weather: Line = ""
    weather_until: Amount = 0
    weathered_until: Amount = 0
    """The end of the watch for which the party has saved against the weather."""
    checked_until: Amount = 0
    """The sunrise or sunset up to which encounters have been rolled, with `checks` dice."""
    checks: Annotated[int, Field(ge=0, le=9)] = 0
    lurking: tuple[PendingEncounter, ...] = ()
    danger: Annotated[int, Field(ge=1, le=9)] = 1
    pace: Pace = "foot"
    difficult: bool = False
    miles_left: Amount = 0

    miles_from_home: Amount = 0


MAX_DAYS = 3650


Storefront = Literal["store", "inn", "bank", "dock", "smith", "stable", "temple", "tailor"]
Service = Literal[Storefront, "nobles"]
Premises = Literal["house", "homestead", Storefront]
Days = Annotated[int, Field(ge=0, le=MAX_DAYS)]


def _in_order(services: tuple[Service, ...]) -> tuple[Service, ...]:
    return tuple(service for service in get_args(Service) if service in services)


class Settlement(Town):
    TABLE, PLURAL = "settlement", "settlements"

    services: Annotated[tuple[Service, ...], AfterValidator(_in_order)] = ("store",)
    notes: Text = ""


class Holding(RefereeRecord):
    """A house, a homestead or a storefront."""

    TABLE, PLURAL = "holding", "holdings"

    name: Name
    sort: Premises
    settlement: Annotated[str, Refers("settlement")]
    owner: Annotated[str | None, Refers("character")] = None
    """With none, it is the whole party's."""
    days_to_build: Days = 0
    days_to_collect: Days = 0
    """Open days whose profit has not been rolled."""
    profit: Amount = 0
    """All that it has ever made."""
    notes: Text = ""
