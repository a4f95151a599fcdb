"""Putting a merge's records into the campaign, each with an owner and a place."""

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.merge import placing
from crowns_desktop.exchange.merge.merge_records import Merged, is_purse_tile
from crowns_desktop.exchange.report import ReportLine
from crowns_desktop.exchange.versions import State
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import CONDITION, Item, Place
from crowns_desktop.model.values import Record, replace


def put(play: Play, merged: Merged, base: State, theirs: State, keep_absent: bool) -> list[ReportLine]:
    """Gives a line on what found no room.

    Who is absent is this table's own affair, unless a whole campaign brings someone new.
    """
    before, coming = play.campaign, [record for record in merged.records.values() if record]
    end = max((one.position + 1 for one in before.characters.values()), default=0)
    newcomers = [one for one in coming if isinstance(one, Character) and one.id not in before.characters]
    play.put_all(coming)
    play.put_all(replace(one, position=end + at, absent=one.absent and keep_absent) for at, one in enumerate(newcomers))
    for key, record in merged.records.items():
        if record is None and (gone := before.find(key)):
            _remove(play, gone)
    moved = _out_of_circles(play, [one for one in coming if isinstance(one, Item) and _needs_room(before, one)])
    orphans = _orphans(play, [key for key, record in merged.records.items() if record is None])
    purses = _lift_purses(play, {tile.place.owner for tile in moved}, _purses(base), _purses(theirs))
    arrived = dict.fromkeys(tile.id for tile in (*moved, *orphans) if tile.id in play.campaign.items)
    fallen = placing.find_room(play, [play.item(key) for key in arrived])
    gained = {
        tile.id for tile in moved if (was := before.items.get(tile.id)) is None or was.place.owner != tile.place.owner
    }
    touched = {*merged.records, *(tile.place.owner for tile in moved)}
    for owner in filter(touched.__contains__, play.campaign.characters):
        fallen += placing.make_room_for_coins(play, play.character(owner), gained)
    for tile in purses:
        zone = slots.zones_of(play, tile.place.owner).get(tile.place.zone)
        if zone and not play.campaign.has_id(tile.id) and not slots.covered(play.campaign, tile, tile.place):
            play.put(tile)
    record_edits.release(play)
    return fallen


def _remove(play: Play, record: Record) -> None:
    if isinstance(record, Character):
        for follower in play.campaign.followers_of(record.id):
            _remove(play, follower)
    if play.campaign.has_id(record.id):
        play.remove(record)


def _needs_room(before: Campaign, tile: Item) -> bool:
    was = before.items.get(tile.id)
    return was is None or (was.place, was.cells()) != (tile.place, tile.cells())


def _out_of_circles(play: Play, tiles: list[Item]) -> list[Item]:
    """Each side may have put a sack into the other."""
    for tile in tiles:
        sack = play.campaign.items.get(play.item(tile.id).place.owner or "") if tile.id in play.campaign.items else None
        if sack and sack.place.owner == tile.id:
            play.put(replace(tile, place=Place()))
    return tiles


def _orphans(play: Play, removed: list[str]) -> list[Item]:
    """Gear whose owner is gone lies on the ground. A condition or a purse goes with its bearer."""
    gone = {*removed, *(one.record.id for one in play.changes() if one.after is None)}
    dropped = []
    for tile in (tile for owner in sorted(gone) for tile in play.campaign.items_of(owner)):
        if tile.kind == CONDITION or is_purse_tile(tile):
            play.remove(tile)
        else:
            dropped.append(play.put(replace(tile, place=Place())))
    return dropped


def _purses(state: State) -> dict[str | None, dict[str, Item]]:
    found: dict[str | None, dict[str, Item]] = {}
    for key, tile in state.items():
        if isinstance(tile, Item) and is_purse_tile(tile):
            found.setdefault(tile.place.owner, {})[key] = tile
    return found


def _lift_purses(
    play: Play,
    rearranged: set[str | None],
    base: dict[str | None, dict[str, Item]],
    theirs: dict[str | None, dict[str, Item]],
) -> list[Item]:
    """Coin tiles make way for gear. Gives those to lay again where there is room; `settle` makes up the rest."""
    changed = {change.record.id for change in play.changes()} | rearranged
    again: list[Item] = []
    for owner in filter(changed.__contains__, play.campaign.characters):
        ours = [tile for tile in play.campaign.items_of(owner) if is_purse_tile(tile)]
        for tile in ours:
            play.remove(tile)
        again += ours if theirs.get(owner) == base.get(owner) else theirs.get(owner, {}).values()
    return again
