"""The Dungeon screen while a dungeon is being prepared."""

from crowns_desktop.engine.record_edits import deleting, editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.views.dungeons.page import Chosen, DungeonPage
from crowns_desktop.views.pages import Group, InfoBox, Paragraph


def invitation() -> DungeonPage:
    return DungeonPage((Group("", (InfoBox("", "No dungeon yet"),)),), "Every adventure ends underground.")


def page(campaign: Campaign, chosen: Chosen) -> DungeonPage:
    dungeon, room = chosen.dungeon, chosen.room
    story = Paragraph(dungeon.notes, editing(dungeon, "notes"), "Its story")
    box = InfoBox(dungeon.id, dungeon.name, (story,), rename=editing(dungeon, "name"), menu=(deleting(dungeon),))
    if room:
        aloud = Paragraph(room.aloud, editing(room, "aloud"), "Words to read aloud")
        box = InfoBox(room.id, room.name, (aloud,), rename=editing(room, "name"))
    return DungeonPage((), beside=(Group("", (box,), columns=1),))
