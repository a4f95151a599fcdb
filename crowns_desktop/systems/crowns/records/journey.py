"""Where the party is in its travels, and what lies in its way."""

from typing import Annotated, Literal

from pydantic import Field

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import MAX_AMOUNT, Amount, Line, Name, Text, Value

MAX_WORK = 20

Mode = Literal["settlement", "dungeon", "wilderness"]
Pace = Literal["foot", "mount", "vehicle", "ship"]
ObstacleKind = Literal["door", "trap", "portcullis", "opening"]


class Lurking(Value):
    """An encounter or an omen that has been rolled in secret, and waits for its hour."""

    at: Amount
    omen: bool = False


class Act(Value):
    who: Line
    what: Line


class Area(RefereeRecord):
    """A stretch of wilderness, with its d6 table of encounters."""

    TABLE, PLURAL = "area", "areas"

    name: Name
    encounters: Annotated[tuple[Line, ...], Field(min_length=6, max_length=6)]
    omens: Text = ""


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
    acts: tuple[Act, ...] = ()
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
    lurking: tuple[Lurking, ...] = ()
    danger: Annotated[int, Field(ge=1, le=9)] = 1
    pace: Pace = "foot"
    difficult: bool = False
    miles_left: Amount = 0

    miles_from_home: Amount = 0


class Obstacle(RefereeRecord):
    TABLE, PLURAL = "obstacle", "obstacles"

    name: Name
    sort: ObstacleKind = "door"
    notes: Text = ""
    cleared: bool = False
    """Open, lifted or disarmed."""
    secret: bool = False
    locked: bool = False
    stuck: bool = False
    nailed: bool = False
    barricaded: bool = False
    sturdy: bool = False
    """A Carpenter nailed or barricaded it."""
    noisy: bool = False
    save: Literal["", "COR", "SEN", "VIT", "WIL"] = ""
    """What avoids a trap that goes off."""
    work: Annotated[int, Field(ge=1, le=MAX_WORK)] = 3
    worked: Annotated[int, Field(ge=0, le=MAX_WORK)] = 0


class Inscription(RefereeRecord):
    """An ancient text."""

    TABLE, PLURAL = "inscription", "inscriptions"

    name: Name
    text: Text = ""
    read_by: tuple[Line, ...] = ()
    failed_by: tuple[Line, ...] = ()


KINDS: tuple[type[RefereeRecord], ...] = (Area, Journey, Obstacle, Inscription)
