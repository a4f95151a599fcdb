"""The map as the players know it."""

from collections.abc import Iterator

from crowns_desktop.engine.maps import atlas
from crowns_desktop.engine.secrets.public import only
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import UNCHARTED, UNKNOWN_MILES, Caption, Route, Site, World
from crowns_desktop.model.referee_record import RefereeRecord


def known_map(campaign: Campaign) -> Iterator[RefereeRecord]:
    if not atlas.has_map(campaign):
        return
    sites = {site.id: _site(campaign, site) for site in campaign.table(Site).values() if not site.hidden}
    routes = {
        route.id: _route(route)
        for route in campaign.table(Route).values()
        if not route.hidden and route.start in sites and route.end in sites
    }
    yield from (*sites.values(), *routes.values())
    yield from (only(one, "name", "x", "y") for one in campaign.table(Caption).values() if not one.hidden)

    party = atlas.whereabouts(campaign)
    if party is None:
        yield _world(campaign)
    elif party.route and (route := routes.get(party.route.id)):
        yield _world(campaign, party.site.id, route.id, party.covered * route.miles // party.route.miles)
    elif not party.route and party.site.id in sites:
        yield _world(campaign, party.site.id)
    else:
        yield Site(id=UNCHARTED, name="Somewhere", x=party.at.real, y=party.at.imag)
        yield _world(campaign, UNCHARTED)


def _world(campaign: Campaign, site: str | None = None, route: str | None = None, covered: int = 0) -> World:
    return only(atlas.world_of(campaign), "name", "width", "height", "seed", site=site, route=route, covered=covered)


def _site(campaign: Campaign, site: Site) -> Site:
    """Beside a settlement the map names its landmark, if dice made one. Which dice they were is not told."""
    town = atlas.known_settlement(campaign, site)
    name = site.name if site.dice else atlas.name_of(campaign, site)
    dice = (6,) if town and site.dice else ()
    art = atlas.art_of(campaign, site)
    return only(site, "x", "y", "note", name=name, art=art, dice=dice, settlement=town and town.id)


def _route(route: Route) -> Route:
    # An off-road route's miles would tell what the secret die showed.
    miles = UNKNOWN_MILES if route.way == "off-road" else route.miles
    return only(route, "start", "end", "way", "note", name=route.way.capitalize(), miles=miles)
