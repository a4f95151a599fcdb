"""A campaign has one map, one fight, one faction turn and one place for its party. An import leaves it its own."""

from collections.abc import Iterable, Sequence

from crowns_desktop.engine.maps.atlas import world_of
from crowns_desktop.exchange.report import Outcome
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Caption, Route, Site, World
from crowns_desktop.model.referee_record import RefereeRecord
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.combat.records import FIGHT, Encounter, Foe
from crowns_desktop.systems.crowns.place.records import Journey, Settlement
from crowns_desktop.systems.crowns.referee.factions.records import FactionTurn


def sift(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> tuple[list[RefereeRecord], list[Outcome]]:
    """The file's records that may come into the campaign as it was before the import, and what was left out."""
    ours = [record for record in campaign.records().values() if isinstance(record, RefereeRecord)]
    coming, outcomes = list(theirs), []
    for part, belongs, marks in (
        ("map", _on_map, lambda record: isinstance(record, Site | Caption)),
        ("fight", _in_fight, lambda record: isinstance(record, Foe) and _in_fight(record)),
    ):
        # One that shares a place or a foe with ours is another version of ours, and updates it.
        own = {record.id for record in filter(marks, ours)}
        related = not own or any(record.id in own for record in theirs)
        if not related and any(map(belongs, theirs)):
            coming = [record for record in coming if not belongs(record)]
            outcomes.append(_kept_own(part))
    if (turns := campaign.in_order(FactionTurn)) and any(
        isinstance(one, FactionTurn) and one not in turns for one in theirs
    ):
        coming = [record for record in coming if not isinstance(record, FactionTurn)]
        outcomes.append(_kept_own("faction turn"))
    if _places_the_party(campaign, ours) and (staying := list(_party_unmoved(campaign, coming))) != coming:
        coming = staying
        outcomes.append(Outcome("skipped", "Where the file’s party is", "This campaign’s party stays where it is"))
    return coming, outcomes


def _on_map(record: RefereeRecord) -> bool:
    return isinstance(record, World | Site | Route | Caption)


def _in_fight(record: RefereeRecord) -> bool:
    return (
        record.encounter == FIGHT if isinstance(record, Foe) else isinstance(record, Encounter) and record.id == FIGHT
    )


def _kept_own(part: str) -> Outcome:
    return Outcome("skipped", f"The file’s {part}", f"This campaign keeps its own {part}")


def _places_the_party(campaign: Campaign, ours: Sequence[RefereeRecord]) -> bool:
    in_town = any(isinstance(record, Settlement) and record.here for record in ours)
    return in_town or bool(world_of(campaign).site or (campaign.characters and campaign.table(Journey)))


def _party_unmoved(campaign: Campaign, theirs: Sequence[RefereeRecord]) -> Iterable[RefereeRecord]:
    world = world_of(campaign)
    for record in theirs:
        if isinstance(record, Settlement):
            known = campaign.table(Settlement).get(record.id)
            yield replace(record, here=bool(known and known.here))
        elif isinstance(record, World):
            yield replace(record, site=world.site, route=world.route, covered=world.covered)
        elif not isinstance(record, Journey) or record == campaign.table(Journey).get(record.id):
            yield record
