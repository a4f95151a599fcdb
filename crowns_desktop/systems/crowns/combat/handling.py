"""What it costs in a fight to reach into a pack, pick a tile up or pass it on."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONTENTS, Item, Place
from crowns_desktop.systems.crowns.character import roles
from crowns_desktop.systems.crowns.character.feats import rank
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.combat.fight import MAIN, QUICK
from crowns_desktop.systems.crowns.combat.turn_actions import TurnAction
from crowns_desktop.systems.crowns.terms import PACK


def _depth(campaign: Campaign, place: Place) -> int:
    """What it costs to reach in there."""
    if place.zone == CONTENTS and place.owner:
        return QUICK if campaign.item(place.owner).entry == "open-cache" else MAIN
    return MAIN if place.zone == PACK else 0


def fetch(play: Play, who: str, cost: int = MAIN) -> None:
    """One main action moves any number of tiles in and out of the pack. A Scavenger's first of a round is free."""
    if not cost or not fight.under_way(play.campaign):
        return
    character = play.character(who)
    if cost == MAIN and fight.turn_of(fight.at_hand(play), who).did[-1:] == (TurnAction.RUMMAGE,):
        return
    if rank(character, "scavenger") and not fight.has_had(play.campaign, who, "scavenging"):
        fight.set_had(play, who, "scavenging")
        play.tell(f"{character.name} needs no action for that", "Scavenger, once a round.")
    elif cost == MAIN:
        play.notify(f"{character.name} rummages", "That is a main action.", mark="open")
        fight.spend(play, who, TurnAction.RUMMAGE)
    else:
        fight.spend(play, who, TurnAction.PICK_UP, QUICK)


def reach_for(play: Play, who: str, item: Item) -> None:
    fetch(play, who, _depth(play.campaign, item.place))


def use(play: Play, who: str, item: Item, action: TurnAction) -> None:
    """A quick action with a tile, and whatever it takes to get it out."""
    if fight.under_way(play.campaign):
        reach_for(play, who, item)
        fight.spend(play, who, action, QUICK)


def follow_move(play: Play, item: Item, place: Place) -> None:
    """`item` is as it lay before. Its carrier pays, or else its taker. Letting go of it, or wearing it, is free."""
    campaign, origin = play.campaign, item.place
    if not fight.under_way(campaign) or (origin.owner, origin.zone) == (place.owner, place.zone):
        return
    able = {one.id for one in roles.people(campaign)}
    giver, taker = (one.id if (one := campaign.carrier(at)) and one.id in able else "" for at in (origin, place))
    if giver and taker and giver != taker:
        fetch(play, giver, _depth(campaign, origin))
        fight.spend(play, giver, TurnAction.PASS, QUICK)
    elif giver or taker:
        fetch(play, giver or taker, max(_depth(campaign, origin), _depth(campaign, place), 0 if giver else QUICK))
