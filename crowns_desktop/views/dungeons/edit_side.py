"""The Dungeon screen while a dungeon is being prepared."""

from collections.abc import Iterator
from textwrap import shorten

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.dungeons import parts, preparing, rolling
from crowns_desktop.engine.dungeons.tabs import show
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Room
from crowns_desktop.model.words import counted
from crowns_desktop.views.dungeons import room_key, whole_dungeon
from crowns_desktop.views.dungeons.page import Chosen, DungeonPage, Way, has_map, is_mapped
from crowns_desktop.views.dungeons.preparation import Preparation
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.pages import Group, InfoBox, Line

_GLIMPSE = 70
WAYS = (
    Way("Draw it", "Drag out rooms on a grid.", "scroll-and-quill", preparing.begin_drawing),
    Way("Roll it", "Pick a size and a theme.", "dice", rolling.ask),
    Way("Only a key", "Rooms in words, with no map.", "key", preparing.begin_key),
)
"""The window adds those that open a file."""


def invitation() -> DungeonPage:
    return DungeonPage((), "There is no dungeon yet. Here are five ways to one.")


def page(game: Preparation, campaign: Campaign, chosen: Chosen) -> DungeonPage:
    if chosen.room:
        beside = room_key.of_room(game, campaign, chosen, chosen.room)
    elif chosen.passage:
        beside = room_key.of_passage(game, campaign, chosen, chosen.passage)
    else:
        beside = whole_dungeon.groups(game, campaign, chosen)
    rooms = parts.rooms_on(campaign, chosen.level.id)
    actions: tuple[Action, ...] = ()
    if chosen.level.picture:
        advice = "Double-click to pin a room. Drag a pin to move it, or onto another to join them."
    elif not has_map(chosen.level, rooms):
        advice = f"A key of {counted(len(rooms), 'room')}, with no map."
        actions = (Action("+ Room", intent(preparing.add_room, chosen.level.id)),)
    elif len(rooms) < 2:
        advice = "Drag across the grid to draw a room."
    elif chosen.passage:
        advice = "Click a door to change its kind, or the passage to give it one."
    else:
        advice = "Drag a room to move it, onto another to join them, or by a wall to resize it."
    if chosen.room or chosen.passage:
        hint = "Its story, site, wandering table and adventure"
        actions += (Action(f"The whole {chosen.dungeon.sort}", intent(show, "edit", chosen.level.id), hint),)
    stock = game.stocking(campaign, chosen)
    under = (*stock[:1], *_unmapped(chosen, rooms), *stock[1:])
    return DungeonPage(under, advice, actions, beside=beside)


def _unmapped(chosen: Chosen, rooms: list[Room]) -> Iterator[Group]:
    """Those that cannot be clicked on the map."""

    def box(room: Room) -> InfoBox:
        edit = Action("Edit", intent(show, "edit", room.id))
        line = Line(room.label, shorten(room.aloud, _GLIMPSE, placeholder="…"), actions=(edit,))
        return InfoBox(f"key {room.id}", "", (line,), tone="gold" if room == chosen.room else "ink")

    yield Group("The key", OnDemand(box, [room for room in rooms if not is_mapped(chosen.level, room)]), columns=1)
