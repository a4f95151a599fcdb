"""The areas that the party crosses, and what lies in its way."""

from typing import Annotated, Literal

from pydantic import Field

from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.values import Line, Name, Text

MAX_WORK = 20
ObstacleKind = Literal["door", "trap", "portcullis", "opening"]


class Area(RefereeRecord):
    """A stretch of wilderness, with its d6 table of encounters."""

    TABLE, PLURAL = "area", "areas"

    name: Name
    encounters: Annotated[tuple[Line, ...], Field(min_length=6, max_length=6)]
    omens: Text = ""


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
