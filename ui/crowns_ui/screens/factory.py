"""The widget for each screen. Together they would add a quarter to a launch, so each is imported when first opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from crowns_desktop.views import overview, screens
from crowns_desktop.views.dungeons import page as dungeons
from crowns_desktop.views.screens import Screen
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.controller.preferences import Preferences

if TYPE_CHECKING:
    from crowns_ui.screens.catch_up.screen import CatchUpScreen as CatchUpScreen
    from crowns_ui.screens.exchange.screen import ImportScreen as ImportScreen
    from crowns_ui.screens.printing.screen import PrintScreen as PrintScreen


def _page(controller: CampaignController, screen: screens.PageScreen) -> QWidget:
    from crowns_ui.screens.pages.screen import PageScreen

    return PageScreen(controller, screen.title, screen.page)


def _fight(controller: CampaignController, screen: screens.FightScreen) -> QWidget:
    from crowns_ui.screens.fight.screen import FightScreen

    return FightScreen(controller, screen)


def _store(controller: CampaignController, screen: screens.StoreScreen) -> QWidget:
    from crowns_ui.screens.store.screen import StoreScreen

    return StoreScreen(controller, screen)


def _map(controller: CampaignController, screen: screens.MapScreen) -> QWidget:
    from crowns_ui.screens.world.screen import WorldScreen

    return WorldScreen(controller, screen)


def _dungeon(controller: CampaignController, screen: dungeons.DungeonScreen) -> QWidget:
    from crowns_ui.screens.dungeon.screen import DungeonScreen

    return DungeonScreen(controller, screen)


def _overview(controller: CampaignController, screen: Screen) -> QWidget:
    from crowns_ui.screens.pages.screen import PageScreen

    return PageScreen(controller, "Party overview", lambda campaign, _: overview.page(campaign, controller.system))


def _tables(controller: CampaignController, screen: Screen) -> QWidget:
    from crowns_ui.screens.charts.screen import ChartsScreen

    return ChartsScreen(controller)


def _library(controller: CampaignController, screen: Screen) -> QWidget:
    from crowns_ui.screens.library.screen import LibraryScreen

    return LibraryScreen(controller)


def _house_rules(controller: CampaignController, screen: Screen) -> QWidget:
    from crowns_ui.screens.house_rules.screen import HouseRulesScreen

    return HouseRulesScreen(controller)


def _journal(controller: CampaignController, preferences: Preferences) -> QWidget:
    from crowns_ui.screens.journal.screen import JournalScreen

    return JournalScreen(controller, preferences)


def _history(controller: CampaignController, screen: Screen) -> QWidget:
    from crowns_ui.screens.history.screen import HistoryScreen

    return HistoryScreen(controller)


_MAKERS: dict[type[Screen] | Screen, Callable[[CampaignController, Any], QWidget]] = {
    screens.PageScreen: _page,
    screens.FightScreen: _fight,
    screens.StoreScreen: _store,
    screens.MapScreen: _map,
    dungeons.DungeonScreen: _dungeon,
    screens.OVERVIEW: _overview,
    screens.TABLES: _tables,
    screens.LIBRARY: _library,
    screens.HOUSE_RULES: _house_rules,
    screens.HISTORY: _history,
}


def make(controller: CampaignController, screen: Screen, preferences: Preferences) -> QWidget:
    """Any but the sheet, Print and Catch up, which the workspace has more to say to."""
    if screen == screens.JOURNAL:
        return _journal(controller, preferences)
    return (_MAKERS.get(screen) or _MAKERS[type(screen)])(controller, screen)


def print_screen(controller: CampaignController, preferences: Preferences) -> "PrintScreen":
    from crowns_ui.screens.printing.screen import PrintScreen

    return PrintScreen(controller, preferences)


def catch_up_screen(controller: CampaignController, preferences: Preferences) -> "CatchUpScreen":
    from crowns_ui.screens.catch_up.screen import CatchUpScreen

    return CatchUpScreen(controller, preferences)


def import_screen(controller: CampaignController) -> "ImportScreen":
    from crowns_ui.screens.exchange.screen import ImportScreen

    return ImportScreen(controller)


def players_window(controller: CampaignController, parent: QWidget) -> tuple[QWidget, QWidget]:
    """The window, and what steers it."""
    from crowns_ui.screens.players.steering import Steering
    from crowns_ui.screens.players.window import PlayersWindow

    return (window := PlayersWindow(controller, parent)), Steering(controller, window)
