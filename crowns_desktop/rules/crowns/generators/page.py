"""The Generators screen."""

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.rules.pages import Page


def page(campaign: Campaign, tab: str = "") -> Page:
    return Page(())
