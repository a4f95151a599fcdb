"""Maps for tests: dropped from a seed, or a small one made by hand."""

from itertools import combinations

from crowns_desktop.engine.maps.atlas import name_of, point_of, world_of
from crowns_desktop.engine.maps.editing import routes_from
from crowns_desktop.engine.maps.geometry import cross, distance_to
from crowns_desktop.model.maps import Route, Site, World
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.referee.world import drop
from crowns_desktop.systems.crowns.referee.world.tables import describe_complex, route_kind, tables
from tests.helpers import Game

SMALL = (
    Settlement(id="harton", name="Harton", size=1, here=True),
    Settlement(id="underhill", name="Underhill", position=1),
    Site(id="town", name="Abandoned village", x=10, y=10, settlement="harton"),
    Site(id="lake", name="Large lake", art="map-lake", x=24, y=10, dice=(4,), position=1),
    Site(id="maze", name="Owl Maze", x=24, y=22, dice=(6, 8), settlement="underhill", concealed=True, position=2),
    Route(id="cart", name="Cart path", way="road", start="town", end="lake", miles=14),
    Route(id="path", name="Overgrown path", start="maze", end="lake", miles=12, hidden=True, position=1),
    World(id="world", site="town"),
)
"""Harton, where the party is; a road east to a lake; a hidden path south to a complex that conceals Underhill."""


def lay_small(play):
    play.name = "set up"
    play.put_all(SMALL)


def change(game, kind, key, **fields):
    game.put(game.campaign.get(kind, key).with_fields(fields))


def dropped(seed, dice=14):
    game = Game()
    game.do(drop.drop, dice, seed)
    return game


def check_promises(campaign, dice):
    sites, routes, world = campaign.in_order(Site), campaign.in_order(Route), world_of(campaign)
    at = {site.id: point_of(site) for site in sites}
    fallen = [die for site in sites for die in site.dice]
    assert len(fallen) == dice and set(fallen) == {4, 6, 8, 10, 12, 20, 100}
    assert len({name_of(campaign, site) for site in sites}) == len(sites)
    settled = [site for site in sites if site.settlement]
    assert 2 <= len(settled) <= 5 and {site.settlement for site in settled} == set(campaign.table(Settlement))
    for site in sites:
        assert 0 < site.x < world.width and 0 < site.y < world.height
        assert site.concealed == (site in settled and len(site.dice) > 1)
        assert site.dice or site in settled
        if len(site.dice) > 1:
            assert site.about == describe_complex(site.dice)
        elif site.dice:
            (die,) = site.dice
            faces = range(10, 101, 10) if die == 100 else range(1, die + 1)
            assert site.about in [tables().landmarks[face].name for face in faces]
    for site in settled:
        nearest = sorted(at, key=lambda key: abs(at[key] - at[site.id]))[1:7]
        neighbours = [route.beyond(site.id) for route in routes_from(campaign, site.id)]
        assert 2 <= len(neighbours) <= 4 and len(set(neighbours) & set(nearest)) >= 2

    lines = [(at[route.start], at[route.end]) for route in routes]
    assert len(set(map(frozenset, lines))) == len(lines)
    assert not any(cross(one, other) for one, other in combinations(lines, 2))
    assert all(distance_to(point, line) >= 3 for line in lines for point in at.values() if point not in line)
    assert min(route.miles for route in routes) == 6
    for route, (start, end) in zip(routes, lines, strict=True):
        ends = (campaign.get(Site, key) for key in (route.start, route.end))
        kind = route_kind(*((site.dice, bool(site.settlement)) for site in ends))
        assert (route.name, route.way, route.miles) == (kind.name, kind.way, round(abs(end - start)))
    reached = {sites[0].id}
    for _ in sites:
        reached |= {route.beyond(key) for key in reached for route in routes if route.touches(key)}
    assert reached == set(at)
