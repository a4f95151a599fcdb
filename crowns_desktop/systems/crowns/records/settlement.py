"""Settlements, what adventurers own in them, and the people and names that the referee has rolled."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from crowns_desktop.model.maps import Town
from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import Amount, Name, Text

MAX_DAYS = 3650

Service = Literal["store", "inn", "bank", "dock", "smith", "stable", "temple", "tailor", "nobles"]
Premises = Literal["house", "homestead", "store", "inn", "bank", "dock", "smith", "stable", "temple", "tailor"]
Disposition = Literal["hostile", "unfriendly", "unsure", "talkative"]
Named = Literal["person", "place"]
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


class Npc(RefereeRecord):
    TABLE, PLURAL = "npc", "npcs"

    name: Name
    trade: Text = ""
    sign: Text = ""
    looks: Text = ""
    want: Text = ""
    manner: Text = ""
    disposition: Disposition = "unsure"
    settlement: Annotated[str | None, Refers("settlement")] = None
    notes: Text = ""


class RolledName(RefereeRecord):
    TABLE, PLURAL = "rolled_name", "rolled_names"

    name: Name
    sort: Named = "person"


KINDS: tuple[type[RefereeRecord], ...] = (Settlement, Holding, Npc, RolledName)
