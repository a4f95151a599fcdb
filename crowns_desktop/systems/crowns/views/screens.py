"""The referee's screens. This module is imported on first use, since a player at their sheet needs none of it."""

from collections.abc import Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.views import generators_page as generators
from crowns_desktop.systems.crowns.views import settlements_page as settlements
from crowns_desktop.systems.crowns.views.encounter import encounter_page as encounter
from crowns_desktop.systems.crowns.views.factions import factions_page as factions
from crowns_desktop.systems.crowns.views.journey import journey_page as journey
from crowns_desktop.systems.crowns.views.warbands import warbands_page as warbands
from crowns_desktop.systems.crowns.views.world import world_page as world
from crowns_desktop.views.pages import Group

PAGES = {
    "Encounter": encounter.page,
    "Journey": journey.page,
    "World": world.page,
    "Settlements": settlements.page,
    "Warbands": warbands.page,
    "Factions": factions.page,
    "Generators": generators.page,
}


def for_players(campaign: Campaign, party: Group) -> Sequence[Group]:
    return [*encounter.for_players(campaign), party, *warbands.for_players(campaign)]


def on_paper(campaign: Campaign) -> Sequence[Group]:
    return [
        group
        for subject in (encounter, warbands, factions, settlements, journey)
        for group in subject.on_paper(campaign)
    ]
