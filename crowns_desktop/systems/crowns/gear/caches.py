"""Caches and sacks, and loads that are dragged."""

from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONTENTS, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.gear.modifier_rules import score
from crowns_desktop.systems.crowns.house_rules import SACK_SIZES, ruled
from crowns_desktop.systems.crowns.terms import DRAGGED, type_of
from crowns_desktop.systems.crowns.traits import traits_of, with_traits

_INSIDE = {"cache": (3, 2), "sack": (2, 2)}


def contents(item: Item) -> Zone | None:
    if type_of(item) not in _INSIDE:
        return None
    return Zone(CONTENTS, item.name, *_INSIDE[type_of(item)], locked=traits_of(item).shut)


def sack_size(campaign: Campaign, sack: Item) -> tuple[int, int]:
    return SACK_SIZES[ruled(campaign, "full sack" if campaign.items_of(sack.id) else "empty sack")]


def open_or_shut(play: Play, item_id: str) -> None:
    item = play.item(item_id)
    play.name = f"{'open' if traits_of(item).shut else 'shut'} {title(play, item)}"
    play.put(with_traits(item, shut=not traits_of(item).shut))


def drag(play: Play, item_id: str, who: str) -> None:
    """Haul a tile along the ground: as many slots in all as the character has VIT."""
    character, item = gear.able(play, who), play.item(item_id)
    load, strength = play.campaign.items_of(who, DRAGGED), score(play.campaign, character, "VIT")
    if (total := sum(one.slots for one in (item, *load))) > strength:
        raise Refusal(f"{character.name} can drag {strength} slots, and that would be {total}.")
    play.name = f"drag {title(play, item)}"
    slots.lay(play, item, slots.end_of_row(play.campaign, who, DRAGGED))
    play.tell(f"{character.name} drags {title(play, item)}")
