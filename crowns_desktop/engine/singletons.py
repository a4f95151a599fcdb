"""What a campaign has only one of, such as its map. An import leaves it its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Room
from crowns_desktop.model.maps import Caption, Route, Site, World
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.values import replace


@dataclass(frozen=True, kw_only=True)
class Singleton:
    admit: Callable[[Campaign, Sequence[RefereeRecord]], list[RefereeRecord]]
    """Another campaign's records, less whatever would give this one a second."""
    left_out: str
    reason: str
    """These two are for the import's report."""


def is_unrelated(ours: Sequence[RefereeRecord], theirs: Sequence[RefereeRecord]) -> bool:
    """Whether we have some, and they share none. If they do, theirs are another version of ours, and update them."""
    return bool(ours) and {record.id for record in ours}.isdisjoint(record.id for record in theirs)


def _without_a_second_map(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> list[RefereeRecord]:
    if is_unrelated([*campaign.in_order(Site), *campaign.in_order(Caption)], theirs):
        return [record for record in theirs if not isinstance(record, World | Site | Route | Caption)]
    return list(theirs)


MAP = Singleton(admit=_without_a_second_map, left_out="The file’s map", reason="This campaign keeps its own map")


def _without_changing_rooms(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> list[RefereeRecord]:
    """A campaign that has no party yet takes the file's."""
    ours = {room.id for room in campaign.table(Room).values() if room.here}
    if not (ours or campaign.characters):
        ours = set([one.id for one in theirs if isinstance(one, Room) and one.here][:1])
    return [replace(one, here=one.id in ours) if isinstance(one, Room) else one for one in theirs]


ROOM = Singleton(
    admit=_without_changing_rooms,
    left_out="The room that the file’s party is in",
    reason="This campaign’s party stays where it is",
)
