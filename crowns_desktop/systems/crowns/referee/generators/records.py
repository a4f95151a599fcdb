"""The people and names that the referee has rolled."""

from typing import Annotated, Literal

from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import Name, Text

Disposition = Literal["hostile", "unfriendly", "unsure", "talkative"]
NameKind = Literal["person", "place"]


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
    sort: NameKind = "person"
