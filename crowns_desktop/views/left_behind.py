"""The list of all that the party has left, place by place, so that nothing is lost."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.inventory import ground, left_tiles
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import COINS, Item, left_at
from crowns_desktop.views.on_demand import OnDemand
from crowns_desktop.views.pages import Group, InfoBox, Line
from crowns_desktop.views.rule_system import RuleSystem

_MOST_LINES = 30


def _line(campaign: Campaign, system: RuleSystem, item: Item) -> Line:
    face, inside = system.views.face(item), campaign.items_of(item.id)
    if item.kind == COINS:
        name, note = ground.in_words(campaign, system, [item]), ""
    else:
        name, note = face.title, ground.in_words(campaign, system, inside) if inside else face.caption
    fetch = Action("Fetch", intent(left_tiles.fetch, (item.id,)), "Put it on the ground where the party is")
    return Line(name, note, actions=(fetch,), menu=(Action("Delete", intent(left_tiles.delete, (item.id,))),))


def _box(campaign: Campaign, system: RuleSystem, place: str) -> InfoBox:
    items = ground.left_in(campaign, place)
    lines = [_line(campaign, system, item) for item in items[:_MOST_LINES]]
    if more := items[_MOST_LINES:]:
        lines.append(Line(f"And {len(more):,} more", ground.in_words(campaign, system, more), faded=True))
    every = tuple(item.id for item in items)
    menu = (
        Action("Fetch it all", intent(left_tiles.fetch, every)),
        Action("Delete it all", intent(left_tiles.delete, every)),
    )
    return InfoBox(left_at(place), ground.name_of_place(campaign, place), tuple(lines), menu=menu)


def group(campaign: Campaign, system: RuleSystem) -> Group:
    boxes = OnDemand(lambda place: _box(campaign, system, place), ground.places_with_tiles(campaign))
    return Group("Left behind", boxes, "It is on the ground again when the party returns.")
