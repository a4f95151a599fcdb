"""Finding room for imported tiles that overlap, or lie where this campaign has no slot."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from math import ceil

from crowns_desktop.engine import invariants
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.limits import MAX_MISPLACED, at_most
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, CONDITION, CONTENTS, GROUND, Item, Place
from crowns_desktop.model.refusal import Refusal, refusals_about
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import quoted
from crowns_desktop.progress import tracked


def find_room(play: Play, tiles: Sequence[Item]) -> list[ReportLine]:
    """A tile keeps its place if it can. Those that were here before come first, then the file's order decides.

    Gives a line on each that went to the ground.
    """
    arrived = {item.id for item in tiles}
    taken: defaultdict[tuple[str | None, str], set[tuple[int, int]]] = defaultdict(set)
    earlier = [other for other in play.campaign.items.values() if other.id not in arrived]
    misplaced = []
    for item in tracked((*earlier, *tiles), "Placing the tiles"):
        cells, used = _cells(play, item), taken[item.place.owner, item.place.zone]
        if cells and not cells & used:
            used |= cells
        elif item.id in arrived:
            misplaced.append(item)
    loads = (item for item in tiles if _is_weighed(play, item))
    crowds = Counter(owner for _, owner in {(item.id, item.place.owner) for item in (*misplaced, *loads)} if owner)
    at_most(MAX_MISPLACED, max(crowds.values(), default=0), "tiles out of place on one character or in one sack")
    # Lifted all at once, so that none stands in another's way. Conditions, which cannot be dropped, land first.
    play.put_all(replace(item, place=replace(item.place, zone="")) for item in misplaced)
    ends: dict[str, int] = {}
    dropped, fallen = [], []
    for item in tracked(sorted(misplaced, key=lambda item: item.kind != CONDITION), "Finding room for the tiles"):
        with refusals_about(f"The tile {quoted(item.name)}"):
            place = _new_place(play, item)
            if place is None:
                zone = GROUND if item.place.owner else item.place.zone
                place = Place(zone=zone, x=ends.get(zone) or slots.end_of_row(play.campaign, None, zone).x)
                ends[zone] = place.x + 1
                if carrier := play.campaign.carrier(item.place):
                    fallen.append(_fell(play, item, carrier))
            if place.owner or (item.kind == COINS and item.place.owner):
                slots.lay(play, item, place)
            else:
                dropped.append(replace(item, place=place))
    play.put_all(dropped)
    return fallen


def make_room_for_coins(play: Play, owner: Character, arrived: Collection[str]) -> list[ReportLine]:
    """Gear goes to the ground before coins do: first what has just arrived, then from the end of the pack.

    A tile is the same tile wherever it is dropped. Coins that two campaigns each spill leave the purse twice.
    """
    if (excess := owner.coins - invariants.coin_room(play, owner)) <= 0:
        return []
    grids = [zone.id for zone in slots.zones_of(play, owner.id).values() if zone.is_grid]
    gear = [item for item in play.campaign.items_of(owner.id, *grids) if item.kind not in (COINS, CONDITION)]
    new = [item for item in gear if item.id in arrived]
    packed = [item for item in gear if item.id not in arrived and item.place.zone in grids[-1:]]
    spare = [*reversed(new), *reversed(packed)]
    wanted = ceil(excess / play.system.inventory.coinage(owner).per_tile)
    if sum(item.slots for item in spare) < wanted:
        coins = f"{excess:,} {play.system.inventory.coin_name}"
        return [ReportLine("updated", owner.name, f"{coins} find no slot, and go to the ground", owner)]
    fallen = []
    for item in spare:
        if wanted > 0:
            wanted -= item.slots
            fallen.append(_fell(play, item, owner))
            slots.put_down(play, item)
    return fallen


def _fell(play: Play, item: Item, carrier: Character) -> ReportLine:
    return ReportLine("updated", slots.title(play, item), f"To the ground: {carrier.name} has no room for it", item)


def _is_weighed(play: Play, item: Item) -> bool:
    """In a row that holds only so much. That is far less than the limit, and `settle` sheds the rest one by one."""
    owner = play.campaign.characters.get(item.place.owner or "")
    zone = owner and slots.zones_of(play, owner.id).get(item.place.zone)
    return bool(zone and zone.capacity is not None)


def _cells(play: Play, item: Item) -> frozenset[tuple[int, int]]:
    """What a tile takes up where it lies; nothing, if it cannot lie there."""
    place, in_row = item.place, frozenset({(item.place.x, 0)})
    if place.owner is None:
        return frozenset() if item.kind == CONDITION else in_row
    zone = slots.zones_of(play, place.owner).get(place.zone)
    if zone is None or _is_in_nested_cache(play, place) or (item.kind == CONDITION and not zone.takes_conditions):
        return frozenset()
    if not zone.is_grid:
        return in_row
    return item.cells() if zone.holds(item.cells()) else frozenset()


def _is_in_nested_cache(play: Play, place: Place) -> bool:
    """In a sack that is itself in a sack."""
    cache = play.campaign.items.get(place.owner or "")
    return cache is not None and cache.place.zone == CONTENTS


def _new_place(play: Play, item: Item) -> Place | None:
    owner, carrier = item.place.owner, play.campaign.carrier(item.place)
    place = (
        slots.room_for(play, item, owner, [item.place.zone])
        if owner and not _is_in_nested_cache(play, item.place)
        else None
    )
    if place is None and carrier:
        place = slots.room_for(play, item, carrier.id)
    if place is None and item.kind == CONDITION:
        if carrier is None:
            raise Refusal("A condition has to be on a character.")
        return _push_out_gear(play, item, carrier.id)
    return place


def _push_out_gear(play: Play, condition: Item, owner: str) -> Place:
    zones = [zone.id for zone in slots.zones_of(play, owner).values() if zone.takes_conditions]
    for gear in reversed(play.campaign.items_of(owner, *zones)):
        if gear.kind != CONDITION:
            slots.lay(play, gear, slots.ground_place(play.campaign))
            if place := slots.room_for(play, condition, owner):
                return place
    raise Refusal(f"{play.character(owner).name} would have no slot left for it.")
