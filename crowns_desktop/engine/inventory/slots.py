"""Where tiles fit: the geometry under every inventory rule."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import COINS, CONDITION, CONTENTS, GROUND, Card, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace

THE_GROUND = Zone(GROUND, "On the ground")


def zones_of(play: Play, owner: str | None) -> dict[str, Zone]:
    if owner is None:
        return {GROUND: THE_GROUND}
    if owner in play.campaign.items:
        inside = play.system.inventory.contents(play.item(owner))
        return {inside.id: inside} if inside else {}
    return {zone.id: zone for zone in play.system.inventory.zones(play.campaign, play.character(owner))}


def zone_at(play: Play, place: Place) -> Zone:
    if (zone := zones_of(play, place.owner).get(place.zone)) is None:
        raise Refusal("Those slots are no longer there.")
    return zone


def covered(campaign: Campaign, item: Item, place: Place) -> list[Item]:
    """The other tiles that `item` would lie on at `place`."""
    cells = item.cells(place)
    return [
        other for other in campaign.items_of(place.owner, place.zone) if other.id != item.id and cells & other.cells()
    ]


def places_in(zone: Zone, owner: str | None, item: Item) -> Iterator[Place]:
    """Every place wholly inside a grid, taken or not, the tile's present way round first."""
    for turned in dict.fromkeys((item.place.turned, item.place.turned ^ (item.width != item.height))):
        width, height = item.size(turned)
        for y in range(zone.rows - height + 1):
            for x in range(zone.columns - width + 1):
                yield Place(owner=owner, zone=zone.id, x=x, y=y, turned=turned)


def free_places(campaign: Campaign, zone: Zone, owner: str | None, item: Item) -> Iterator[Place]:
    if item.kind == CONDITION and not zone.takes_conditions:
        return
    others = [other for other in campaign.items_of(owner, zone.id) if other.id != item.id]
    if not zone.is_grid:
        if zone.capacity is None or sum(other.slots for other in (item, *others)) <= zone.capacity:
            yield Place(owner=owner, zone=zone.id, x=max((other.place.x + 1 for other in others), default=0))
        return
    taken = {cell for other in others for cell in other.cells()}
    yield from (place for place in places_in(zone, owner, item) if not item.cells(place) & taken)


def snug_place(campaign: Campaign, zone: Zone, owner: str | None, item: Item) -> Place | None:
    """The first free place of those that strand the fewest single slots, so that long tiles still fit afterwards."""
    places = list(free_places(campaign, zone, owner, item))
    if len(places) < 2:
        return next(iter(places), None)
    taken = {cell for other in campaign.items_of(owner, zone.id) if other.id != item.id for cell in other.cells()}
    free = set(product(range(zone.columns), range(zone.rows))) - taken

    def stranded(place: Place) -> int:
        left = free - item.cells(place)
        return sum(left.isdisjoint(((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))) for x, y in left)

    return min(places, key=stranded)


def room_for(play: Play, item: Item, owner: str, zone_ids: Iterable[str] | None = None) -> Place | None:
    """The first free place on a character, in the zones named or those that suit the tile."""
    zones = zones_of(play, owner)
    wanted = [zones[key] for key in zone_ids or play.system.inventory.preferred_zones(item) if key in zones]
    return next((place for zone in wanted for place in free_places(play.campaign, zone, owner, item)), None)


def end_of_row(campaign: Campaign, owner: str | None, zone: str) -> Place:
    """The next place in a zone without a grid."""
    return Place(
        owner=owner, zone=zone, x=max((item.place.x + 1 for item in campaign.items_of(owner, zone)), default=0)
    )


def ground_place(campaign: Campaign) -> Place:
    return end_of_row(campaign, None, GROUND)


def put_down(play: Play, item: Item) -> Item:
    return lay(play, item, ground_place(play.campaign))


def why_not_inside(play: Play, item: Item, cache_id: str) -> str:
    """What keeps a tile out of a sack or cache, room aside; or nothing."""
    if play.item(cache_id).place.zone == CONTENTS:
        return f"Take {title(play, play.item(cache_id))} out before filling it."
    inside = play.system.inventory.contents(item)
    if inside and (
        item.id == cache_id or play.campaign.items_of(item.id) or item.slots >= inside.columns * inside.rows
    ):
        return "Of sacks and caches, only an empty, folded sack goes inside another."
    return ""


def free_slots(campaign: Campaign, owner: str, zones: Iterable[Zone]) -> int:
    return sum(
        zone.columns * zone.rows - sum(item.slots for item in campaign.items_of(owner, zone.id))
        for zone in zones
        if zone.is_grid
    )


def new_item(play: Play, card: Card) -> Item:
    """A fresh copy of a card, not yet in the campaign."""
    return Item.from_fields({**card.front(), "id": play.new_id()})


def lay(play: Play, item: Item, place: Place) -> Item:
    """Put a tile at a place already known to be free. A coin tile takes its coins along."""
    known = play.campaign.items.get(item.id)
    if item.kind == COINS:
        _count_coins(play, known.place.owner if known else None, -known.coins if known else 0)
        _count_coins(play, place.owner, item.coins)
    return play.put(replace(item, place=place))


def stow(play: Play, item: Item, owner: str, zone_ids: Iterable[str] | None = None) -> Item:
    """Lay a tile in a character's first free place; failing that, on the ground, with a notice."""
    place = room_for(play, item, owner, zone_ids)
    if place is None:
        play.notify(f"{title(play, item)} goes to the ground", f"{play.character(owner).name} has no room for it.")
    return lay(play, item, place or ground_place(play.campaign))


def discard(play: Play, item: Item) -> None:
    """Take a tile out of the campaign, with any coins on it. What it contained is left on the ground."""
    for inner in play.campaign.items_of(item.id):
        put_down(play, inner)
        play.notify(f"{title(play, inner)} falls to the ground", f"It was in {title(play, item)}.")
    _count_coins(play, item.place.owner, -item.coins)
    play.remove(item)


def _count_coins(play: Play, owner: str | None, coins: int) -> None:
    if owner is not None and owner in play.campaign.characters and coins:
        character = play.character(owner)
        play.put(replace(character, coins=character.coins + coins))


def title(play: Play, item: Card) -> str:
    """A tile's name as players know it."""
    return play.system.inventory.appearance(item).title


def listed(system: Rules, items: Sequence[Item]) -> str:
    """Tiles in a few words, as players know them."""
    counts = Counter(system.inventory.appearance(item).title for item in items if item.kind != COINS)
    names = [f"{count} × {name}" if count > 1 else name for name, count in counts.items()]
    if coins := sum(item.coins for item in items if item.kind == COINS):
        names.append(f"{coins:,} {system.inventory.coin_name}")
    return "; ".join(names)


def refit(play: Play, item: Item) -> Place | None:
    """Where a tile that has changed size can lie: over its old corner, elsewhere in its zone, or on its owner."""
    owner, zone = item.place.owner, zones_of(play, item.place.owner).get(item.place.zone)
    if owner is None or zone is None:
        return item.place
    item = replace(item, place=replace(item.place, turned=False))
    free = list(free_places(play.campaign, zone, owner, item))
    over = (place for place in free if (item.place.x, item.place.y) in item.cells(place))
    return next(over, None) or next(iter(free), None) or room_for(play, item, owner)
