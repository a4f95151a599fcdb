"""The room that the party is in, and what is around it."""

from crowns_desktop.engine.dungeons import parts, tabs
from crowns_desktop.engine.inventory import ground
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Obstacle, Passage, Room
from crowns_desktop.model.values import replace


def party_room(campaign: Campaign) -> Room | None:
    """A player's campaign has none."""
    return parts.party_room(campaign) if campaign.is_referees else None


def along(campaign: Campaign, way: Passage, coming_from: str | None) -> list[Obstacle]:
    """A passage's doors and traps, in the order in which they are met from that room, or from outside."""
    met = parts.obstacles_along(campaign, way)
    return met if coming_from == way.start else met[::-1]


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
    tabs.show(play, "play", room_id)
    room = play.put(replace(play.campaign.get(Room, room_id), here=True, seen=True, visited=True))
    ground.follow_party(play)
    return room


def come_back(play: Play) -> None:
    """After a fight in a room, the dungeon comes to the front again."""
    if room := party_room(play.campaign):
        tabs.show(play, "play", room.id)
