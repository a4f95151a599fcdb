"""Making sites and routes from the book's tables, for the dice-drop and by hand."""

from collections.abc import Sequence
from random import Random

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.maps.atlas import art_of, name_of, point_of, whereabouts, world_of
from crowns_desktop.engine.maps.editing import SCREEN, coordinates, miles_between, routes_from
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question, choose
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Die, Route, Site
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import checked, replace
from crowns_desktop.systems.crowns.character.names import unused_place_name
from crowns_desktop.systems.crowns.place import settlement_tables
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.referee.world.scatter import SIZES
from crowns_desktop.systems.crowns.referee.world.tables import (
    COMPLEX_ART,
    PERCENTILE,
    WAYS,
    Landmark,
    RouteKind,
    describe_complex,
    route_kind,
    tables,
)

ABANDONED = Site(name="Abandoned village", art="map-abandoned-village", x=0, y=0)
"""What a settlement's site turns back into, should the settlement be deleted."""


def _epithet(campaign: Campaign, chance: Random) -> str:
    used = {site.name.partition(" ")[0] for site in campaign.table(Site).values()}
    return chance.choice([word for word in tables().epithets if word not in used] or tables().epithets)


def new_landmark(campaign: Campaign, landmark: Landmark, chance: Random) -> Site:
    """The first of its kind goes by the table's name, and any other by one of its own."""
    taken = any(site.name == landmark.name for site in campaign.table(Site).values())
    name = f"{_epithet(campaign, chance)} {landmark.noun}" if taken else landmark.name
    return checked(Site, name=name, art=landmark.art, about=landmark.name, x=0, y=0)


def new_complex(campaign: Campaign, dice: Sequence[Die], chance: Random) -> Site:
    name = f"{_epithet(campaign, chance)} {chance.choice(tables().depths)}"
    return checked(Site, name=name, art=COMPLEX_ART, about=describe_complex(dice), dice=tuple(dice), x=0, y=0)


def kind_between(one: Site, other: Site) -> RouteKind:
    """The table gives two complexes no route, but the referee may draw one."""
    found = route_kind(*((site.dice, site.settlement is not None) for site in (one, other)))
    return found or RouteKind(name="Unsuitable path", way="trail")


def _place(play: Play, new: Site, point: complex | None) -> None:
    """The players have heard of a settlement. Anything else they have yet to see or hear of."""
    x, y = coordinates(play.campaign, point)
    site = play.append(replace(new, x=x, y=y, hidden=new.settlement is None))
    play.put(world_of(play.campaign))
    play.name, play.screen = f"add {name_of(play.campaign, site)} to the map", (SCREEN, site.id)


def _ask_landmark(title: str) -> Asking[int]:
    options = (Option(str(face), one.name, art=one.art, suggested=True) for face, one in tables().landmarks.items())
    return int((yield from choose(title, options)))


def add_landmark(play: Play, point: complex | None = None) -> Asking[None]:
    """It counts as the smallest die that could have shown it."""
    face = yield from _ask_landmark("Which landmark?")
    site = new_landmark(play.campaign, tables().landmarks[face], play.chance())
    _place(play, replace(site, dice=(next((die for die in SIZES if die >= face), PERCENTILE),)), point)


def add_complex(play: Play, point: complex | None = None) -> Asking[None]:
    form, sizes = Form(), [die for die in SIZES if die in tables().complexes]
    choices = [f"d{die}" for die in sizes]

    def touching() -> list[Die]:
        two = [sizes[form.pick("first", "One die", choices, 1)], sizes[form.pick("second", "Another", choices, 2)]]
        third = form.pick("third", "A third", ["None", *choices])
        return [*two, sizes[third - 1]] if third else two

    yield from form.ask(lambda: Question("Which dice touch?", f"{describe_complex(touching())}.", confirm="Add it"))
    _place(play, new_complex(play.campaign, touching(), play.chance()), point)


def _ask_settlement(play: Play) -> Asking[Settlement]:
    """One that is not yet on the map, or a new one."""
    sizes, mapped = settlement_tables.tables().sizes, {site.settlement for site in play.campaign.in_order(Site)}
    options = [
        *(
            Option(town.id, town.name, "Not yet on the map", sizes[town.size].art)
            for town in play.campaign.in_order(Settlement)
            if town.id not in mapped
        ),
        *(
            Option(f"new {n}", f"A new {size.name.lower()}", size.text, size.art, suggested=True)
            for n, size in enumerate(sizes)
        ),
    ]
    key = yield from choose("Which settlement?", options)
    known = play.campaign.table(Settlement).get(key)
    return known or towns.found(play, unused_place_name(play.campaign, play.chance()), int(key.removeprefix("new ")))


def add_settlement(play: Play, point: complex | None = None) -> Asking[None]:
    town = yield from _ask_settlement(play)
    _place(play, replace(ABANDONED, settlement=town.id), point)


def settle(play: Play, site_id: str) -> Asking[None]:
    town = yield from _ask_settlement(play)
    site = play.campaign.get(Site, site_id)
    play.name = f"put {town.name} at {site.name}"
    play.put(replace(site, settlement=town.id, concealed=len(site.dice) > 1, coin=False))


def set_concealed(play: Play, site_id: str, concealed: bool) -> Asking[None]:
    """A party that finds the settlement where it stands has arrived in it."""
    site = play.put(replace(play.campaign.get(Site, site_id), concealed=concealed))
    party = whereabouts(play.campaign)
    if site.settlement and not concealed and party and party.site.id == site_id and not party.route:
        yield from towns.arrive(play, site.settlement)
    play.name = f"{'conceal' if concealed else 'reveal'} the settlement at {site.name}"


def redraw(play: Play, site_id: str) -> Asking[None]:
    landmark = tables().landmarks[(yield from _ask_landmark("What is it instead?"))]
    site = play.campaign.get(Site, site_id)
    play.name = f"redraw {site.name}"
    play.put(
        replace(
            site, name=landmark.name if site.name == site.about else site.name, about=landmark.name, art=landmark.art
        )
    )


def ask_site(campaign: Campaign, title: str, start: Site, others: Sequence[Site]) -> Asking[Site]:
    """The nearest comes first."""
    if not others:
        raise Refusal(f"There is no other site for {name_of(campaign, start)} to lead to. Add one first.")
    options = (
        Option(
            site.id, name_of(campaign, site), f"{miles_between(start, site)} miles away", art_of(campaign, site), True
        )
        for site in sorted(others, key=lambda site: abs(point_of(site) - point_of(start)))
    )
    return campaign.get(Site, (yield from choose(title, options)))


def add_route(play: Play, site_id: str) -> Asking[None]:
    start = play.campaign.get(Site, site_id)
    joined = {
        site_id,
        *(route.beyond(site_id) for route in routes_from(play.campaign, site_id) if route.way != "off-road"),
    }
    others = [site for site in play.campaign.in_order(Site) if site.id not in joined]
    end = yield from ask_site(play.campaign, f"A route from {name_of(play.campaign, start)} to where?", start, others)
    kind = kind_between(start, end)
    route = play.add(Route, name=kind.name, way=kind.way, start=site_id, end=end.id, miles=miles_between(start, end))
    play.name, play.screen = "add a route", (SCREEN, route.id)


def change_route_kind(play: Play, route_id: str) -> Asking[None]:
    kinds = tables().routes
    options = (Option(key, kind.name, WAYS[kind.way], suggested=True) for key, kind in kinds.items())
    kind = kinds[(yield from choose("Which kind of route?", options))]
    play.name = "change a route’s kind"
    play.put(replace(play.campaign.get(Route, route_id), name=kind.name, way=kind.way))
