"""A campaign has one map, one fight, one faction turn and one place for its party."""

from collections.abc import Sequence

from crowns_desktop.engine.maps.atlas import world_of
from crowns_desktop.engine.singletons import MAP, ROOM, Singleton, is_unrelated
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import World
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat.records import Encounter, Foe
from crowns_desktop.systems.crowns.place.records import Journey, Settlement
from crowns_desktop.systems.crowns.place.whereabouts import journey
from crowns_desktop.systems.crowns.referee.factions.records import FactionTurn


def _is_in_the_fight(record: RefereeRecord) -> bool:
    if isinstance(record, Foe):
        return record.encounter == FIGHT
    return isinstance(record, Encounter) and record.id == FIGHT


def _without_a_second_fight(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> list[RefereeRecord]:
    if is_unrelated([foe for foe in campaign.in_order(Foe) if _is_in_the_fight(foe)], theirs):
        return [record for record in theirs if not _is_in_the_fight(record)]
    return list(theirs)


def _without_a_second_faction_turn(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> list[RefereeRecord]:
    ours = campaign.in_order(FactionTurn)
    if ours and any(isinstance(record, FactionTurn) and record not in ours for record in theirs):
        return [record for record in theirs if not isinstance(record, FactionTurn)]
    return list(theirs)


def _without_moving_the_date(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> list[RefereeRecord]:
    """A campaign without characters takes the file's clock, and so its calendar."""
    if not campaign.characters:
        return list(theirs)
    shift = journey(campaign).calendar_shift
    return [replace(one, calendar_shift=shift) if isinstance(one, Journey) else one for one in theirs]


def _places_the_party(campaign: Campaign) -> bool:
    in_town = any(town.here for town in campaign.in_order(Settlement))
    return in_town or bool(world_of(campaign).site or (campaign.characters and campaign.table(Journey)))


def _without_moving_the_party(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> list[RefereeRecord]:
    if not _places_the_party(campaign):
        return list(theirs)
    world = world_of(campaign)
    admitted: list[RefereeRecord] = []
    for record in theirs:
        if isinstance(record, Settlement):
            known = campaign.table(Settlement).get(record.id)
            admitted.append(replace(record, here=bool(known and known.here)))
        elif isinstance(record, World):
            admitted.append(replace(record, site=world.site, route=world.route, covered=world.covered))
        elif not isinstance(record, Journey) or record == campaign.table(Journey).get(record.id):
            admitted.append(record)
    return admitted


SINGLETONS = (
    MAP,
    ROOM,
    Singleton(admit=_without_a_second_fight, left_out="The file’s fight", reason="This campaign keeps its own fight"),
    Singleton(
        admit=_without_a_second_faction_turn,
        left_out="The file’s faction turn",
        reason="This campaign keeps its own faction turn",
    ),
    Singleton(admit=_without_moving_the_date, left_out="The file’s calendar", reason="This campaign keeps its date"),
    Singleton(
        admit=_without_moving_the_party,
        left_out="Where the file’s party is",
        reason="This campaign’s party stays where it is",
    ),
)
