"""The screens that the sidebar lists. Each is imported and made when it is first wanted."""

from PySide6.QtWidgets import QWidget

from crowns_desktop.engine.system import RuleSystem
from crowns_ui.controller.campaign_controller import Desk

SHEET, OVERVIEW, TABLES, LIBRARY = "Sheet", "Overview", "Tables", "Library"
HOUSE_RULES, PRINT, WORLD, JOURNAL = "House rules", "Print", "World", "Journal"


def of_players(system: RuleSystem) -> list[str]:
    return [SHEET, OVERVIEW, *system.stores, *[TABLES] * bool(system.charts()), LIBRARY, HOUSE_RULES, PRINT]


def of_referee(system: RuleSystem) -> list[str]:
    return [*system.screens[:2], *[WORLD] * system.has_map, *system.screens[2:], JOURNAL]


def make(desk: Desk, title: str) -> QWidget:
    """Any but the sheet and Print, which the workspace has more to say to."""
    if title in desk.system.stores:
        from crowns_ui.screens.store.screen import StoreScreen

        return StoreScreen(desk, title)
    if title == TABLES:
        from crowns_ui.screens.charts.screen import ChartsScreen

        return ChartsScreen(desk)
    if title == LIBRARY:
        from crowns_ui.screens.library.screen import LibraryScreen

        return LibraryScreen(desk)
    if title == HOUSE_RULES:
        from crowns_ui.screens.house_rules.screen import HouseRulesScreen

        return HouseRulesScreen(desk)
    if title == WORLD:
        from crowns_ui.screens.world.screen import WorldScreen

        return WorldScreen(desk)
    if title == JOURNAL:
        from crowns_ui.screens.journal.screen import JournalScreen

        return JournalScreen(desk)
    from crowns_ui.screens.pages.screen import PageScreen

    if title == OVERVIEW:
        from crowns_desktop.views import overview

        return PageScreen(desk, "Party overview", lambda campaign, _: overview.page(campaign, desk.system))
    return PageScreen(desk, title, lambda campaign, tab: desk.system.page(campaign, title, tab))
