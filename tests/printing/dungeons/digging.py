"""Small dungeons, made with the rules that a referee draws with."""

import io

from PIL import Image

from crowns_desktop.engine.dungeons import editing, parts
from crowns_desktop.model.dungeons import Box, Pin, Room
from crowns_desktop.model.values import replace


def new_level(play):
    dungeon = editing.add_dungeon(play, name="Barrow")
    return parts.levels_of(play.campaign, dungeon.id)[0].id


def room(play, level, x, y, width=3, height=3, **fields):
    return play.put(replace(editing.add_room(play, level, Box(x=x, y=y, width=width, height=height)), **fields)).id


def numbered(campaign, number):
    return next(one for one in campaign.table(Room).values() if one.number == number)


def two_rooms(play, door="door", **second):
    """1 is at (0, 0) with the party in it, and 2 at (6, 0). The passage runs along y = 1, with its door at x = 3."""
    level = new_level(play)
    first = room(play, level, 0, 0, name="Porch", seen=True, visited=True, here=True)
    editing.join(play, first, room(play, level, 6, 0, **second), door)
    return level


def pictured(play):
    """A green picture twice as wide as it is high, with the party pinned a quarter of the way across."""
    level = new_level(play)
    Image.new("RGB", (400, 200), (0, 160, 0)).save(jpeg := io.BytesIO(), "JPEG")
    editing.set_picture(play, level, jpeg.getvalue())
    play.put(replace(editing.add_room(play, level, pin=Pin(x=0.25, y=0.5)), seen=True, visited=True, here=True))
