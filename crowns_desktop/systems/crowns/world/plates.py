"""The plates for a site, a route, a label, the party and the map itself."""

from typing import get_args

from crowns_desktop.engine.actions import Offer, intent
from crowns_desktop.engine.dice.dice import name_dice
from crowns_desktop.engine.maps import atlas
from crowns_desktop.engine.maps.atlas import name_of, whereabouts, world_of
from crowns_desktop.engine.maps.editing import Feature, erase, routes_from, set_hidden
from crowns_desktop.engine.record_edits import editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Caption, Route, Site, Way
from crowns_desktop.systems.crowns.journey.travel import distance
from crowns_desktop.systems.crowns.settlements.tables import tables
from crowns_desktop.systems.crowns.world import sites, travelling
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, Part, Plate, Words, switch

_HELP = "Click a site, a route or a label. Drag a site to move it, and right-click open country to add one."


def _shown(record: Feature) -> Chip:
    hint = "Whether it is on the players’ map, on screen and on paper"
    return Chip("Hidden from the players", record.hidden, intent(set_hidden, record.id, not record.hidden), hint)


def _travel(label: str, route: Route, urgent: bool = False) -> Offer:
    hint = f"{route.name}, {distance(route.miles)}.{' It is hidden; taking it reveals it.' * route.hidden}"
    return Offer(label, intent(travelling.set_out, route.id), hint, urgent=urgent)


def _on_the_way() -> tuple[Offer, ...]:
    return Offer("Travel a watch", travelling.go_on, urgent=True), Offer("Turn back", travelling.turn_back)


def _ways_on(campaign: Campaign, site: Site) -> list[Offer]:
    routes = sorted(routes_from(campaign, site.id), key=lambda route: (route.hidden, route.miles))
    offers = []
    for route in routes:
        name = name_of(campaign, campaign.get(Site, route.beyond(site.id)))
        name = name if len(name) < 28 else f"{name[:26]}…"
        aside = ", hidden" if route.hidden else ", off-road" if route.way == "off-road" else ""
        offers.append(_travel(f"To {name}, {route.miles:,} mi{aside}", route))
    return [*offers, Offer("Off-road…", travelling.go_off_road, "Straight to any site. A secret d6 says how it goes.")]


def _ways_to(campaign: Campaign, site: Site) -> list[Offer]:
    party = whereabouts(campaign)
    put = Offer("Put the party here", intent(travelling.arrive, site.id), "No time passes", urgent=party is None)
    if party is None:
        return [put]
    if party.route:
        return [*(_on_the_way() if party.route.beyond(party.site.id) == site.id else ()), put]
    if party.site.id == site.id:
        return _ways_on(campaign, site)
    routes = [route for route in routes_from(campaign, site.id) if route.touches(party.site.id)]
    return [
        *(_travel("Travel here", route, urgent=True) for route in sorted(routes, key=lambda route: route.miles)[:1]),
        Offer("Go off-road", intent(travelling.go_off_road, site.id), "A secret d6 says how it goes"),
        put,
    ]


def of_site(campaign: Campaign, site: Site) -> Plate:
    town, party = atlas.known_settlement(campaign, site), whereabouts(campaign)
    is_complex = len(site.dice) > 1
    nature = (
        f"{'Complex' if is_complex else 'Landmark'} · {name_dice(tuple(sorted(site.dice)))}" if site.dice else "Ruin"
    )
    if town:
        nature = f"{tables().sizes[town.size].name}{f' at {site.name}' * bool(site.dice)}"
    here = party is not None and party.site.id == site.id and party.route is None
    menu = (
        Offer("Add a route from here…", intent(sites.add_route, site.id)),
        *([] if site.settlement else [Offer("Put a settlement here…", intent(sites.settle, site.id))]),
        *([] if town else [Offer("Make it another landmark…", intent(sites.redraw, site.id))]),
        Offer("Take it off the map" if site.settlement else "Delete", intent(erase, site.id)),
    )
    return Plate(
        site.id,
        name_of(campaign, site),
        (Words(site.about, editing(site, "about"), "What it is"),)
        if site.dice and (is_complex or site.about != site.name)
        else (),
        nature,
        atlas.art_of(campaign, site),
        editing(town or site, "name"),
        "The party is here" * here,
        tuple(_ways_to(campaign, site)),
        menu,
    )


def of_route(campaign: Campaign, route: Route) -> Plate:
    party = whereabouts(campaign)
    offers: tuple[Offer, ...] = ()
    if party and party.route == route:
        offers = _on_the_way()
    elif party and not party.route and route.touches(party.site.id):
        offers = (_travel("Travel this route", route, urgent=True),)
    figures = (
        Figure("Miles", route.miles, editing(route, "miles")),
        Figure("Danger", route.danger, editing(route, "danger"), hint="Encounter dice at each sunrise and sunset"),
    )
    ways = tuple(Chip(way.capitalize(), way == route.way, editing(route, "way").to(way)) for way in get_args(Way))
    return Plate(
        route.id,
        route.name,
        (Figures(figures), Chips("", ways, one_of=True)),
        atlas.ends_of(campaign, route),
        rename=editing(route, "name"),
        offers=offers,
        menu=(
            Offer("Choose a kind from the table…", intent(sites.rekind, route.id)),
            Offer("Delete", intent(erase, route.id)),
        ),
    )


def knowledge(campaign: Campaign, record: Site | Route) -> Plate:
    chips = [_shown(record)]
    if isinstance(record, Route):
        chips.append(switch(record, "difficult", "Difficult terrain", "3 miles a watch"))
    elif (town := atlas.settlement_at(campaign, record)) and (record.dice or record.concealed):
        toggle = intent(sites.set_concealed, record.id, not record.concealed)
        chips.append(Chip(f"{town.name[:24]} is found", not record.concealed, toggle, "The settlement inside it"))
    notes = (
        Words(record.note, editing(record, "note"), "A note for the players"),
        Words(record.secret, editing(record, "secret"), "A secret note", soft=True),
    )
    return Plate(f"notes {record.id}", "What is known", (Chips("", tuple(chips)), *notes))


def of_caption(caption: Caption) -> Plate:
    parts = (Chips("", (_shown(caption),)),)
    delete = Offer("Delete", intent(erase, caption.id))
    return Plate(caption.id, caption.name, parts, "A label", rename=editing(caption, "name"), offers=(delete,))


def of_party(campaign: Campaign) -> Plate:
    party = whereabouts(campaign)
    if party is None:
        advice = Words("Click a site, and put the party there.", soft=True)
        return Plate("party", "The party", (advice,), "Not on the map", "map-party")
    if party.route is None:
        offers = tuple(_ways_on(campaign, party.site))
        return Plate("party", f"At {name_of(campaign, party.site)}", (), "Where next?", "map-party", offers=offers)
    route, ahead = party.route, campaign.get(Site, party.route.beyond(party.site.id))
    figures = (
        Figure(
            "Miles covered", party.covered, editing(world_of(campaign), "covered"), route.miles, editing(route, "miles")
        ),
        Figure("To go", route.miles - party.covered),
    )
    return Plate(
        "party",
        f"Towards {name_of(campaign, ahead)}",
        (Figures(figures),),
        atlas.describe(route),
        "map-party",
        offers=(*_on_the_way(), Offer("Arrive now", intent(travelling.arrive, ahead.id), "No time passes")),
    )


def of_world(campaign: Campaign) -> Plate:
    world, routes = world_of(campaign), campaign.kept(Route)
    made = f"{world.dice} dice, seed {world.seed}" if world.dice else "Drawn by hand"
    figures = (
        Figure("Sites", len(campaign.table(Site))),
        Figure("Routes", len(routes)),
        Figure("Hidden", sum(route.hidden for route in routes), hint="Routes that the players have not found"),
        Figure("Miles wide", world.width, editing(world, "width")),
        Figure("Miles high", world.height, editing(world, "height")),
    )
    parts: tuple[Part, ...] = (Figures(figures), Words(_HELP, soft=True))
    return Plate("world", world.name, parts, made, rename=editing(world, "name"))
