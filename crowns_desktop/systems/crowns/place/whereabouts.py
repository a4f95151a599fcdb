"""The campaign's one Journey record, and the mode that the party is in."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.place.records import Journey, Mode, Settlement
from crowns_desktop.systems.crowns.state import campaign_state

_ID = "journey"


def journey(campaign: Campaign) -> Journey:
    return next(iter(campaign.table(Journey).values()), None) or Journey(id=_ID)


def set_journey(play: Play, **changes: object) -> None:
    """A campaign gains the record only when something in it differs from the start."""
    before = journey(play.campaign)
    if (after := before.with_fields(changes)) != before:
        play.put(after)


def change(play: Play, field: str, value: object) -> None:
    """The referee's word on one field."""
    play.name = "change the journey"
    set_journey(play, **{field: value})


def mode(campaign: Campaign) -> Mode:
    """Arriving in one of the campaign's settlements ends any other mode."""
    return "settlement" if any(town.here for town in campaign.table(Settlement).values()) else journey(campaign).mode


def leave_town(play: Play) -> None:
    for town in play.campaign.in_order(Settlement):
        if town.here:
            play.name = play.name or f"leave {town.name}"
            play.put(replace(town, here=False))
            play.log(f"The party leaves {town.name}")


def is_reckless(campaign: Campaign) -> bool:
    known = journey(campaign)
    return known.reckless or known.rash_at == campaign_state(campaign).turn
