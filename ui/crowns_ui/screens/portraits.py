"""Opening the choice of a portrait, and taking one from a file."""

from pathlib import Path

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_ui.controller.campaign_controller import CampaignController


def choose_portrait(controller: CampaignController, character_id: str) -> None:
    controller.select(character_id)
    controller.sheet_wanted.emit()
    controller.portrait_wanted.emit()


def set_portrait(controller: CampaignController, character_id: str, path: Path) -> None:
    from crowns_desktop.pictures import read_portrait

    with controller.showing_refusals():
        controller.act(intent(characters.set_portrait, character_id, read_portrait(path)))
        controller.portrait_wanted.emit()
