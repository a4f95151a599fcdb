"""The list of screens, and what the referee's screens show the players and put on paper."""

from collections.abc import Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.views import generators_page as generators
from crowns_desktop.systems.crowns.views import settlements_page as settlements
from crowns_desktop.systems.crowns.views import stores
from crowns_desktop.systems.crowns.views.encounter import encounter_page as encounter
from crowns_desktop.systems.crowns.views.factions import factions_page as factions
from crowns_desktop.systems.crowns.views.journey import journey_page as journey
from crowns_desktop.systems.crowns.views.warbands import warbands_page as warbands
from crowns_desktop.systems.crowns.views.world import world_page as world
from crowns_desktop.views.pages import Group
from crowns_desktop.views.screens import (
    HOUSE_RULES,
    JOURNAL,
    LIBRARY,
    OVERVIEW,
    PRINT,
    SHEET,
    MapScreen,
    PageScreen,
    StoreScreen,
)

SCREENS = (
    SHEET,
    OVERVIEW,
    StoreScreen(key="market", title="Market", store=stores.market_of),
    StoreScreen(key="feats", title="Feats", store=stores.feats_of),
    LIBRARY,
    HOUSE_RULES,
    PRINT,
    PageScreen(key="encounter", title="Encounter", page=encounter.page),
    PageScreen(key="journey", title="Journey", page=journey.page),
    MapScreen(page=world.page),
    PageScreen(key="settlements", title="Settlements", page=settlements.page),
    PageScreen(key="warbands", title="Warbands", page=warbands.page),
    PageScreen(key="factions", title="Factions", page=factions.page),
    PageScreen(key="generators", title="Generators", page=generators.page),
    JOURNAL,
)


def for_players(campaign: Campaign, party: Group) -> Sequence[Group]:
    return [*encounter.for_players(campaign), party, *warbands.for_players(campaign)]


def on_paper(campaign: Campaign) -> Sequence[Group]:
    return [
        group
        for subject in (encounter, warbands, factions, settlements, journey)
        for group in subject.on_paper(campaign)
    ]
