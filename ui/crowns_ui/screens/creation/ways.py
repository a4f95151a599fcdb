"""The three ways to a new adventurer."""

from crowns_desktop.engine.questions import leave_to_chance
from crowns_ui.controller.campaign_controller import Desk


def roll(desk: Desk) -> None:
    desk.act(desk.system.roll_adventurer, leave_to_chance(desk.session.chance))


def guide(desk: Desk) -> None:
    desk.act(desk.system.roll_adventurer, guided=True)


def blank(desk: Desk) -> None:
    if desk.act(desk.system.blank_adventurer):
        desk.rename_wanted.emit()
