"""The Factions screen."""

from collections.abc import Sequence

from crowns_desktop.engine.actions import Offer, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.referee.faction import Faction, Go
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.factions import automatic, founding, goals, order, plates, turn
from crowns_desktop.views.pages import Group, Page, Plate


def _advice(campaign: Campaign, faction: Faction, go: Go) -> str:
    if left := order.actions_left(campaign, go):
        return f"{counted(left, 'warband')} to attack or scheme with"
    if not go.gathered:
        return "gain d3 resources"
    if faction.resources and goals.live(campaign, faction.id, False):
        return f"{counted(faction.resources, 'resource')} to spend or keep"
    return (
        "nothing more to do"
        if go.planned or len(goals.of(campaign, faction.id)) >= goals.MOST
        else "a new goal, if it wants one"
    )


def _banner(campaign: Campaign) -> Plate:
    faction, go = order.acting(campaign)
    waiting = [campaign.get(Faction, one.faction).name for one in order.goes(campaign) if not one.done][1:]
    return Plate(
        "turn",
        f"{faction.name}: {_advice(campaign, faction, go)}",
        subtitle=f"Then {', '.join(waiting)}" if waiting else "The last to act",
        art="hourglass",
        badge=f"Turn {order.turn(campaign).number}",
        offers=tuple(plates.steps(campaign, faction, go)),
        tone="gold",
    )


def page(campaign: Campaign, tab: str = "") -> Page:
    factions, running = campaign.kept(Faction), order.current(campaign)
    offers: tuple[Offer, ...] = ()
    if running:
        waiting = {go.faction: at for at, go in enumerate(order.goes(campaign)) if not go.done}
        factions.sort(key=lambda one: waiting.get(one.id, len(factions)))
        offers = (
            Offer("Play this faction for me", intent(automatic.play_on, False)),
            Offer("Play the rest for me", intent(automatic.play_on, True)),
            Offer("End the turn now", intent(turn.close), "Those still waiting lose their go"),
        )
    elif factions:
        offers = (
            Offer("Begin a faction turn", intent(turn.begin), "Step by step. Fewest assets goes first", urgent=True),
            Offer(
                "Play a turn for me", intent(automatic.play_on, True), "With sensible choices. The log tells the story"
            ),
        )
    group = Group(
        "Factions",
        tuple(plates.plate(campaign, one) for one in factions),
        empty="Three or four factions bring a region to life. Add one, and then rewrite whatever you like.",
        offers=(Offer("+ Add a faction", intent(founding.add)), Offer("+ Roll one", intent(founding.roll))),
    )
    played = order.turn(campaign).number
    subtitle = f"{counted(played, 'turn')} played" if played else "Those who make their moves while the party is away"
    return Page(
        (Group("", (_banner(campaign),), columns=1), group) if running else (group,),
        "" if running else subtitle,
        offers,
    )


def on_paper(campaign: Campaign) -> Sequence[Group]:
    found = tuple(plates.plate(campaign, one) for one in campaign.kept(Faction))
    return [Group("Factions", found)] if found else []
