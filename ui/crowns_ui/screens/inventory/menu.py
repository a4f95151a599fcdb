"""Everything that can be done with one tile."""

from PySide6.QtWidgets import QMenu, QWidget

from crowns_desktop.engine.actions import Rule, intent
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.model.item import CONDITION, Item
from crowns_ui.controller.campaign_controller import Desk
from crowns_ui.widgets.action_board import add_offers
from crowns_ui.widgets.basics import add_entry, popup_menu


def tile_menu(desk: Desk, item: Item, parent: QWidget) -> QMenu:
    menu = popup_menu(parent)

    def offer(into: QMenu, text: str, rule: Rule, key: str = "") -> None:
        add_entry(into, text, lambda: desk.act(rule), key)

    add_offers(menu, desk, desk.system.item_offers(desk.campaign, item))
    menu.addSeparator()
    if item.kind != CONDITION:
        if item.place.owner and item.width != item.height:
            offer(menu, "Turn", intent(moves.turn, item.id), "R")
        if others := [member for member in desk.campaign.party() if member.id != item.place.owner]:
            give = menu.addMenu("Give to")
            for member in others:
                offer(give, member.name, intent(moves.give, item.id, member.id))
        if item.place.owner:
            offer(menu, "Put on the ground", intent(moves.drop, item.id), "G")
    add_entry(menu, "Rename or edit…", lambda: desk.editor_wanted.emit(item.id), "F2")
    offer(menu, "Clear this condition" if item.kind == CONDITION else "Remove", intent(tiles.remove, item.id), "Del")
    return menu
