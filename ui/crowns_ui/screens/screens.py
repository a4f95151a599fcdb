"""The screens that the sidebar lists. Each is imported and made when it is first wanted."""

from PySide6.QtWidgets import QWidget

from crowns_desktop.engine.system import RuleSystem
from crowns_ui.controller.campaign_controller import CampaignController

SHEET, OVERVIEW, TABLES, LIBRARY = "Sheet", "Overview", "Tables", "Library"
HOUSE_RULES, PRINT, WORLD, JOURNAL = "House rules", "Print", "World", "Journal"


def of_players(system: RuleSystem) -> list[str]:
    return [SHEET, OVERVIEW, *system.stores, *[TABLES] * bool(system.charts()), LIBRARY, HOUSE_RULES, PRINT]


def of_referee(system: RuleSystem) -> list[str]:
    return [*system.screens[:2], *[WORLD] * system.has_map, *system.screens[2:], JOURNAL]


def make(controller: CampaignController, title: str) -> QWidget:
    """Any but the sheet and Print, which the workspace has more to say to."""
    if title in controller.system.stores:
        from crowns_ui.screens.store.screen import StoreScreen

        return StoreScreen(controller, title)
    if title == TABLES:
        from crowns_ui.screens.charts.screen import ChartsScreen

        return ChartsScreen(controller)
    if title == LIBRARY:
        from crowns_ui.screens.library.screen import LibraryScreen

        return LibraryScreen(controller)
    if title == HOUSE_RULES:
        from crowns_ui.screens.house_rules.screen import HouseRulesScreen

        return HouseRulesScreen(controller)
    if title == WORLD:
        from crowns_ui.screens.world.screen import WorldScreen

        return WorldScreen(controller)
    if title == JOURNAL:
        from crowns_ui.screens.journal.screen import JournalScreen

        return JournalScreen(controller)
    from crowns_ui.screens.pages.screen import PageScreen

    if title == OVERVIEW:
        from crowns_desktop.views import overview

        return PageScreen(controller, "Party overview", lambda campaign, _: overview.page(campaign, controller.system))
    return PageScreen(controller, title, lambda campaign, tab: controller.system.page(campaign, title, tab))
