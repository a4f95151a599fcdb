"""What a campaign remembers of the files that it has merged, so that the next one can be told apart from them."""

from collections.abc import Mapping

from crowns_desktop.model.values import Record

Tally = Mapping[str, int]
"""A version vector: how many times a campaign was changed in each run, which lasts from opening it to closing it.

A run cannot fork, since a copy or a restored backup is opened anew.
"""


class Lineage(Record):
    """The states of one adventurer's company, or of the rest of the campaign, that files have brought."""

    TABLE = "lineage"

    packed: str
    """As `exchange/versions.py` packs them."""
