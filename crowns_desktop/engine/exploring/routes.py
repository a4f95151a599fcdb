"""How far one room is from the next, and the best way between two. Distances are in small rooms."""

import heapq
from collections import defaultdict
from itertools import count

from crowns_desktop.engine.dungeons import parts
from crowns_desktop.engine.exploring import place
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon, Obstacle, Passage, Room, Size

STEPS_A_TURN = 3
_FEET_A_STEP = 40
"""A turn's move is three small rooms or 120 ft."""
_STEPS: dict[Size, int] = {"small": 1, "medium": 2, "large": 3, "huge": 5}
_UNKNOWN, _SHUT = 1_000, 500
"""What a route is charged for a room that the party has not been in, and for a door that will stop it."""


def steps(dungeon: Dungeon, way: Passage | None, room: Room | None) -> int:
    """Along a passage and into a room. A corridor counts only by its length."""
    feet = (len(way.squares) * dungeon.feet or way.feet) if way else 0
    if room and room.corridor:
        feet += max(room.box.width, room.box.height) * dungeon.feet if room.box else 0
    return feet // _FEET_A_STEP + (_STEPS[room.size] if room and not room.corridor else 0)


def between(campaign: Campaign, start: Room, end: Room) -> list[Passage] | None:
    """Through known rooms if it can be, then by open doors, and never by a secret door that has not been found."""
    dungeon = parts.dungeon_of(campaign, start)
    fast = [one for one in campaign.table(Obstacle).values() if place.is_fast(one)]
    shut, secret = {one.passage for one in fast}, {one.passage for one in fast if one.secret}
    onward: dict[str, list[tuple[Passage, str]]] = defaultdict(list)
    for way in campaign.in_order(Passage):
        if way.end and way.id not in secret:
            onward[way.start].append((way, way.end))
            onward[way.end].append((way, way.start))
    order, done = count(), set()
    queue: list[tuple[int, int, str, list[Passage]]] = [(0, next(order), start.id, [])]
    while queue:
        cost, _, at, route = heapq.heappop(queue)
        if at == end.id:
            return route
        if at not in done:
            done.add(at)
            for way, beyond in onward[at]:
                room = campaign.get(Room, beyond)
                dread = (0 if room.visited or room.corridor else _UNKNOWN) + (_SHUT if way.id in shut else 0)
                heapq.heappush(queue, (cost + steps(dungeon, way, room) + dread, next(order), beyond, [*route, way]))
    return None
