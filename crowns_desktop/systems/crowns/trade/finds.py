"""Following found crowns from the ground to a settlement, so that only those brought home give xp, and once.

Crowns lie in holders: a character's purse with its tiles, or a coin tile on the ground or in a cache.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.character import Character
from crowns_desktop.model.item import COINS, CONTENTS, Item
from crowns_desktop.model.values import MAX_AMOUNT, Record
from crowns_desktop.systems.crowns.state import campaign_state, character_state, set_campaign_state


@dataclass
class Finds:
    """Crowns that have yet to give their xp."""

    held: dict[str, int]
    """By holder."""
    home: int
    """Those that have reached a settlement, whatever became of them there."""

    def among(self, holders: Iterable[Record]) -> int:
        return sum(self.held.get(holder.id, 0) for holder in holders)


def _coins_in(record: Record | None) -> int:
    if isinstance(record, Item):
        loose = record.place.owner is None or record.place.zone == CONTENTS
        return record.coins if record.kind == COINS and loose else 0
    return record.coins if isinstance(record, Character) else 0


def of(campaign: Campaign) -> Finds:
    known = campaign_state(campaign)
    if known.found_in is None:
        return _place(campaign, known.found_coins)
    held = {
        key: min(found, _coins_in(campaign.characters.get(key) or campaign.items.get(key)))
        for key, found in known.found_in.items()
    }
    return Finds(held, max(0, known.found_coins - sum(known.found_in.values())))


def _place(campaign: Campaign, total: int) -> Finds:
    """A file may give only the total. It is looked for on the ground, in caches, in purses, and then in savings."""
    held: dict[str, int] = {}
    if not total:
        return Finds(held, 0)
    tiles = sorted(campaign.items.values(), key=lambda item: (campaign.carrier(item.place) is not None, item.id))
    for holder in (*tiles, *campaign.party_and_absent()):
        held[holder.id] = min(total, _coins_in(holder))
        total -= held[holder.id]
    return Finds(
        held,
        min(
            total,
            campaign_state(campaign).fund + sum(character_state(one).banked for one in campaign.party_and_absent()),
        ),
    )


def keep(play: Play, finds: Finds) -> None:
    held = {key: found for key, found in finds.held.items() if found}
    total = min(MAX_AMOUNT, finds.home + sum(held.values()))
    set_campaign_state(play, found_coins=total, found_in=held if total else None)


def add(play: Play, coins: int, holder: str | None = None) -> None:
    """A new find in its holder; or with none, one that is home already."""
    finds = of(play.campaign)
    if holder:
        finds.held[holder] = coins
    else:
        finds.home += coins
    keep(play, finds)


def reach_home(play: Play, holders: Iterable[Record]) -> None:
    """What these hold is in a settlement, so spending or banking it no longer loses its xp."""
    finds = of(play.campaign)
    if arrived := sum(finds.held.pop(holder.id, 0) for holder in holders):
        finds.home += arrived
        keep(play, finds)


def follow(play: Play) -> None:
    """After a step, found crowns are the first to have left a holder. They are in those that gained, or are gone."""
    if not campaign_state(play.campaign).found_coins:
        return
    changes = play.changes()
    moved = [change for change in changes if _coins_in(change.before) != _coins_in(change.after)]
    if not moved:
        return
    before = play.campaign.apply(change.reversed() for change in changes)
    was, now = campaign_state(before), campaign_state(play.campaign)
    if (was.found_coins, was.found_in) != (now.found_coins, now.found_in):
        return  # The step has said where they are.
    finds, gains, loose = of(before), {}, 0
    for change in moved:
        key, had, has = change.record.id, _coins_in(change.before), _coins_in(change.after)
        found = finds.held.get(key, 0)
        if has < had:
            finds.held[key] = max(0, found - (had - has))
            loose += found - finds.held[key]
        elif isinstance(change.before, Item) and 0 < had == found:
            finds.held[key] = has  # The referee has corrected the size of a find.
        else:
            gains[key] = has - had
    for key, gain in gains.items():
        finds.held[key] = finds.held.get(key, 0) + min(gain, loose)
        loose -= min(gain, loose)
    keep(play, finds)
