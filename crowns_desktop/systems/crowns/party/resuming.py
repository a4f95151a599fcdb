"""Carrying on with what an encounter cut short."""

from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.place.whereabouts import journey, set_journey
from crowns_desktop.systems.crowns.referee.settlements import passage
from crowns_desktop.systems.crowns.state import campaign_state, set_campaign_state, standing
from crowns_desktop.systems.crowns.time import clock, long_rest, rests
from crowns_desktop.systems.crowns.vocabulary import durations


def turns_left(campaign: Campaign) -> int:
    """Until the time at which it would have ended. Whatever is done meanwhile shortens only a wait."""
    if not campaign.is_referees:
        return 0
    until_then, unfinished = (
        max(0, journey(campaign).cut_short - campaign_state(campaign).turn),
        campaign_state(campaign).unfinished,
    )
    return unfinished.left if unfinished and until_then else until_then


def carry_on(play: Play) -> Asking[None]:
    """Let the remainder of an interrupted sleep, long rest, passage or wait pass."""
    left, unfinished = turns_left(play.campaign), campaign_state(play.campaign).unfinished
    if not left:
        raise Refusal("Nothing was left unfinished.")
    set_journey(play, cut_short=0)
    set_campaign_state(play, unfinished=None)
    if unfinished is None:
        yield from clock.wait(play, min(left, clock.LONGEST_WAIT))
        return
    play.log(f"The {unfinished.label} goes on", f"{durations.hours(left)} to go.")
    resters = [one for one in standing(play.campaign) if one.id in unfinished.who]
    if unfinished.what == "passage":
        yield from passage.ride(play, left)
    elif unfinished.what == "sleep":
        yield from rests.slumber(play, resters, left, outside=True)
    else:
        yield from long_rest.long_rest(play, resters, left)
    play.name = f"carry on with the {unfinished.label}"
