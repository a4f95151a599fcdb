"""Moving several tiles in one step. All of them go or none does, and they push nothing aside."""

from collections.abc import Sequence

from crowns_desktop.engine.inventory import moves, slots, tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.model.item import COINS, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.words import counted


def move(play: Play, item_ids: Sequence[str], owner: str | None, zone_id: str) -> None:
    """Into the free slots of one zone."""
    place = Place(owner=owner, zone=zone_id)
    zone = slots.zone_at(play, place)
    coming = [item for item in _outermost(play, item_ids) if (item.place.owner, item.place.zone) != (owner, zone_id)]
    for item in _largest_first(coming) if zone.is_grid else coming:
        moves.check_allowed(play, item, owner, zone)
        if (free := slots.snug_place(play.campaign, zone, owner, item)) is None:
            raise Refusal(f"“{zone.label}” has no room for {_all_of(play, coming)}.")
        moves.move(play, item.id, free)
    if coming[1:]:
        play.name = f"move {len(coming)} tiles"


def drop(play: Play, item_ids: Sequence[str]) -> None:
    move(play, item_ids, None, slots.THE_GROUND.id)


def give(play: Play, item_ids: Sequence[str], owner: str) -> None:
    """Into whichever of a character's slots suit them."""
    taker = play.character(owner)
    if not (coming := [item for item in _outermost(play, item_ids) if item.place.owner != owner]):
        raise Refusal(f"{taker.name} already has these.")
    for item in _largest_first(coming):
        moves.check_allowed(play, item, owner, None)
        zones = slots.zones_of(play, owner)
        suited = (zones[key] for key in play.system.inventory.preferred_zones(item) if key in zones)
        if item.kind == COINS:
            moves.give(play, item.id, owner)
        elif free := next(filter(None, (slots.snug_place(play.campaign, zone, owner, item) for zone in suited)), None):
            moves.move(play, item.id, free)
        else:
            raise Refusal(f"{taker.name} has no room for {_all_of(play, coming)}.")
    play.name = f"give {counted(len(coming), 'tile')} to {taker.name}"


def remove(play: Play, item_ids: Sequence[str]) -> None:
    """What is in a cache goes before the cache, which would spill it."""
    for item in sorted(map(play.item, item_ids), key=lambda item: item.place.owner not in item_ids):
        tiles.remove(play, item.id)
    play.name = f"remove {counted(len(item_ids), 'tile')}"


def _outermost(play: Play, item_ids: Sequence[str]) -> list[Item]:
    """What is in a cache that moves stays in it."""
    return [item for item in map(play.item, item_ids) if item.place.owner not in item_ids]


def _largest_first(items: Sequence[Item]) -> list[Item]:
    """Coins come last, since they may need no slot."""
    return sorted(items, key=lambda item: (item.kind == COINS, -item.slots))


def _all_of(play: Play, items: Sequence[Item]) -> str:
    if not items[1:]:
        return slots.title(play, items[0])
    return f"these {len(items)} tiles, which take {sum(item.slots for item in items)} slots"
