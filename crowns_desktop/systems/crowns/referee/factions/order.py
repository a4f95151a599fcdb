"""Where the faction turn stands: whose go it is, and what they have done with it."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.referee.factions import holdings
from crowns_desktop.systems.crowns.referee.factions.records import Faction, FactionTurn, Go

_ID = "faction-turn"


def turn(campaign: Campaign) -> FactionTurn:
    return campaign.table(FactionTurn).get(_ID) or FactionTurn(id=_ID)


def goes(campaign: Campaign) -> list[Go]:
    """In order, without those of factions deleted since the turn began."""
    return list({go.faction: go for go in turn(campaign).goes if go.faction in campaign.table(Faction)}.values())


def current(campaign: Campaign) -> Go | None:
    return next((go for go in goes(campaign) if not go.done), None)


def acting(campaign: Campaign) -> tuple[Faction, Go]:
    if (go := current(campaign)) is None:
        raise Refusal("No faction turn is under way.")
    return campaign.get(Faction, go.faction), go


def actions_left(campaign: Campaign, go: Go) -> int:
    """Gaining resources gives up any that are left."""
    return 0 if go.gathered else max(0, holdings.warbands(campaign, campaign.get(Faction, go.faction)) - go.acted)


def note(play: Play, go: Go, **changes: object) -> None:
    now = turn(play.campaign)
    play.put(
        replace(now, goes=tuple(one.with_fields(changes) if one.faction == go.faction else one for one in now.goes))
    )
