"""Everything that can be done with one tile, or with several at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from crowns_desktop.engine.actions import Rule, intent
from crowns_desktop.engine.inventory import moves, several, tiles
from crowns_desktop.model.item import CONDITION, Item
from crowns_desktop.views.screens import HISTORY
from crowns_ui.controller.campaign_controller import CampaignController
from crowns_ui.widgets.basics import add_entry, popup_menu
from crowns_ui.widgets.lists.action_list import add_actions


def tile_menu(controller: CampaignController, item: Item, parent: QWidget) -> QMenu:
    menu = popup_menu(parent)

    def add(into: QMenu, text: str, rule: Rule, key: str = "") -> None:
        add_entry(into, text, lambda: controller.act(rule), key)

    add_actions(menu, controller, controller.system.views.item_actions(controller.campaign, item))
    menu.addSeparator()
    if item.kind != CONDITION:
        if item.place.owner and item.width != item.height:
            add(menu, "Turn", intent(moves.turn, item.id), "R")
        if others := [member for member in controller.campaign.party() if member.id != item.place.owner]:
            give = menu.addMenu("Give to")
            for member in others:
                add(give, member.name, intent(moves.give, item.id, member.id))
        if item.place.owner:
            add(menu, "Put on the ground", intent(moves.drop, item.id), "G")
    add_entry(menu, "History", lambda: controller.screen_wanted.emit(HISTORY.key, item.id))
    add_entry(menu, "Rename or edit…", lambda: controller.editor_wanted.emit(item.id), "F2")
    add(menu, "Clear this condition" if item.kind == CONDITION else "Remove", intent(tiles.remove, item.id), "Del")
    return menu


def selection_menu(controller: CampaignController, items: Sequence[Item], parent: QWidget) -> QMenu:
    menu, item_ids, owners = popup_menu(parent), [item.id for item in items], {item.place.owner for item in items}
    these = f"these {len(items)}"
    if others := [member for member in controller.campaign.party() if owners != {member.id}]:
        give = menu.addMenu(f"Give {these} to")
        for member in others:
            add_entry(give, member.name, partial(controller.act, intent(several.give, item_ids, member.id)))
    if any(owners):
        add_entry(menu, f"Put {these} on the ground", lambda: controller.act(intent(several.drop, item_ids)), "G")
    add_entry(menu, f"Remove {these}", lambda: controller.act(intent(several.remove, item_ids)), "Del")
    return menu
