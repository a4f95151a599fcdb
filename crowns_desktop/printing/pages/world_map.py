"""The map on paper, with a key."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from crowns_desktop.engine.maps.atlas import Atlas, atlas_of, describe, ends_of, name_of, settlement_at, whereabouts
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Noted, Route, Site
from crowns_desktop.printing.layout.blocks import (
    Block,
    column_width,
    heading,
    paragraph,
    space,
    stacks,
)
from crowns_desktop.printing.layout.page_frame import LINES_TOGETHER, Flow, Page
from crowns_desktop.printing.layout.shapes import Inset, Shape, Style
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE
from crowns_desktop.printing.maps.furniture import BORDER, DEEPEST_BAND, MILE
from crowns_desktop.printing.maps.layout import Layout, lay_out, marker
from crowns_desktop.printing.maps.lettering import SMALLEST_LETTERING
from crowns_desktop.printing.pages.print_context import PrintContext

_SIZE = 9.0
_COLUMNS = 3
_SHORT_KEY = 150.0
_UNDER_THE_MAP = 10.0

Entry = list[tuple[str, Style]]


def map_pages(context: PrintContext, notes_only: bool) -> list[Page]:
    """No pages without a map. A long key follows on as many as it takes; the players' has only the notes."""
    if (atlas := atlas_of(context.campaign)) is None:
        return []
    sites = sorted((context.campaign.get(Site, mark.id) for mark in atlas.sites), key=lambda site: (site.x, site.y))
    keyed = [site.id for site in sites if site.note.strip() or not notes_only]
    numbered = (
        replace(mark, title=f"{keyed.index(mark.id) + 1}. {mark.title}") if mark.id in keyed else mark
        for mark in atlas.sites
    )
    atlas = replace(atlas, sites=tuple(numbered))
    key = {
        f"Key to {atlas.name}": list(_sites(context.campaign, keyed, notes_only)),
        "Routes": list(_routes(context.campaign, atlas, notes_only)),
    }
    width, height = context.frame.width, context.frame.height - _room_under_the_map(context, key)
    layout, party = lay_out(atlas, context.measure, _mile(atlas, width, height)), whereabouts(context.campaign)
    flow = Flow(context.frame)
    flow.new_page()
    flow.place(_fitted(layout, marker(layout.party_at(party)) if party else [], width, height))
    flow.place(space(min(_UNDER_THE_MAP, flow.room)))
    for title, entries in key.items():
        _pour_key(context, flow, title, entries)
    return flow.pages


def _room_under_the_map(context: PrintContext, key: Mapping[str, Iterable[Entry]]) -> float:
    """What a short key takes of the map's page, so as not to need one of its own. A longer one takes nothing."""
    trial = Flow(context.frame)
    trial.new_page()
    for title, entries in key.items():
        _pour_key(context, trial, title, entries)
    height = context.frame.height - trial.room
    return height + _UNDER_THE_MAP if len(trial.pages) == 1 and 0 < height <= _SHORT_KEY else 0


def _mile(atlas: Atlas, width: float, height: float) -> float:
    """A large land is drawn closer together, so that its names can still be read when it has shrunk to the page."""
    least_scale = SMALLEST_TYPE / SMALLEST_LETTERING
    across, down = (side / least_scale - 2 * BORDER - 1 for side in (width, height))
    level = min(across / atlas.width, (down - DEEPEST_BAND) / atlas.height)
    turned = min(down / atlas.width, (across - DEEPEST_BAND) / atlas.height)
    return min(MILE, max(level, turned))


def _fitted(layout: Layout, party: list[Shape], width: float, height: float) -> Block:
    """As large as fits the page, on its side if that is larger."""
    bounds, shapes = layout.bounds, (*layout.shapes, *party)
    level = min(width / bounds.width, height / bounds.height)
    turned = min(width / bounds.height, height / bounds.width)
    if turned > level:
        x = width / 2 - bounds.centre.imag * turned
        return Block(width, height, (Inset(x, height / 2 + bounds.centre.real * turned, turned, shapes, True),))
    x = width / 2 - bounds.centre.real * level
    return Block(width, bounds.height * level, (Inset(x, -bounds.top * level, level, shapes),))


def _entry(title: str, facts: Iterable[str], record: Noted, notes_only: bool) -> Entry:
    note, secret = record.note.strip(), record.secret.strip()
    if notes_only:
        return [(title, "bold"), (note, "regular")]
    about = " · ".join(filter(None, (*facts, "hidden" if record.hidden else "")))
    return [(title, "bold"), (about, "italic"), (note, "regular"), (secret and f"Secret: {secret}", "italic")]


def _sites(campaign: Campaign, keyed: list[str], notes_only: bool) -> Iterator[Entry]:
    for number, key in enumerate(keyed, 1):
        site = campaign.get(Site, key)
        name, town = name_of(campaign, site), settlement_at(campaign, site)
        settled = "" if town is None else f"Hides {town.name}" if site.concealed else "Settlement"
        yield _entry(f"{number}. {name}", (site.about * (site.about != name), settled), site, notes_only)


def _routes(campaign: Campaign, atlas: Atlas, notes_only: bool) -> Iterator[Entry]:
    routes = (campaign.get(Route, link.id) for link in atlas.routes)
    for route in sorted(routes, key=lambda route: ends_of(campaign, route)):
        if route.note.strip() or not notes_only:
            yield _entry(ends_of(campaign, route), (f"{route.miles:,} mi", describe(route)), route, notes_only)


def _pour_key(context: PrintContext, flow: Flow, title: str, entries: Iterable[Entry]) -> None:
    width, top = column_width(context.frame.width, _COLUMNS), heading(title, context.frame.width, context.measure)
    blocks: list[Block] = []
    for entry in entries:
        lines = [line for text, style in entry for line in paragraph(text, width, _SIZE, context.measure, style)]
        blocks += stacks([*lines, space(6)], LINES_TOGETHER)
    flow.pour_columns(blocks, _COLUMNS, top)
