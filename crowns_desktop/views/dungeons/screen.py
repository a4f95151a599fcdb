"""The screen, for a game to list."""

from functools import partial

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.views.dungeons import edit_side
from crowns_desktop.views.dungeons.page import DungeonPage, DungeonScreen, Side, chosen_by


def dungeon_screen(play: Side = edit_side.page) -> DungeonScreen:
    return DungeonScreen(page=partial(_page, play))


def _page(play: Side, campaign: Campaign, tab: str) -> DungeonPage:
    if (chosen := chosen_by(campaign, tab)) is None:
        return edit_side.invitation()
    return play(campaign, chosen) if chosen.mode == "play" else edit_side.page(campaign, chosen)
