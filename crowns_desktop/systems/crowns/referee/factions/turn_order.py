"""Where the faction turn stands: which faction is acting, and what each has done."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.referee.factions import possessions
from crowns_desktop.systems.crowns.referee.factions.records import Faction, FactionProgress, FactionTurn

_ID = "faction-turn"


def turn(campaign: Campaign) -> FactionTurn:
    return campaign.table(FactionTurn).get(_ID) or FactionTurn(id=_ID)


def in_order(campaign: Campaign) -> list[FactionProgress]:
    """In order, without those of factions deleted since the turn began."""
    factions = campaign.table(Faction)
    return list({one.faction: one for one in turn(campaign).goes if one.faction in factions}.values())


def current(campaign: Campaign) -> FactionProgress | None:
    return next((progress for progress in in_order(campaign) if not progress.done), None)


def acting(campaign: Campaign) -> tuple[Faction, FactionProgress]:
    if (progress := current(campaign)) is None:
        raise Refusal("No faction turn is under way.")
    return campaign.get(Faction, progress.faction), progress


def actions_left(campaign: Campaign, progress: FactionProgress) -> int:
    """Gaining resources gives up any that are left."""
    if progress.gathered:
        return 0
    return max(0, possessions.warbands(campaign, campaign.get(Faction, progress.faction)) - progress.acted)


def put(play: Play, progress: FactionProgress) -> None:
    now = turn(play.campaign)
    play.put(replace(now, goes=tuple(progress if one.faction == progress.faction else one for one in now.goes)))
