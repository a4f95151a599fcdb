"""Under a dungeon's map while it is prepared: its treasure against what the party needs, and the odds of its fights."""

from collections.abc import Sequence

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.dungeons import parts
from crowns_desktop.engine.dungeons.tabs import show
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Keeping, Room
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.referee.encounter import preparing
from crowns_desktop.systems.crowns.referee.generators import hoards
from crowns_desktop.systems.crowns.referee.stocking import stocking, totals
from crowns_desktop.views.dungeons.page import Chosen
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.pages import Figure, Figures, Group, InfoBox, Odds

_THIRDS: dict[Keeping, str] = {"lying": "Lying about", "guarded": "Guarded", "hidden": "Hidden"}


def groups(campaign: Campaign, chosen: Chosen) -> Sequence[Group]:
    dungeon = chosen.dungeon
    actions = [
        Action("Stock it", intent(stocking.stock, dungeon.id), "Add what it lacks for this party", urgent=True),
        Action("To any worth…", intent(stocking.stock_to_a_worth, dungeon.id), "Stock it with more or less treasure"),
    ]
    if chosen.room:
        actions.append(Action("A hoard here…", intent(stocking.hoard_in, chosen.room.id), "Roll one for this room"))
    treasure = Group("Treasure", (_totals(campaign, chosen),), actions=tuple(actions), columns=1)
    return (treasure,) if chosen.room or chosen.passage else (treasure, _fights(campaign, chosen))


def _totals(campaign: Campaign, chosen: Chosen) -> InfoBox:
    held, target = totals.of(campaign, chosen.dungeon.id), totals.target(campaign, chosen.dungeon)
    aim = "A locale holds a quarter of a level" if chosen.dungeon.sort == "locale" else "Enough to level everyone"
    figures = [Figure("In all", held.unfound, maximum=target or None, hint=f"{aim}. {hoards.needs(campaign)}")]
    for kept, third in totals.thirds(target).items():
        figures.append(Figure(_THIRDS[kept], held.waiting[kept], hint=f"A third is {third:,}"))
    figures.append(Figure("Found", held.found, hint="It no longer counts towards the others"))
    return InfoBox("totals", "", (Figures(tuple(figures)),))


def _fights(campaign: Campaign, chosen: Chosen) -> Group:
    waiting: dict[str | None, list[Encounter]] = {}
    for one in campaign.in_order(Encounter):
        if one.room and preparing.survivors(campaign, one.id):
            waiting.setdefault(one.room, []).append(one)
    rooms = parts.rooms_on(campaign, chosen.level.id)
    return Group("Fights", OnDemand(_fight, ((room, one) for room in rooms for one in waiting.get(room.id, ()))))


def _fight(posted: tuple[Room, Encounter]) -> InfoBox:
    room, encounter = posted
    opening = Action("Open the room", intent(show, "edit", room.id))
    return InfoBox(encounter.id, encounter.name, (Odds(encounter.id),), room.label, menu=(opening,))
