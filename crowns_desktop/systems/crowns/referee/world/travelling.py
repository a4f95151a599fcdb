"""The party on the map: setting out, going on a watch at a time, turning back and arriving."""

from math import ceil

from crowns_desktop.engine.exploring import place
from crowns_desktop.engine.maps.atlas import Whereabouts, known_settlement, name_of, whereabouts, world_of
from crowns_desktop.engine.maps.editing import SCREEN, miles_between
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Route, Site
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.place.whereabouts import journey, leave_town, set_journey
from crowns_desktop.systems.crowns.referee.journey import modes, travel
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.referee.world.sites import ask_site


def _standing(campaign: Campaign) -> Site:
    party = whereabouts(campaign)
    if party is None:
        raise Refusal("The party is not on the map. Put it on a site first.")
    if party.route:
        raise Refusal("The party is between two sites. Go on, or turn back.")
    return party.site


def _under_way(campaign: Campaign) -> tuple[Whereabouts, Route, Site]:
    """The party, its route and the site ahead of it."""
    party = whereabouts(campaign)
    if party is None or party.route is None:
        raise Refusal("The party is not on a route.")
    return party, party.route, campaign.get(Site, party.route.beyond(party.site.id))


def arrive(play: Play, site_id: str) -> Asking[None]:
    """No time passes. The site is revealed, but not a settlement concealed in it."""
    site = play.put(replace(play.campaign.get(Site, site_id), hidden=False))
    name = name_of(play.campaign, site)
    if world_of(play.campaign).route:
        set_journey(play, danger=1)
    play.put(replace(world_of(play.campaign), site=site_id, route=None, covered=0))
    if town := known_settlement(play.campaign, site):
        yield from towns.arrive(play, town.id)
    else:
        leave_town(play)
        if place.party_room(play.campaign):
            modes.enter(play, "wilderness")
        play.tell(f"The party reaches {name}", site.note, mark="event")
    play.name = f"put the party at {name}"


def set_out(play: Play, route_id: str) -> Asking[None]:
    """A hidden route is revealed by taking it."""
    site, route = _standing(play.campaign), play.campaign.get(Route, route_id)
    if not route.touches(site.id):
        raise Refusal(f"That route does not start from {name_of(play.campaign, site)}, where the party is.")
    play.put(replace(route, hidden=False))
    leave_town(play)
    play.put(replace(world_of(play.campaign), site=site.id, route=route_id, covered=0))
    yield from go_on(play)


def go_on(play: Play) -> Asking[None]:
    """One watch. The route remembers whether its terrain was called difficult."""
    party, route, ahead = _under_way(play.campaign)
    # The log may be read by the players.
    towards = "" if ahead.hidden else name_of(play.campaign, ahead)
    gone = 0
    if party.covered < route.miles:
        leave_town(play)
        set_journey(play, difficult=route.difficult)
        gone = yield from travel.travel(play, route.miles - party.covered, route.danger, towards)
        play.put(replace(route, difficult=journey(play.campaign).difficult))
    play.put(replace(world_of(play.campaign), covered=party.covered + gone))
    if party.covered + gone >= route.miles:
        yield from arrive(play, ahead.id)
    play.name = f"travel towards {name_of(play.campaign, ahead)}"
    play.screen = play.screen or (SCREEN, "")


def turn_back(play: Play) -> Asking[None]:
    """The miles covered become the miles to go."""
    party, route, ahead = _under_way(play.campaign)
    play.tell(f"The party turns back towards {name_of(play.campaign, party.site)}")
    play.put(replace(world_of(play.campaign), site=ahead.id, covered=route.miles - party.covered))
    if not party.covered:
        yield from arrive(play, party.site.id)
    play.name = "turn back"


def go_off_road(play: Play, site_id: str = "") -> Asking[None]:
    """Draws a dotted route, as long and as dangerous as the secret die makes it, and travels its first watch."""
    start = _standing(play.campaign)
    others = [site for site in play.campaign.in_order(Site) if site.id != start.id]
    end = (
        play.campaign.get(Site, site_id)
        if site_id
        else (yield from ask_site(play.campaign, "Off-road to where?", start, others))
    )
    if end.id == start.id:
        raise Refusal("The party is already there.")
    factor, danger = yield from travel.off_road(play)
    miles = ceil(miles_between(start, end) * factor)
    route = play.add(Route, name="Off-road", way="off-road", start=start.id, end=end.id, miles=miles, danger=danger)
    yield from set_out(play, route.id)
