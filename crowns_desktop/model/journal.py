"""Notes, and the referee's rumors and handouts."""

from textwrap import shorten
from typing import Annotated, Literal

from crowns_desktop.model.campaign import Campaign, Role
from crowns_desktop.model.referee_record import RefereeRecord, Refers
from crowns_desktop.model.values import Line, Text

Truth = Literal["unknown", "true", "false"]


class Note(RefereeRecord):
    TABLE, PLURAL = "note", "notes"

    title: Line = ""
    date: Line = ""
    """The time in the game, as the clock read or as the referee has rewritten it."""
    written: Line = ""
    """The calendar day on which it was begun, such as `2026-03-14`."""
    text: Text = ""
    author: Role = "referee"
    """Whose journal it is in."""
    shared: bool = False
    """The whole table may read it."""


class Rumor(RefereeRecord):
    TABLE, PLURAL = "rumor", "rumors"
    PLAYED = ("heard",)

    text: Text = ""
    truth: Truth = "unknown"
    heard: Line | None = None
    """When the party heard it."""
    adventure: Annotated[str | None, Refers("adventure")] = None
    site: Annotated[str | None, Refers("site")] = None
    """The place that it tells of, which hearing it puts on the players' map."""


class Handout(RefereeRecord):
    TABLE, PLURAL = "handout", "handouts"

    name: Line = ""
    text: Text = ""
    picture: str | None = None
    """The hash of a stored image."""
    up: bool = False
    """It is on show to the players."""

    @property
    def is_blank(self) -> bool:
        return not (self.name.strip() or self.text.strip() or self.picture)

    @property
    def label(self) -> str:
        """For a list, in which one without a title goes by its first words."""
        return shorten(self.name.strip() or self.text, 40, placeholder="…") or "A picture"


def handout_up(campaign: Campaign) -> Handout | None:
    return next((one for one in campaign.in_order(Handout) if one.up), None)


def own_notes(campaign: Campaign) -> list[Note]:
    """Those of whoever's campaign it now is, oldest first."""
    return [note for note in campaign.in_order(Note) if note.author == campaign.settings.role]


KINDS: tuple[type[RefereeRecord], ...] = (Note, Rumor, Handout)
