"""The areas that the party crosses, and the texts that it finds."""

from typing import Annotated

from pydantic import Field

from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.values import Line, Name, Text


class Area(RefereeRecord):
    """A stretch of wilderness, with its d6 table of encounters."""

    TABLE, PLURAL = "area", "areas"

    name: Name
    encounters: Annotated[tuple[Line, ...], Field(min_length=6, max_length=6)]
    omens: Text = ""


class Inscription(RefereeRecord):
    """An ancient text."""

    TABLE, PLURAL = "inscription", "inscriptions"

    name: Name
    text: Text = ""
    read_by: tuple[Line, ...] = ()
    failed_by: tuple[Line, ...] = ()
