"""A dungeon of two rooms, for the ground to belong to."""

from crowns_desktop.engine.inventory import tiles
from crowns_desktop.model.dungeons import Dungeon, Level, Room
from crowns_desktop.model.item import GROUND, Card, Place
from crowns_desktop.model.values import replace


def dig(play):
    play.name = "dig"
    play.put(Dungeon(id="barrow", name="The Barrow"))
    play.put(Level(id="level", dungeon="barrow"))
    play.put(Room(id="hall", level="level", number=1, name="Hall"))
    play.put(Room(id="crypt", level="level", number=2, name="Crypt"))


def stand_in(play, room_id):
    """With None, the party is outside."""
    play.name = "move the party"
    play.put_all([replace(room, here=room.id == room_id) for room in play.campaign.table(Room).values()])


def lay(play, name):
    yield from tiles.add(play, Card(name=name), play.campaign.adventurers[0].id, Place())


def lying(campaign):
    return [item.name for item in campaign.items_of(None, GROUND)]


def left(campaign):
    return {item.name: item.place.zone for item in campaign.items_of(None) if item.place.is_left}
