"""The Factions screen."""

from collections.abc import Sequence

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.rules.pages import Group, Page


def page(campaign: Campaign, tab: str = "") -> Page:
    return Page(())


def on_paper(campaign: Campaign) -> Sequence[Group]:
    return ()
