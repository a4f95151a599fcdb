"""Shock, Broken and Severed: tiles that each take a slot in the pack."""

from crowns_desktop.engine.inventory import tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONDITION, Item, Place
from crowns_desktop.systems.crowns2 import catalog


def held(campaign: Campaign, who: str, key: str = "") -> list[Item]:
    return [item for item in campaign.items_of(who) if item.kind == CONDITION and key in ("", item.entry)]


def inflict(play: Play, who: str, key: str, slot: Place | None = None) -> Asking[None]:
    name, card = play.character(who).name, catalog.condition(play.campaign, key)
    if key == "shock" and held(play.campaign, who, key):
        play.tell(f"{name} is already in Shock")
    elif (yield from tiles.gain_condition(play, card, who, slot)):
        play.tell(f"{name} gains {card.name}", card.text)
    else:
        play.notify(f"{name} has no slot left for {card.name}", "The pack holds nothing but conditions.", mark="open")
