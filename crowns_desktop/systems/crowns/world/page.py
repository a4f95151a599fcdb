"""The World screen's buttons, and the plates under the map for whatever is selected."""

from crowns_desktop.engine.actions import Offer, intent
from crowns_desktop.engine.maps import editing
from crowns_desktop.engine.maps.atlas import has_map
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.systems.crowns.world import drop, plates, sites
from crowns_desktop.views.pages import Group, Page, Plate, Words

_INVITATION = (
    "Drop a handful of dice on the paper. Each is a landmark, dice that touch make a complex, and a few coins are the "
    "settlements. The routes between them are drawn for you, and you can change anything afterwards."
)


def _additions(point: complex | None, group: str = "") -> tuple[Offer, ...]:
    rules = {
        "landmark": sites.add_landmark,
        "complex": sites.add_complex,
        "settlement": sites.add_settlement,
        "label": editing.write_caption,
    }
    return tuple(
        Offer(f"{'A' if group else 'Add a'} {noun}…", intent(rule, point), group=group) for noun, rule in rules.items()
    )


def _plates(campaign: Campaign, selected: str) -> tuple[Plate, ...]:
    match editing.feature(campaign, selected):
        case Site() as site:
            return plates.of_site(campaign, site), plates.knowledge(campaign, site)
        case Route() as route:
            return plates.of_route(campaign, route), plates.knowledge(campaign, route)
        case Caption() as caption:
            return (plates.of_caption(caption),)
    if (point := editing.read_spot(selected)) is not None:
        return (Plate("spot", "Open country", offers=_additions(point)),)
    return plates.of_party(campaign), plates.of_world(campaign)


def page(campaign: Campaign, selected: str = "") -> Page:
    if not has_map(campaign):
        offers = (
            Offer("Drop the dice", drop.ask_and_drop, urgent=True),
            Offer("Start with a blank sheet", editing.start_blank),
        )
        return Page(
            (Group("", (Plate("empty", "No map yet", (Words(_INVITATION),), art="map-compass", offers=offers),)),)
        )
    again = Offer("Drop again…", drop.ask_and_drop, "A new map in place of this one. Undo brings this one back.")
    return Page((Group("", _plates(campaign, selected)),), offers=(*_additions(None, "Add"), again))
