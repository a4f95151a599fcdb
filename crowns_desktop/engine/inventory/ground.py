"""The ground belongs to a place.

The `ground` zone is always that of the place where the party is. What lies anywhere else is in the zone `left_at` that
place. `follow_party` exchanges them at the end of every step; a rule calls it only to read the ground after a move.
"""

from collections.abc import Sequence

from crowns_desktop.engine.inventory import slots
from crowns_desktop.engine.maps.atlas import whereabouts
from crowns_desktop.engine.play import Play, Rules
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import GROUND, Item, Place, left_at
from crowns_desktop.model.maps import DUNGEON, UNPLACED, WILDS
from crowns_desktop.model.values import replace

WAITING = "entrance"
"""Where vehicles stand while the party is in a dungeon, by whichever way it comes out."""


def place_of(campaign: Campaign, system: Rules) -> str:
    """Where the party is: the id of a room, settlement, route or site, or a word for a place that is not mapped."""
    if not campaign.is_referees:
        return UNPLACED
    around, party = system.surroundings(campaign), whereabouts(campaign)
    if party is None or around not in (UNPLACED, WILDS, DUNGEON):
        return around
    on_map = (party.route or party.site).id
    return f"{DUNGEON}:{on_map}" if around == DUNGEON else on_map


def is_underground(campaign: Campaign, place: str) -> bool:
    return place.partition(":")[0] == DUNGEON


def exists(campaign: Campaign, place: str) -> bool:
    return place in (UNPLACED, WILDS, DUNGEON, WAITING) or campaign.has_id(place.removeprefix(f"{DUNGEON}:"))


def left_in(campaign: Campaign, place: str) -> list[Item]:
    """What the party left at a place where it no longer is, without the contents of caches."""
    return campaign.items_of(None, left_at(place))


def in_words(campaign: Campaign, system: Rules, items: Sequence[Item]) -> str:
    """These tiles, and all that is in them."""
    return slots.listed(system, [one for item in items for one in (item, *campaign.within(item.id))])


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
    return exists(campaign, old) and (old != UNPLACED or new == WILDS or is_underground(campaign, new))


def _leave(play: Play, before: Campaign, old: str, new: str) -> None:
    campaign, lay = play.campaign, {item.id for item in before.items_of(None, GROUND)}
    lying = [item for item in campaign.items_of(None, GROUND) if item.id in lay]
    along = [item for item in lying if play.system.inventory.travels(campaign, item)]
    staying = [item for item in lying if item not in along]
    if along and is_underground(campaign, new):
        lay_in_row(play, along, left_at(WAITING))
        play.notify("Waiting outside", f"{in_words(campaign, play.system, along)}.", mark="open")
    if staying:
        lay_in_row(play, staying, left_at(old))
        play.notify("Left behind", f"{in_words(campaign, play.system, staying)}.", mark="open")


def lay_in_row(play: Play, items: Sequence[Item], zone: str) -> list[Item]:
    """Put tiles that nobody carries at the end of another row, in their order."""
    first = slots.end_of_row(play.campaign, None, zone).x
    laid = [replace(item, place=Place(zone=zone, x=x)) for x, item in enumerate(items, first)]
    play.put_all(laid)
    return laid
