"""The boxes for a site, a route, a label, the party and the map itself."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.dice.dice import name_dice
from crowns_desktop.engine.dungeons import parts, tabs
from crowns_desktop.engine.exploring import walking
from crowns_desktop.engine.maps import atlas
from crowns_desktop.engine.maps.atlas import name_of, whereabouts, world_of
from crowns_desktop.engine.maps.editing import Feature, erase, routes_from, set_hidden
from crowns_desktop.engine.record_edits import editing
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Dungeon
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.systems.crowns.place.settlement_tables import tables
from crowns_desktop.systems.crowns.referee.delving import CROWNS
from crowns_desktop.systems.crowns.referee.journey.travel import distance
from crowns_desktop.systems.crowns.referee.world import sites, travelling
from crowns_desktop.systems.crowns.referee.world.tables import WAYS
from crowns_desktop.views.pages import Chip, Chips, Figure, Figures, InfoBox, Paragraph, Part, switch

_HELP = "Click a site, a route or a label. Drag a site to move it, and right-click open country to add one."


def _shown(record: Feature) -> Chip:
    hint = "Whether it is on the players’ map, on screen and on paper"
    return Chip("Hidden from the players", record.hidden, intent(set_hidden, record.id, not record.hidden), hint)


def _travel(label: str, route: Route, urgent: bool = False) -> Action:
    hint = f"{route.name}, {distance(route.miles)}."
    if route.hidden:
        hint += " It is hidden; taking it reveals it."
    return Action(label, intent(travelling.set_out, route.id), hint, urgent=urgent)


def _on_the_way() -> tuple[Action, ...]:
    return Action("Travel a watch", travelling.go_on, urgent=True), Action("Turn back", travelling.turn_back)


def _ways_under(campaign: Campaign, site: Site) -> list[Action]:
    inside = parts.party_room(campaign)
    if inside:
        return [Action("Back to the dungeon", intent(tabs.show, "play", inside.id), urgent=True)]
    there = [one for one in campaign.in_order(Dungeon) if one.site == site.id]
    return [
        Action(
            f"Enter {one.name[:26]}" if there[1:] else "Enter",
            intent(walking.enter, CROWNS, one.id),
            one.name,
            urgent=True,
        )
        for one in there
    ]


def _ways_on(campaign: Campaign, site: Site) -> list[Action]:
    routes = sorted(routes_from(campaign, site.id), key=lambda route: (route.hidden, route.miles))
    actions = []
    for route in routes:
        name = name_of(campaign, campaign.get(Site, route.beyond(site.id)))
        name = name if len(name) < 28 else f"{name[:26]}…"
        aside = ", hidden" if route.hidden else ", off-road" if route.way == "off-road" else ""
        actions.append(_travel(f"To {name}, {route.miles:,} mi{aside}", route))
    return [
        *_ways_under(campaign, site),
        *actions,
        Action("Off-road…", travelling.go_off_road, "Straight to any site. A secret d6 says how it goes."),
    ]


def _ways_to(campaign: Campaign, site: Site) -> list[Action]:
    party = whereabouts(campaign)
    put = Action("Put the party here", intent(travelling.arrive, site.id), "No time passes", urgent=party is None)
    if party is None:
        return [put]
    if party.route:
        return [*(_on_the_way() if party.route.beyond(party.site.id) == site.id else ()), put]
    if party.site.id == site.id:
        return _ways_on(campaign, site)
    routes = [route for route in routes_from(campaign, site.id) if route.touches(party.site.id)]
    return [
        *(_travel("Travel here", route, urgent=True) for route in sorted(routes, key=lambda route: route.miles)[:1]),
        Action("Go off-road", intent(travelling.go_off_road, site.id), "A secret d6 says how it goes"),
        put,
    ]


def of_site(campaign: Campaign, site: Site) -> InfoBox:
    town, party = atlas.known_settlement(campaign, site), whereabouts(campaign)
    is_complex = len(site.dice) > 1
    nature = (
        f"{'Complex' if is_complex else 'Landmark'} · {name_dice(tuple(sorted(site.dice)))}" if site.dice else "Ruin"
    )
    if town:
        nature = tables().sizes[town.size].name
        if site.dice:
            nature += f" at {site.name}"
    here = party is not None and party.site.id == site.id and party.route is None
    menu = (
        Action("Add a route from here…", intent(sites.add_route, site.id)),
        *([] if site.settlement else [Action("Put a settlement here…", intent(sites.settle, site.id))]),
        *([] if town else [Action("Make it another landmark…", intent(sites.redraw, site.id))]),
        Action("Take it off the map" if site.settlement else "Delete", intent(erase, site.id)),
    )
    return InfoBox(
        site.id,
        name_of(campaign, site),
        (Paragraph(site.about, editing(site, "about"), "What it is"),)
        if site.dice and (is_complex or site.about != site.name)
        else (),
        nature,
        atlas.art_of(campaign, site),
        editing(town or site, "name"),
        "The party is here" if here else "",
        tuple(_ways_to(campaign, site)),
        menu,
    )


def of_route(campaign: Campaign, route: Route) -> InfoBox:
    party = whereabouts(campaign)
    actions: tuple[Action, ...] = ()
    if party and party.route == route:
        actions = _on_the_way()
    elif party and not party.route and route.touches(party.site.id):
        actions = (_travel("Travel this route", route, urgent=True),)
    figures = (
        Figure("Miles", route.miles, editing(route, "miles")),
        Figure("Danger", route.danger, editing(route, "danger"), hint="Encounter dice at each sunrise and sunset"),
    )
    ways = tuple(Chip(label, way == route.way, editing(route, "way").to(way)) for way, label in WAYS.items())
    return InfoBox(
        route.id,
        route.name,
        (Figures(figures), Chips("", ways, one_of=True)),
        atlas.ends_of(campaign, route),
        rename=editing(route, "name"),
        actions=actions,
        menu=(
            Action("Choose a kind from the table…", intent(sites.change_route_kind, route.id)),
            Action("Delete", intent(erase, route.id)),
        ),
    )


def knowledge(campaign: Campaign, record: Site | Route) -> InfoBox:
    chips = [_shown(record)]
    if isinstance(record, Route):
        chips.append(switch(record, "difficult", "Difficult terrain", "3 miles a watch"))
    elif (town := atlas.settlement_at(campaign, record)) and (record.dice or record.concealed):
        toggle = intent(sites.set_concealed, record.id, not record.concealed)
        chips.append(Chip(f"{town.name[:24]} is found", not record.concealed, toggle, "The settlement inside it"))
    notes = (
        Paragraph(record.note, editing(record, "note"), "A note for the players"),
        Paragraph(record.secret, editing(record, "secret"), "A secret note", soft=True),
    )
    return InfoBox(f"notes {record.id}", "What is known", (Chips("", tuple(chips)), *notes))


def of_caption(caption: Caption) -> InfoBox:
    parts = (Chips("", (_shown(caption),)),)
    delete = Action("Delete", intent(erase, caption.id))
    return InfoBox(caption.id, caption.name, parts, "A label", rename=editing(caption, "name"), actions=(delete,))


def of_party(campaign: Campaign) -> InfoBox:
    party = whereabouts(campaign)
    if party is None:
        advice = Paragraph("Click a site, and put the party there.", soft=True)
        return InfoBox("party", "The party", (advice,), "Not on the map", "map-party")
    if party.route is None:
        actions = tuple(_ways_on(campaign, party.site))
        return InfoBox("party", f"At {name_of(campaign, party.site)}", (), "Where next?", "map-party", actions=actions)
    route, ahead = party.route, campaign.get(Site, party.route.beyond(party.site.id))
    figures = (
        Figure(
            "Miles covered", party.covered, editing(world_of(campaign), "covered"), route.miles, editing(route, "miles")
        ),
        Figure("To go", route.miles - party.covered),
    )
    return InfoBox(
        "party",
        f"Towards {name_of(campaign, ahead)}",
        (Figures(figures),),
        atlas.describe(route),
        "map-party",
        actions=(*_on_the_way(), Action("Arrive now", intent(travelling.arrive, ahead.id), "No time passes")),
    )


def of_world(campaign: Campaign) -> InfoBox:
    world, routes = world_of(campaign), campaign.in_order(Route)
    made = f"{world.dice} dice, seed {world.seed}" if world.dice else "Drawn by hand"
    figures = (
        Figure("Sites", len(campaign.table(Site))),
        Figure("Routes", len(routes)),
        Figure("Hidden", sum(route.hidden for route in routes), hint="Routes that the players have not found"),
        Figure("Miles wide", world.width, editing(world, "width")),
        Figure("Miles high", world.height, editing(world, "height")),
    )
    shown: tuple[Part, ...] = (Figures(figures), Paragraph(_HELP, soft=True))
    return InfoBox("world", world.name, shown, made, rename=editing(world, "name"))
