"""A table of game content that a campaign has typed in or changed."""

from typing import Annotated

from pydantic import Field

from crowns_desktop.model.values import Record, Text

MAX_ROWS = 500

Row = dict[str, str]


class Chart(Record):
    """Its id is the key of the system's table that it replaces."""

    TABLE = "chart"

    rows: Annotated[tuple[dict[str, Text], ...], Field(max_length=MAX_ROWS)]
