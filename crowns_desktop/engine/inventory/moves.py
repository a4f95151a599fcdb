"""Moving tiles. A drag's highlight runs these same rules and throws the result away."""

from crowns_desktop.engine import invariants
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.inventory.slots import title
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.play import Play
from crowns_desktop.model.item import COINS, CONDITION, CONTENTS, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace


def move(play: Play, item_id: str, place: Place) -> None:
    """Put a tile at `place`. Tiles in its way go where it came from, if they fit there."""
    item = play.item(item_id)
    zone = slots.zone_at(play, place)
    origin = item.place
    check_allowed(play, item, place.owner, zone)
    if zone.is_grid:
        place = replace(place, turned=place.turned and item.width != item.height)
        _check_inside(play, item, place, zone)
        displaced = slots.covered(play.campaign, item, place)
        if len(displaced) == 1 and (merged := play.system.inventory.merge(item, displaced[0])):
            play.name = f"put {title(play, item)} with {title(play, displaced[0])}"
            play.remove(item)
            play.put(merged)
            return
    elif (origin.owner, origin.zone) == (place.owner, place.zone):
        return
    elif free_place := next(slots.free_places(play.campaign, zone, place.owner, item), None):
        place, displaced = free_place, []
    else:
        raise Refusal(f"“{zone.label}” takes at most {zone.capacity} slots’ worth.")
    play.name = f"{'swap' if displaced else 'move'} {title(play, item)}"
    origin_zone = slots.zone_at(play, origin)
    for other in displaced:
        check_allowed(play, other, origin.owner, origin_zone)
        slots.put_down(play, other)
    _hand_over(play, item, place)
    play.system.follow_move(play, item, place)
    for other in sorted(displaced, key=lambda tile: -tile.slots):
        free = slots.free_places(play.campaign, origin_zone, origin.owner, other)
        nearest = _nearest(other, list(free), item.cells())
        if nearest is None:
            raise Refusal(f"No swap: {title(play, other)} does not fit where {title(play, item)} came from.")
        _hand_over(play, other, nearest)


def turn(play: Play, item_id: str) -> None:
    """Turn a long tile where it lies, or as near as its zone allows."""
    item = play.item(item_id)
    zone = slots.zone_at(play, item.place)
    if item.width == item.height:
        raise Refusal(f"{title(play, item)} is square, so there is nothing to turn.")
    if not zone.is_grid:
        raise Refusal("Pick the tile up first, then turn it.")
    free = slots.free_places(play.campaign, zone, item.place.owner, item)
    nearest = _nearest(item, [place for place in free if place.turned != item.place.turned], item.cells())
    if nearest is None:
        raise Refusal(f"There is no room to turn {title(play, item)} here. Pick it up, then turn it.")
    play.name = f"turn {title(play, item)}"
    slots.lay(play, item, nearest)


def give(play: Play, item_id: str, owner: str) -> None:
    """Hand a tile to a character, into the first slots that suit it."""
    item, taker = play.item(item_id), play.character(owner)
    if item.place.owner == owner:
        raise Refusal(f"{taker.name} already has {title(play, item)}.")
    check_allowed(play, item, owner, None)
    play.name = f"give {title(play, item)} to {taker.name}"
    if place := slots.room_for(play, item, owner):
        _hand_over(play, item, place)
        play.system.follow_move(play, item, place)
    elif item.kind == COINS and taker.coins + item.coins <= invariants.coin_room(play, taker):
        slots.discard(play, item)
        play.put(replace(taker, coins=taker.coins + item.coins))
        play.tell(f"{taker.name} takes {item.coins:,} {play.system.inventory.coin_name}", mark="find")
    else:
        needs = "a free slot" if item.slots == 1 else f"{item.slots} free slots together"
        raise Refusal(f"{taker.name} has no room for {title(play, item)}: it needs {needs}.")


def drop(play: Play, item_id: str) -> None:
    move(play, item_id, Place())


def _nearest(item: Item, places: list[Place], vacated: frozenset[tuple[int, int]]) -> Place | None:
    return max(places, key=lambda place: len(item.cells(place) & vacated), default=None)


def check_allowed(play: Play, item: Item, owner: str | None, zone: Zone | None) -> None:
    if locked := next(
        (at for at in (slots.zones_of(play, item.place.owner).get(item.place.zone), zone) if at and at.locked), None
    ):
        raise Refusal(f"Tiles cannot be moved into or out of “{locked.label}”.")
    if zone and zone.id == CONTENTS and owner and (why := slots.why_not_inside(play, item, owner)):
        raise Refusal(why)
    if item.kind == CONDITION and not (zone and zone.takes_conditions and owner == item.place.owner):
        raise Refusal(f"{title(play, item)} is a condition: it stays in the pack until it is cleared.")


def _check_inside(play: Play, item: Item, place: Place, zone: Zone) -> None:
    if zone.holds(item.cells(place)):
        return
    ways = {other.turned for other in slots.places_in(zone, place.owner, item)}
    if not ways:
        raise Refusal(f"{title(play, item)} takes {item.slots} slots, and cannot lie in “{zone.label}”.")
    advice = "" if place.turned in ways else " Press R to turn it."
    raise Refusal(f"{title(play, item)} must lie wholly inside “{zone.label}”.{advice}")


def _hand_over(play: Play, item: Item, place: Place) -> None:
    """Lay a tile, and log it if it changes hands."""
    slots.lay(play, item, place)
    giver, taker = (one.name if (one := play.campaign.carrier(at)) else "" for at in (item.place, place))
    what = f"{item.coins:,} {play.system.inventory.coin_name}" if item.kind == COINS else title(play, item)
    if giver == taker:
        return
    if not taker and place.zone == CONTENTS and place.owner:
        play.tell(f"{giver} puts {what} in {title(play, play.item(place.owner))}")
    elif giver and taker:
        play.tell(f"{giver} gives {what} to {taker}")
    else:
        play.tell(f"{giver} drops {what}" if giver else f"{taker} picks up {what}", mark="find")
