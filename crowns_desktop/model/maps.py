"""The map. Places on it are in miles, east and south of the sheet's top left corner."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import Amount, Line, Name, Text

WORLD_ID = "world"
MAX_MILES = 9_999
MAX_DANGER = 6
UNKNOWN_MILES = MAX_MILES
"""The length of a route that the players cannot measure."""
UNCHARTED = "uncharted"
"""The id of a site that is not drawn. It is where the players stand when their map has nothing there."""
DUNGEON, WILDS, UNPLACED = "dungeon", "wilds", "home"
"""Where a party can be that is on no map. An unplaced one is in some settlement, or its game does not say."""

Across = Annotated[float, Field(ge=0, le=150, allow_inf_nan=False)]
Side = Annotated[int, Field(ge=20, le=150)]
Die = Literal[4, 6, 8, 10, 12, 20, 100]
Way = Literal["road", "trail", "water", "tunnel", "off-road"]


class World(RefereeRecord):
    """The sheet, and where on it the party is."""

    TABLE, PLURAL = "world", "worlds"

    name: Name = "The Known Lands"
    width: Side = 54
    height: Side = 31
    seed: Amount = 0
    dice: Amount = 0
    """How many were dropped to make it."""
    site: Annotated[str | None, Refers("site")] = None
    """Where the party is, or with a `route`, where it set out from."""
    route: Annotated[str | None, Refers("route")] = None
    covered: int = Field(default=0, ge=0, le=MAX_MILES)

    @model_validator(mode="after")
    def _is_the_only_one(self) -> Self:
        if self.id != WORLD_ID:
            raise ValueError(f"must have the id “{WORLD_ID}”")
        return self


class Town(RefereeRecord):
    """What the map knows of a settlement. A system that has settlements subclasses it."""

    name: Name
    size: Annotated[int, Field(ge=0, le=2)] = 0
    """A hamlet, a town or a city."""
    here: bool = False
    """The party is in it."""


class Noted(RefereeRecord):
    name: Name
    hidden: bool = False
    note: Text = ""
    """What the players may read."""
    secret: Text = ""


class Site(Noted):
    """A landmark or a complex. While it holds a settlement that is not concealed, it goes by that one's name."""

    TABLE, PLURAL = "site", "sites"

    x: Across
    y: Across
    art: Line = "map-ruins"
    about: Line = ""
    dice: tuple[Die, ...] = Field(default=(), max_length=50)
    """The dice that fell here. With none, the site is only its settlement."""
    settlement: Annotated[str | None, Refers("settlement")] = None
    concealed: bool = False
    """The settlement has yet to be found."""
    coin: bool = False
    """The settlement was founded by the same drop of the dice."""


class Route(Noted):
    TABLE, PLURAL = "route", "routes"

    start: Annotated[str, Refers("site")]
    end: Annotated[str, Refers("site")]
    way: Way = "trail"
    miles: int = Field(default=6, ge=1, le=MAX_MILES)
    danger: int = Field(default=1, ge=1, le=MAX_DANGER)
    difficult: bool = False

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if self.start == self.end:
            raise ValueError("must join two different sites")
        return self

    def touches(self, site_id: str | None) -> bool:
        return site_id in (self.start, self.end)

    def beyond(self, site_id: str | None) -> str:
        return self.start if site_id == self.end else self.end


class Caption(RefereeRecord):
    """Words written anywhere on the map."""

    TABLE, PLURAL = "caption", "captions"

    name: Name
    x: Across
    y: Across
    hidden: bool = False


KINDS: tuple[type[RefereeRecord], ...] = (Site, Route, Caption, World)
