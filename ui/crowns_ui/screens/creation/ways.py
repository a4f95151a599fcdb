"""The three ways to a new adventurer."""

from crowns_desktop.engine.questions import leave_to_chance
from crowns_ui.controller.campaign_controller import CampaignController


def roll(controller: CampaignController) -> None:
    controller.act(controller.system.creation.roll_adventurer, leave_to_chance(controller.session.chance))


def guide(controller: CampaignController) -> None:
    controller.act(controller.system.creation.roll_adventurer, guided=True)


def blank(controller: CampaignController) -> None:
    if controller.act(controller.system.creation.blank_adventurer):
        controller.rename_wanted.emit()
