"""The World screen's buttons, and the boxes under the map for whatever is selected."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.maps import editing
from crowns_desktop.engine.maps.atlas import has_map
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.systems.crowns.referee.world import drop, sites
from crowns_desktop.systems.crowns.views.world import map_boxes
from crowns_desktop.views.pages import Group, InfoBox, Page, Paragraph

_INVITATION = (
    "Drop a handful of dice on the paper. Each is a landmark, dice that touch make a complex, and a few coins are the "
    "settlements. The routes between them are drawn for you, and you can change anything afterwards."
)


def _additions(point: complex | None, group: str = "") -> tuple[Action, ...]:
    rules = {
        "landmark": sites.add_landmark,
        "complex": sites.add_complex,
        "settlement": sites.add_settlement,
        "label": editing.write_caption,
    }
    return tuple(
        Action(f"{'A' if group else 'Add a'} {noun}…", intent(rule, point), group=group) for noun, rule in rules.items()
    )


def _boxes(campaign: Campaign, selected: str) -> tuple[InfoBox, ...]:
    match editing.feature(campaign, selected):
        case Site() as site:
            return map_boxes.of_site(campaign, site), map_boxes.knowledge(campaign, site)
        case Route() as route:
            return map_boxes.of_route(campaign, route), map_boxes.knowledge(campaign, route)
        case Caption() as caption:
            return (map_boxes.of_caption(caption),)
    if (point := editing.read_spot(selected)) is not None:
        return (InfoBox("spot", "Open country", actions=_additions(point)),)
    return map_boxes.of_party(campaign), map_boxes.of_world(campaign)


def page(campaign: Campaign, selected: str = "") -> Page:
    if not has_map(campaign):
        actions = (
            Action("Drop the dice", drop.ask_and_drop, urgent=True),
            Action("Start with a blank sheet", editing.start_blank),
        )
        return Page(
            (
                Group(
                    "", (InfoBox("empty", "No map yet", (Paragraph(_INVITATION),), art="map-compass", actions=actions),)
                ),
            )
        )
    again = Action("Drop again…", drop.ask_and_drop, "A new map in place of this one. Undo brings this one back.")
    return Page((Group("", _boxes(campaign, selected)),), actions=(*_additions(None, "Add"), again))
