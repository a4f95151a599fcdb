"""Everything that can be done with one character."""

from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import Rule, intent
from crowns_ui.controller.campaign_controller import Desk
from crowns_ui.widgets.basics import add_entry, popup_menu
from crowns_ui.widgets.dialogs import ask_open_path


def choose_portrait(desk: Desk, character_id: str, parent: QWidget) -> None:
    pictures = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff)"
    if path := ask_open_path(parent, "Choose a portrait", Path.home(), pictures):
        set_portrait(desk, character_id, path)


def set_portrait(desk: Desk, character_id: str, path: Path) -> None:
    from crowns_desktop.exchange.pictures import read_portrait

    with desk.telling():
        desk.act(intent(characters.set_portrait, character_id, read_portrait(path)))


def fill_character_menu(menu: QMenu, desk: Desk, character_id: str) -> None:
    from crowns_ui.screens.exchange import exports

    character = desk.campaign.character(character_id)

    def offer(text: str, rule: Rule) -> None:
        add_entry(menu, text, lambda: desk.act(rule))

    add_entry(menu, "Rename", lambda: desk.rename(character_id))
    add_entry(menu, "Choose a portrait…", lambda: choose_portrait(desk, character_id, menu.parentWidget() or menu))
    if character.portrait:
        offer("Remove the portrait", intent(characters.set_portrait, character_id, None))
    add_entry(menu, "Print this sheet…", lambda: desk.print_wanted.emit(character_id))
    if character.is_adventurer:
        add_entry(menu, "Export…", lambda: exports.character(desk, character_id, menu.parentWidget() or menu))
    offer("Duplicate", intent(characters.duplicate, character_id))
    menu.addSeparator()
    if character.status != "active":
        offer("Bring back to the party", intent(characters.set_status, character_id, "active"))
    if character.status != "retired":
        offer("Retire", intent(characters.set_status, character_id, "retired"))
    if character.status != "dead":
        offer("Mark dead", intent(characters.set_status, character_id, "dead"))
    offer("Delete", intent(characters.delete, character_id))


def character_menu(desk: Desk, character_id: str, parent: QWidget) -> QMenu:
    menu = popup_menu(parent)
    fill_character_menu(menu, desk, character_id)
    return menu
