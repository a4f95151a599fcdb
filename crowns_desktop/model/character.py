"""Adventurers, and the people and animals who follow them."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from crowns_desktop.model.effect import Effects
from crowns_desktop.model.values import Amount, Key, Line, Name, Record, Score, Text, Value, checked, replace

ADVENTURER = "adventurer"
MAX_ZOOM = 5

Spending = Literal["never", "matters", "always"]
Status = Literal["active", "retired", "dead"]


class Track(Value):
    """A number with a maximum: resolve left, or dots marked on a supply."""

    value: Score
    maximum: Score


class Crop(Value):
    """The square of a picture that a portrait shows. At first it lies towards the top, where faces usually are."""

    x: Annotated[float, Field(ge=0, le=1)] = 0.5
    """From 0, against the picture's left edge, to 1, against its right."""
    y: Annotated[float, Field(ge=0, le=1)] = 0.2
    zoom: Annotated[float, Field(ge=1, le=MAX_ZOOM)] = 1.0

    def square(self, width: float, height: float) -> tuple[float, float, float]:
        """Its left, top and side, in a picture of this size."""
        side = min(width, height) / self.zoom
        return self.x * (width - side), self.y * (height - side), side


class Character(Record):
    TABLE = "character"

    name: Name
    role: Key = ADVENTURER
    """`adventurer`, or one of the rule system's kinds of follower."""
    leader: str | None = None
    position: int = 0
    status: Status = "active"
    absent: bool = False
    """Sitting this evening out. A follower is absent whenever their leader is."""
    spending: Spending = "matters"
    """When their player is asked whether to spend a dot or a reroll."""
    background: Line = ""
    details: dict[str, Line] = {}
    attributes: dict[str, Score] = {}
    tracks: dict[str, Track] = {}
    xp: Amount = 0
    coins: Amount = 0
    """All the coins carried, those shown as tiles included."""
    notes: Text = ""
    portrait: str | None = None
    """The hash of the user's whole picture."""
    crop: Crop = Crop()
    likeness: Key = ""
    """The one of our faces that is shown while there is no portrait."""
    effects: Effects = ()
    extras: dict[str, JsonValue] = {}
    """What only the rule system understands."""

    @property
    def is_adventurer(self) -> bool:
        return self.role == ADVENTURER

    def with_track(self, key: str, value: int, maximum: int | None = None) -> "Character":
        """Set a track, holding its value between 0 and its maximum."""
        most = self.tracks[key].maximum if maximum is None else maximum
        return replace(self, tracks={**self.tracks, key: checked(Track, value=max(0, min(value, most)), maximum=most)})
