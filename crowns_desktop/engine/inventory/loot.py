"""Packing what lies on the ground across the whole party. Nothing that anyone carries is moved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Change
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, CONDITION, GROUND, Card, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT, replace

_PLAIN_GEAR = Card(name="Gear")
"""Loot is stowed as this would be, so that nobody finds themselves wielding or wearing it while a pack has room."""


def take_all(play: Play) -> None:
    """Everything, if it fits. If not, open caches are emptied, and what is worth most for its size goes first."""
    if not (lying := _lying(play)):
        raise Refusal("There is nothing on the ground to carry.")
    order = sorted(lying, key=lambda item: (item.kind == COINS, -item.slots))
    trial = Play(play.campaign, play.system)
    _Packing(trial).take(order)
    if _lying(trial):
        loose = [inner for item in lying if _open_inside(play, item) for inner in play.campaign.items_of(item.id)]
        order = sorted((*loose, *lying), key=lambda item: (-_worth(play, item) / item.slots, -item.slots))
    packing = _Packing(play)
    packing.take(order)
    if not packing.taken:
        raise Refusal("Nobody has room for any of it.")
    play.name = "take it all"
    shares = [
        f"{one.name}: {slots.listed(play.system, packing.taken[one.id])}."
        for one in packing.takers
        if one.id in packing.taken
    ]
    left = [item for one in _lying(play) for item in (one, *play.campaign.within(one.id))]
    outcome = f"The party takes {'what it can' if left else 'it all'}"
    play.tell(outcome, "\n".join(shares), mark="find")
    if left:
        play.notify("Left on the ground", f"{slots.listed(play.system, left)}.")
    else:
        play.notices.append(f"{outcome}. The log says who has what.")


def _lying(play: Play) -> list[Item]:
    on_ground = play.campaign.items_of(None, GROUND)
    return [item for item in on_ground if item.kind != CONDITION and play.system.inventory.is_loot(item)]


def _open_inside(play: Play, item: Item) -> Zone | None:
    inside = play.system.inventory.contents(item)
    return inside if inside and not inside.locked else None


def _worth(play: Play, item: Item) -> float:
    """What has no price is a grimoire, a key or the like, and is not left for what has one."""
    if item.kind == COINS:
        return min(item.coins, play.system.inventory.coinage(None).per_tile)
    shut_in = () if _open_inside(play, item) else play.campaign.items_of(item.id)
    return (inf if item.price is None else item.price) + sum(_worth(play, inner) for inner in shut_in)


class _Packing:
    def __init__(self, play: Play) -> None:
        self._play, self._inventory = play, play.system.inventory
        self.takers = [one for one in play.campaign.party() if self._inventory.takes_loot(one)]
        self.taken: dict[str, list[Item]] = defaultdict(list)
        self._no_room_for: set[tuple[int, int]] = set()
        """Sizes that need not be tried again, until a cache brings more room."""

    def take(self, items: Sequence[Item]) -> None:
        for listed in items:
            item = self._inventory.reshape(self._play.campaign, self._play.item(listed.id))
            if self._play.campaign.carrier(item.place):
                continue  # It came along in its cache.
            if item.kind == COINS:
                self._take_coins(item)
            elif not self._merge(item):
                self._stow(item)

    def _take_coins(self, heap: Item) -> None:
        """First what needs no new slot, shared evenly; then a tile at a time."""
        play, left = self._play, heap.coins
        for adventurers in (True, False):
            sharers = [play.character(one.id) for one in self.takers if one.is_adventurer == adventurers]
            for done, one in enumerate(sorted(sharers, key=self._spare_coin_room)):
                if share := min(self._spare_coin_room(one), left // (len(sharers) - done)):
                    play.put(replace(one, coins=one.coins + share))
                    self.taken[one.id].append(replace(heap, coins=share))
                    left -= share
        per_tile = self._inventory.coinage(None).per_tile
        while left and self._stow(replace(heap, id=play.new_id(), coins=min(left, per_tile))):
            left -= min(left, per_tile)
        if left:
            play.put(replace(heap, coins=left))
        else:
            play.remove(heap)

    def _spare_coin_room(self, character: Character) -> int:
        coinage = self._inventory.coinage(character)
        on_tiles = character.coins - coinage.free
        return min(-on_tiles if on_tiles < 0 else -on_tiles % coinage.per_tile, MAX_AMOUNT - character.coins)

    def _merge(self, item: Item) -> bool:
        play = self._play
        for one in self.takers:
            for onto in play.campaign.within(one.id):
                if (merged := self._inventory.merge(item, onto)) and not slots.zone_at(play, onto.place).locked:
                    play.remove(item)
                    play.put(merged)
                    self.taken[one.id].append(item)
                    return True
        return False

    def _stow(self, item: Item) -> bool:
        size, is_cache = (item.width, item.height), self._inventory.contents(item) is not None
        if size in self._no_room_for:
            return False
        if best := min(self._spots(item), key=lambda spot: spot[0], default=None):
            _, taker, place = best
            self._play.system.follow_move(self._play, item, place)
            self.taken[taker].append(slots.lay(self._play, item, place))
            if is_cache:
                self._no_room_for.clear()
        elif not (is_cache or item.coins):
            self._no_room_for.add(size)
        return best is not None

    def _spots(self, item: Item) -> Iterator[tuple[tuple[int, ...], str, Place]]:
        """Each zone with room, and what speaks against it, worst first. All else equal, the least laden carries it."""
        campaign = self._play.campaign
        for one in (campaign.character(taker.id) for taker in self.takers):
            if one.coins + item.coins > MAX_AMOUNT:
                continue
            overloaded = self._inventory.overloads(campaign, one, item)
            room = slots.free_slots(campaign, one.id, self._inventory.zones(campaign, one))
            load = sum(carried.slots for carried in campaign.items_of(one.id))
            for rank, owner, zone in self._stowage(one.id, item):
                if place := slots.snug_place(campaign, zone, owner, item):
                    laid = replace(item, place=place)
                    altered = self._inventory.reshape(campaign, laid) != laid  # as a torch is put out by a pack
                    yield (altered, overloaded, rank, -room, load), one.id, place

    def _stowage(self, who: str, item: Item) -> Iterator[tuple[int, str, Zone]]:
        """An open cache is as good as the pack, unless it would swell."""
        play, zones = self._play, slots.zones_of(self._play, who)
        for cache in play.campaign.items_of(who):
            if (inside := _open_inside(play, cache)) and not slots.why_not_inside(play, item, cache.id):
                inner = replace(item, place=Place(owner=cache.id, zone=inside.id))
                filled = play.campaign.apply([Change(play.campaign.items.get(item.id), inner)])
                if self._inventory.reshape(filled, cache) == cache:
                    yield 0, cache.id, inside
        for rank, key in enumerate(self._inventory.preferred_zones(_PLAIN_GEAR)):
            if key in zones:
                yield rank, who, zones[key]
