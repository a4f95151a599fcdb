"""Changing the map by hand."""

import re

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.maps.atlas import EDGE, name_of, on_sheet, point_of, world_of
from crowns_desktop.engine.maps.geometry import distance_to
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, text_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.model.values import replace

SCREEN = "world"
"""Its tab is what is selected: an id, a bare spot, or nothing."""
_SPOT = re.compile(r"@(-?\d{1,6}\.\d),(-?\d{1,6}\.\d)")

Feature = Site | Route | Caption


def feature(campaign: Campaign, key: str) -> Feature | None:
    return campaign.table(Site).get(key) or campaign.table(Route).get(key) or campaign.table(Caption).get(key)


def spot_key(point: complex) -> str:
    return f"@{point.real:.1f},{point.imag:.1f}"


def read_spot(key: str) -> complex | None:
    return complex(float(found[1]), float(found[2])) if (found := _SPOT.fullmatch(key)) else None


def called(campaign: Campaign, record: Feature) -> str:
    return name_of(campaign, record) if isinstance(record, Site) else record.name


def miles_between(one: Site, other: Site) -> int:
    return max(1, round(abs(point_of(one) - point_of(other))))


def routes_from(campaign: Campaign, site_id: str) -> list[Route]:
    return [route for route in campaign.in_order(Route) if route.touches(site_id)]


def coordinates(campaign: Campaign, point: complex | None) -> tuple[float, float]:
    """A record's `x` and `y`: at the point, or without one in the emptiest part of the sheet."""
    at = _emptiest(campaign) if point is None else on_sheet(world_of(campaign), point)
    return round(at.real, 2), round(at.imag, 2)


def _emptiest(campaign: Campaign) -> complex:
    world, sites = world_of(campaign), campaign.table(Site)
    marks = [*map(point_of, sites.values()), *map(point_of, campaign.in_order(Caption))]
    lines = [(point_of(sites[route.start]), point_of(sites[route.end])) for route in campaign.in_order(Route)]

    def room(at: complex) -> float:
        to_edge = min(at.real, at.imag, world.width - at.real, world.height - at.imag) + EDGE
        return min([to_edge, *(abs(at - mark) for mark in marks), *(2 * distance_to(at, line) for line in lines)])

    return max((complex(world.width * x, world.height * y) / 16 for x in range(1, 16) for y in range(1, 16)), key=room)


def start_blank(play: Play) -> None:
    play.name = "start a map"
    play.put(world_of(play.campaign))


def move(play: Play, record_id: str, to: complex) -> None:
    """A route's miles follow its ends, unless they had been set to something other than its length."""
    before = play.campaign.table(Caption).get(record_id) or play.campaign.get(Site, record_id)
    play.name = f"move {called(play.campaign, before)}"
    x, y = coordinates(play.campaign, to)
    after = play.put(replace(before, x=x, y=y))
    if isinstance(before, Site) and isinstance(after, Site):
        for route in routes_from(play.campaign, record_id):
            other = play.campaign.get(Site, route.beyond(record_id))
            if route.miles == miles_between(before, other):
                play.put(replace(route, miles=miles_between(after, other)))


def write_caption(play: Play, point: complex | None = None) -> Asking[None]:
    play.name = "add a label"
    answer = yield Question("A label", "Name a forest, a border or a danger.", prompt="Here be dragons")
    words = text_of(answer)
    x, y = coordinates(play.campaign, point)
    caption = play.add(Caption, name=words or "Here be dragons", x=x, y=y)
    play.screen = (SCREEN, caption.id)


def set_hidden(play: Play, key: str, hidden: bool) -> None:
    if record := feature(play.campaign, key):
        play.name = f"{'hide' if hidden else 'reveal'} {called(play.campaign, record)}"
        play.put(replace(record, hidden=hidden))


def erase(play: Play, key: str) -> None:
    """A site takes its routes with it, and leaves its settlement in the campaign."""
    if record := feature(play.campaign, key):
        name = called(play.campaign, record)
        record_edits.delete(play, type(record), key)
        if isinstance(record, Site) and record.settlement:
            play.name = f"take {name} off the map"
            play.notices[-1] = f"Took {name} off the map. The settlement is still in the campaign."
