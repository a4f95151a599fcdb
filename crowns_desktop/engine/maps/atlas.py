"""What there is to see on the map."""

from dataclasses import dataclass

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import UNCHARTED, UNKNOWN_MILES, WORLD_ID, Caption, Route, Site, Town, Way, World

EDGE = 1.5
"""Nothing stands nearer than this many miles to the edge of the sheet."""
_SETTLEMENT_ART = ("map-village", "map-town", "map-city")


@dataclass(frozen=True)
class Mark:
    """A site, or without `art` a caption."""

    id: str
    at: complex
    title: str
    hidden: bool
    art: str = ""
    aside: str = ""
    settled: bool = False


@dataclass(frozen=True)
class Link:
    id: str
    start: str
    end: str
    way: Way
    miles: int | None
    hidden: bool


@dataclass(frozen=True)
class Atlas:
    """Leaves out notes and the party, which change often and move nothing else."""

    name: str
    width: int
    height: int
    seed: int
    sites: tuple[Mark, ...]
    routes: tuple[Link, ...]
    captions: tuple[Mark, ...]


@dataclass(frozen=True)
class Whereabouts:
    site: Site
    """Where the party is, or set out from."""
    at: complex
    route: Route | None = None
    covered: int = 0


def world_of(campaign: Campaign) -> World:
    return campaign.table(World).get(WORLD_ID) or World(id=WORLD_ID)


def has_map(campaign: Campaign) -> bool:
    return any(campaign.table(kind) for kind in (World, Site, Caption))


def on_sheet(world: World, point: complex) -> complex:
    return complex(max(EDGE, min(point.real, world.width - EDGE)), max(EDGE, min(point.imag, world.height - EDGE)))


def point_of(record: Site | Caption) -> complex:
    return complex(record.x, record.y)


def settlement_at(campaign: Campaign, site: Site) -> Town | None:
    return town if site.settlement and isinstance(town := campaign.find(site.settlement), Town) else None


def known_settlement(campaign: Campaign, site: Site) -> Town | None:
    return None if site.concealed else settlement_at(campaign, site)


def name_of(campaign: Campaign, site: Site) -> str:
    return (known_settlement(campaign, site) or site).name


def art_of(campaign: Campaign, site: Site) -> str:
    town = known_settlement(campaign, site)
    return _SETTLEMENT_ART[town.size] if town else site.art


def ends_of(campaign: Campaign, route: Route) -> str:
    return " to ".join(name_of(campaign, campaign.get(Site, end)) for end in (route.start, route.end))


def describe(route: Route) -> str:
    words = [route.name]
    if route.difficult:
        words.append("difficult")
    if route.danger > 1:
        words.append(f"danger ×{route.danger}")
    return " · ".join(words)


def whereabouts(campaign: Campaign) -> Whereabouts | None:
    """A party that has entered a settlement is at its site, however it came there."""
    world = world_of(campaign)
    for one in campaign.in_order(Site):
        if (town := settlement_at(campaign, one)) and town.here:
            return Whereabouts(one, point_of(one))
    site, route = campaign.table(Site).get(world.site or ""), campaign.table(Route).get(world.route or "")
    if site and route and route.touches(site.id):
        covered, ahead = min(world.covered, route.miles), point_of(campaign.get(Site, route.beyond(site.id)))
        return Whereabouts(site, point_of(site) + (ahead - point_of(site)) * covered / route.miles, route, covered)
    return Whereabouts(site, point_of(site)) if site else None


def _mark(campaign: Campaign, site: Site) -> Mark:
    town, known = settlement_at(campaign, site), known_settlement(campaign, site)
    aside = site.name if known and site.dice else f"hides {town.name}" if town and not known else ""
    at = on_sheet(world_of(campaign), point_of(site))
    return Mark(site.id, at, name_of(campaign, site), site.hidden, art_of(campaign, site), aside, known is not None)


def _link(route: Route) -> Link:
    miles = None if route.miles == UNKNOWN_MILES else route.miles
    return Link(route.id, route.start, route.end, route.way, miles, route.hidden)


def atlas_of(campaign: Campaign) -> Atlas | None:
    if not has_map(campaign):
        return None
    world = world_of(campaign)
    sites = {site.id: site for site in campaign.in_order(Site) if site.id != UNCHARTED}
    routes = (route for route in campaign.in_order(Route) if route.start in sites and route.end in sites)
    return Atlas(
        world.name,
        world.width,
        world.height,
        world.seed,
        tuple(_mark(campaign, site) for site in sites.values()),
        tuple(map(_link, routes)),
        tuple(Mark(one.id, on_sheet(world, point_of(one)), one.name, one.hidden) for one in campaign.in_order(Caption)),
    )
