"""The referee's say over what was left elsewhere."""

from collections.abc import Sequence

from crowns_desktop.engine.inventory import ground
from crowns_desktop.engine.play import Play
from crowns_desktop.model.item import GROUND, Item
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import counted


def _named(play: Play, verb: str, item_ids: Sequence[str]) -> tuple[list[Item], str]:
    """The tiles, and all of them in words. It names the step."""
    items = [play.item(key) for key in item_ids]
    if not all(item.place.is_left for item in items):
        raise Refusal("That is no longer where it was left.")
    what = counted(len(items), "tile") if items[1:] else play.system.inventory.appearance(items[0]).title
    play.name = f"{verb} {what}"
    return items, ground.in_words(play.campaign, play.system, items)


def fetch(play: Play, item_ids: Sequence[str]) -> None:
    """Nobody travels, and no time passes."""
    items, words = _named(play, "fetch", item_ids)
    ground.lay_in_row(play, items, GROUND)
    play.notify("Fetched to the ground here", f"{words}.")


def delete(play: Play, item_ids: Sequence[str]) -> None:
    items, words = _named(play, "delete", item_ids)
    for item in items:
        for one in (item, *play.campaign.within(item.id)):
            play.remove(one)
    play.notify("Deleted", f"{words}. Undo brings it back.")
