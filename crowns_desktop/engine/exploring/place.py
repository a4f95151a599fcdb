"""The room that the party is in, and what is around it."""

from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon, Hoard, Level, Obstacle, Passage, Room
from crowns_desktop.model.values import replace

SCREEN = "dungeon"


def party_room(campaign: Campaign) -> Room | None:
    """A player's campaign has none."""
    return next((room for room in campaign.table(Room).values() if room.here), None) if campaign.is_referees else None


def dungeon_of(campaign: Campaign, room: Room) -> Dungeon:
    return campaign.get(Dungeon, campaign.get(Level, room.level).dungeon)


def rooms_of(campaign: Campaign, dungeon_id: str) -> list[Room]:
    """By number, and then those that have none."""
    levels = {level.id for level in campaign.table(Level).values() if level.dungeon == dungeon_id}
    rooms = (room for room in campaign.in_order(Room) if room.level in levels)
    return sorted(rooms, key=lambda room: (not room.number, room.number))


def ways_from(campaign: Campaign, room_id: str) -> list[Passage]:
    return [way for way in campaign.in_order(Passage) if way.touches(room_id)]


def ways_in(campaign: Campaign, dungeon_id: str) -> list[Passage]:
    rooms = {room.id for room in rooms_of(campaign, dungeon_id)}
    return [way for way in campaign.in_order(Passage) if way.outside and way.start in rooms]


def along(campaign: Campaign, way: Passage, coming_from: str | None) -> list[Obstacle]:
    """A passage's doors and traps, in the order in which they are met from that room, or from outside."""
    met = [one for one in campaign.in_order(Obstacle) if one.passage == way.id]
    met.sort(key=lambda one: way.squares.index(one.square) if one.square in way.squares else 0)
    return met if coming_from == way.start else met[::-1]


def obstacles_in(campaign: Campaign, room_id: str) -> list[Obstacle]:
    return [one for one in campaign.in_order(Obstacle) if one.room == room_id and not one.passage]


def hoards_in(campaign: Campaign, room_id: str) -> list[Hoard]:
    return [hoard for hoard in campaign.in_order(Hoard) if hoard.room == room_id]


def is_fast(obstacle: Obstacle) -> bool:
    """It takes more than a hand on the latch."""
    held = obstacle.secret or obstacle.locked or obstacle.stuck or obstacle.nailed or obstacle.barricaded
    return obstacle.blocks and (held or obstacle.sort != "door")


def is_armed(obstacle: Obstacle) -> bool:
    return obstacle.sort == "trap" and not obstacle.cleared


def step_out(play: Play) -> None:
    """The party is in no room."""
    if room := party_room(play.campaign):
        play.put(replace(room, here=False))


def step_into(play: Play, room_id: str) -> Room:
    step_out(play)
    return play.put(replace(play.campaign.get(Room, room_id), here=True, seen=True, visited=True))


def come_back(play: Play) -> None:
    """After a fight in a room, the dungeon comes to the front again."""
    if party_room(play.campaign):
        play.screen = (SCREEN, "")
