"""The ground belongs to a place.

The `ground` zone is always that of the place where the party is. What lies anywhere else is in the zone `left_at` that
place. `follow_party` exchanges them at the end of every step; a rule calls it only to read the ground after a move.
"""

from collections.abc import Sequence
from textwrap import shorten

from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.maps.atlas import ends_of, known_settlement, name_of, whereabouts
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon, Level, Room
from crowns_desktop.model.folding import alphabetical
from crowns_desktop.model.item import GROUND, LEFT, Item, Place, left_at
from crowns_desktop.model.maps import DUNGEON, UNPLACED, WILDS, Route, Site, Town
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace

WAITING = "entrance"
"""Where vehicles stand while the party is in a dungeon, by whichever way it comes out."""
_UNMAPPED = {UNPLACED: "Back in safety", WILDS: "The wilds", DUNGEON: "The dungeon", WAITING: "Outside the dungeon"}
_BENEATH = f"{DUNGEON}:"
"""Before the id of a site or route, an unmapped dungeon there."""
_GONE = "A place that is gone"
_LONGEST_LIST = 240


def place_of(campaign: Campaign, system: Rules) -> str:
    """Where the party is: the id of a settlement, room, route or site, or a word for a place that is not mapped."""
    if not campaign.is_referees:
        return UNPLACED
    if (around := system.surroundings(campaign)) not in _UNMAPPED:
        return around
    if room := next((one for one in campaign.table(Room).values() if one.here), None):
        return room.id
    if (party := whereabouts(campaign)) is None:
        return around
    return f"{_BENEATH if around == DUNGEON else ''}{(party.route or party.site).id}"


def name_of_place(campaign: Campaign, place: str) -> str:
    """For the referee. A merge may ask of a campaign that has a room but not yet its dungeon."""
    try:
        return _name_of_place(campaign, place)
    except Refusal:
        return _GONE


def _name_of_place(campaign: Campaign, place: str) -> str:
    match record := campaign.find(place.removeprefix(_BENEATH)):
        case Room():
            name = f"{campaign.get(Dungeon, campaign.get(Level, record.level).dungeon).name}, {record.label}"
        case Town():
            name = record.name
        case Route():
            name = f"The way from {ends_of(campaign, record)}"
        case Site():
            name = name_of(campaign, record)
            if known_settlement(campaign, record) and place == record.id:
                name = f"Outside {name}"
        case _:
            return _UNMAPPED.get(place, _GONE)
    return f"{name}, underground" if place.startswith(_BENEATH) else name


def is_underground(campaign: Campaign, place: str) -> bool:
    return place == DUNGEON or place.startswith(_BENEATH) or place in campaign.table(Room)


def places_with_tiles(campaign: Campaign) -> list[str]:
    """All but where the party is, by name. A player's campaign knows of none."""
    zones = campaign.uncarried_zones() if campaign.is_referees else ()
    places = [zone.removeprefix(LEFT) for zone in zones if zone.startswith(LEFT)]
    return sorted(places, key=lambda place: (alphabetical(name_of_place(campaign, place)), place))


def left_in(campaign: Campaign, place: str) -> list[Item]:
    """What the party left at a place where it no longer is, without the contents of caches."""
    return campaign.items_of(None, left_at(place))


def in_words(campaign: Campaign, system: Rules, items: Sequence[Item]) -> str:
    """These tiles, and what is in those that are open."""
    in_sight = []
    for item in items:
        inside = system.inventory.contents(item)
        in_sight += [item, *(campaign.items_of(item.id) if inside and not inside.locked else ())]
    return shorten(slots.listed(system, in_sight), _LONGEST_LIST, placeholder=" and more")


def follow_party(play: Play) -> None:
    """Put aside what lay where the party was, and lay out what lies where it is. What fell on the way is with it."""
    before, campaign = play.last_placed, play.campaign
    if campaign.is_referees:
        old, new = place_of(before, play.system), place_of(campaign, play.system)
        if old != new and before.is_referees and _is_a_journey(campaign, old, new):
            _leave(play, before, old, new)
        if not is_underground(campaign, new):
            lay_in_row(play, left_in(play.campaign, WAITING), GROUND)
        if found := lay_in_row(play, left_in(play.campaign, new), GROUND):
            play.notices.append(f"Left here before: {in_words(play.campaign, play.system, found)}.")
    play.last_placed = play.campaign


def _is_a_journey(campaign: Campaign, old: str, new: str) -> bool:
    """The party has not moved if its place has been deleted, or if it had none and has been given one."""
    exists = old in _UNMAPPED or campaign.has_id(old.removeprefix(_BENEATH))
    return exists and (old != UNPLACED or new == WILDS or is_underground(campaign, new))


def _leave(play: Play, before: Campaign, old: str, new: str) -> None:
    campaign, lay = play.campaign, _on_the_ground(before)
    lying = [item for item in campaign.items_of(None, GROUND) if item.id in lay]
    along = [item for item in lying if play.system.inventory.travels(campaign, item)]
    staying = [item for item in lying if item not in along]
    if along and is_underground(campaign, new):
        lay_in_row(play, along, left_at(WAITING))
        play.notify("Waiting outside", f"{in_words(campaign, play.system, along)}.", mark="open")
    if staying:
        lay_in_row(play, staying, left_at(old))
        play.notify("Left behind", f"{in_words(campaign, play.system, staying)}.", mark="open")


def keep_apart(play: Play, other: Campaign) -> None:
    """What this step has brought from the ground of another time or file stays where that one's party was."""
    campaign, system = play.campaign, play.system
    there, here = place_of(other, system), place_of(campaign, system)
    if campaign.is_referees and other.is_referees and there != here and _is_a_journey(campaign, there, here):
        brought = _on_the_ground(other) - _on_the_ground(play.last_placed)
        lying = (item for item in campaign.items_of(None, GROUND) if item.id in brought)
        lay_in_row(play, [item for item in lying if not system.inventory.travels(campaign, item)], left_at(there))


def _on_the_ground(campaign: Campaign) -> set[str]:
    return {item.id for item in campaign.items_of(None, GROUND)}


def lay_in_row(play: Play, items: Sequence[Item], zone: str) -> list[Item]:
    """Put tiles that nobody carries at the end of another row, in their order."""
    first = slots.end_of_row(play.campaign, None, zone).x
    laid = [replace(item, place=Place(zone=zone, x=x)) for x, item in enumerate(items, first)]
    play.put_all(laid)
    return laid
