"""The screens of the referee's table, each made and imported when it is first wanted."""

from PySide6.QtWidgets import QWidget

from crowns_desktop.rules.system import RuleSystem
from crowns_ui.desk import Desk

OVERVIEW, WORLD, JOURNAL = "Overview", "World", "Journal"


def titles(system: RuleSystem) -> list[str]:
    """The overview is not among them: it stands with the players' screens."""
    return [*system.screens[:2], *[WORLD] * system.has_map, *system.screens[2:], JOURNAL]


def make(desk: Desk, title: str) -> QWidget:
    from crowns_ui.pages.screen import PageScreen

    if title == OVERVIEW:
        from crowns_desktop.rules import overview

        return PageScreen(desk, "Party overview", lambda campaign, _: overview.page(campaign, desk.system))
    if title == WORLD:
        from crowns_ui.world.screen import WorldScreen

        return WorldScreen(desk)
    if title == JOURNAL:
        from crowns_ui.journal.screen import JournalScreen

        return JournalScreen(desk)
    return PageScreen(desk, title, lambda campaign, tab: desk.system.page(campaign, title, tab))
