"""Getting about an open campaign with the keys."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit

from crowns_desktop.views.screens import Screen
from crowns_ui.screens.roster.view import RosterView
from crowns_ui.widgets import focus
from crowns_ui.widgets.basics import native_keys, tooltip

if TYPE_CHECKING:
    from crowns_ui.app.workspace import Workspace

TABLE_KEY = "Ctrl"
# On a Mac, Option with a digit types a character; Qt calls the Control key there Meta.
REFEREE_KEY = "Meta" if sys.platform == "darwin" else "Alt"


def bind_screens(workspace: "Workspace") -> None:
    """A digit for each screen, counting down each of the sidebar's two lists."""
    sidebar, middle, _ = workspace.areas

    def go(screen: Screen) -> None:
        workspace.show_screen(screen)
        if not focus.is_in(middle):
            focus.enter(middle)

    for section, modifier in (("table", TABLE_KEY), ("referee", REFEREE_KEY)):
        listed = (screen for screen in workspace.controller.system.screens if screen.section == section)
        for digit, screen in zip("123456789", listed, strict=False):
            QShortcut(QKeySequence(key := f"{modifier}+{digit}"), workspace).activated.connect(partial(go, screen))
            sidebar.screen_buttons[screen].setToolTip(tooltip("", native_keys(key)))


def step_area(workspace: "Workspace", by: int) -> None:
    """Between the sidebar, the screen and the panel. From none of them, forward is the screen."""
    areas = workspace.areas
    at = next((at for at, area in enumerate(areas) if focus.is_in(area)), 0)
    any(focus.enter(areas[(at + by * steps) % len(areas)]) for steps in (1, 2))


def step_character(workspace: "Workspace", by: int) -> None:
    roster, controller = workspace.findChild(RosterView), workspace.controller
    if (
        roster
        and (order := [member.id for member in roster.rows.rows if member.id in controller.campaign.characters])
        and controller.current
    ):
        controller.select(order[(order.index(controller.current) + by) % len(order)])


def find(workspace: "Workspace") -> None:
    """The search field of the open drawer or of the screen, or where there is none, that of the rules."""
    _, middle, panel = workspace.areas
    for area in (panel, middle) if focus.is_in(panel) else (middle, panel):
        for stop in focus.stops(area):
            if isinstance(stop, QLineEdit) and stop.accessibleName().startswith("Search"):
                focus.give(stop)
                stop.selectAll()
                return
    workspace.panel.open_reference()
