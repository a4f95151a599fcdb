"""The referee's screens. This module is imported on first use, since a player at their sheet needs none of it."""

from collections.abc import Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.encounter import page as encounter
from crowns_desktop.systems.crowns.factions import page as factions
from crowns_desktop.systems.crowns.generators import page as generators
from crowns_desktop.systems.crowns.journey import page as journey
from crowns_desktop.systems.crowns.settlements import page as settlements
from crowns_desktop.systems.crowns.warbands import page as warbands
from crowns_desktop.systems.crowns.world import page as world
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
