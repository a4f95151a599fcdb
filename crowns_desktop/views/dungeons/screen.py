"""The screen, for a game to list."""

from dataclasses import replace
from functools import partial

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.views.dungeons import edit_side
from crowns_desktop.views.dungeons.page import DungeonPage, DungeonScreen, chosen_by
from crowns_desktop.views.dungeons.preparation import Preparation
from crowns_desktop.views.dungeons.running import play_side
from crowns_desktop.views.dungeons.running.game_views import ExploringViews
from crowns_desktop.views.screens import PRINT


def dungeon_screen(play: ExploringViews, edit: Preparation) -> DungeonScreen:
    return DungeonScreen(page=partial(_page, play, edit), ways=edit_side.WAYS)


def _page(play: ExploringViews, edit: Preparation, campaign: Campaign, tab: str) -> DungeonPage:
    if (chosen := chosen_by(campaign, tab)) is None:
        return play_side.with_no_dungeon(play, campaign, edit_side.invitation())
    page = play_side.page(play, campaign, chosen) if chosen.mode == "play" else edit_side.page(edit, campaign, chosen)
    printing = Action("Print…", intent(_print, (chosen.room or chosen.dungeon).id), "Its map and key, or a room")
    return replace(page, actions=(*page.actions, printing))


def _print(play: Play, key: str) -> None:
    play.screen = PRINT.key, key
