"""The Factions screen."""

from collections.abc import Sequence

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.words import counted
from crowns_desktop.systems.crowns.referee.factions import automatic, founding, goals, turn, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import Faction, FactionProgress
from crowns_desktop.systems.crowns.views.factions import faction_boxes
from crowns_desktop.views.pages import Group, InfoBox, Page


def _advice(campaign: Campaign, faction: Faction, progress: FactionProgress) -> str:
    if left := turn_order.actions_left(campaign, progress):
        return f"{counted(left, 'warband')} to attack or scheme with"
    if not progress.gathered:
        return "gain d3 resources"
    if faction.resources and goals.live(campaign, faction.id, False):
        return f"{counted(faction.resources, 'resource')} to spend or keep"
    return (
        "nothing more to do"
        if progress.planned or len(goals.of(campaign, faction.id)) >= goals.MOST
        else "a new goal, if it wants one"
    )


def _banner(campaign: Campaign) -> InfoBox:
    faction, progress = turn_order.acting(campaign)
    waiting = [campaign.get(Faction, one.faction).name for one in turn_order.in_order(campaign) if not one.done][1:]
    return InfoBox(
        "turn",
        f"{faction.name}: {_advice(campaign, faction, progress)}",
        subtitle=f"Then {', '.join(waiting)}" if waiting else "The last to act",
        art="hourglass",
        badge=f"Turn {turn_order.turn(campaign).number}",
        actions=tuple(faction_boxes.steps(campaign, faction, progress)),
        tone="gold",
    )


def page(campaign: Campaign, tab: str = "") -> Page:
    factions, running = campaign.in_order(Faction), turn_order.current(campaign)
    actions: tuple[Action, ...] = ()
    if running:
        waiting = {
            progress.faction: at for at, progress in enumerate(turn_order.in_order(campaign)) if not progress.done
        }
        factions.sort(key=lambda one: waiting.get(one.id, len(factions)))
        actions = (
            Action("Play this faction for me", intent(automatic.play_on, False)),
            Action("Play the rest for me", intent(automatic.play_on, True)),
            Action("End the turn now", intent(turn.close), "Those still waiting lose their go"),
        )
    elif factions:
        actions = (
            Action("Begin a faction turn", intent(turn.begin), "Step by step. Fewest assets goes first", urgent=True),
            Action(
                "Play a turn for me", intent(automatic.play_on, True), "With sensible choices. The log tells the story"
            ),
        )
    group = Group(
        "Factions",
        tuple(faction_boxes.box(campaign, one) for one in factions),
        empty="Three or four factions bring a region to life. Add one, and then rewrite whatever you like.",
        actions=(Action("+ Add a faction", intent(founding.add)), Action("+ Roll one", intent(founding.roll))),
    )
    played = turn_order.turn(campaign).number
    subtitle = f"{counted(played, 'turn')} played" if played else "Those who make their moves while the party is away"
    return Page(
        (Group("", (_banner(campaign),), columns=1), group) if running else (group,),
        "" if running else subtitle,
        actions,
    )


def on_paper(campaign: Campaign) -> Sequence[Group]:
    found = tuple(faction_boxes.box(campaign, one) for one in campaign.in_order(Faction))
    return [Group("Factions", found)] if found else []
