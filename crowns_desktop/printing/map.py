"""The map on paper, with a key. The players' version is made from nothing that they may not see."""

from collections.abc import Iterator
from dataclasses import replace

from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.referee.world import Noted, Route, Site
from crowns_desktop.printing.blocks import Block, beside, column_width, heading, paragraph, space, stack, stacks
from crowns_desktop.printing.cartography.layout import Layout, lay_out, marker
from crowns_desktop.printing.page import Flow, Frame, Page
from crowns_desktop.printing.press import Press
from crowns_desktop.printing.shapes import Inset, Shape, Style
from crowns_desktop.rules.maps.atlas import Atlas, atlas_of, ends_of, settlement_at, whereabouts

_SIZE = 9.0
_LINES_TOGETHER = 120.0

Entry = list[tuple[str, Style]]


def map_pages(press: Press, for_players: bool) -> list[Page]:
    """No pages without a map. The key follows on as many as it takes."""
    if (atlas := atlas_of(press.campaign, for_players)) is None:
        return []
    sites = [press.campaign.get(Site, mark.id) for mark in atlas.sites]
    keyed = [site.id for site in sites if site.note.strip() or not for_players]
    numbered = (
        replace(mark, title=f"{keyed.index(mark.id) + 1}. {mark.title}") if mark.id in keyed else mark
        for mark in atlas.sites
    )
    atlas = replace(atlas, sites=tuple(numbered))
    layout, party = lay_out(atlas, press.measure), whereabouts(press.campaign)
    flow = Flow(press.frame)
    flow.new_page()
    flow.place(_fitted(layout, marker(layout.party_at(party)) if party else [], press.frame))
    if entries := list(_entries(press.campaign, atlas, keyed, for_players)):
        _pour_key(press, flow, f"{atlas.name}: {'notes' if for_players else 'the referee’s key'}", entries)
    return flow.pages


def _fitted(layout: Layout, party: list[Shape], frame: Frame) -> Block:
    """As large as fits the page, on its side if that is larger."""
    bounds, shapes = layout.bounds, (*layout.shapes, *party)
    level = min(frame.width / bounds.width, frame.height / bounds.height)
    turned = min(frame.width / bounds.height, frame.height / bounds.width)
    if turned > level:
        x = frame.width / 2 - bounds.centre.imag * turned
        return Block(
            frame.width, frame.height, (Inset(x, frame.height / 2 + bounds.centre.real * turned, turned, shapes, True),)
        )
    x = frame.width / 2 - bounds.centre.real * level
    return Block(frame.width, bounds.height * level + 10, (Inset(x, -bounds.top * level, level, shapes),))


def _notes(record: Noted, for_players: bool) -> Entry:
    secret = "" if for_players else record.secret.strip()
    return [(record.note.strip(), "regular"), (secret and f"Secret: {secret}", "italic")]


def _entries(campaign: Campaign, atlas: Atlas, keyed: list[str], for_players: bool) -> Iterator[Entry]:
    for mark in atlas.sites:
        if mark.id in keyed:
            site = campaign.get(Site, mark.id)
            town = settlement_at(campaign, site)
            facts = (
                site.about if site.about != mark.title.partition(" ")[2] and (site.dice or not town) else "",
                f"Hides {town.name}" if town and site.concealed else "",
                "Hidden" * site.hidden,
            )
            about = "" if for_players else " · ".join(filter(None, facts))
            yield [(mark.title, "bold"), (about, "italic"), *_notes(site, for_players)]
    for link in atlas.routes:
        route = campaign.get(Route, link.id)
        if route.note.strip() or not for_players:
            perils = (
                "difficult" * route.difficult,
                f"danger ×{route.danger}" * (route.danger > 1),
                "hidden" * route.hidden,
            )
            about = (
                route.name if for_players else " · ".join(filter(None, (route.name, f"{route.miles:,} mi", *perils)))
            )
            yield [(ends_of(campaign, route), "bold"), (about, "italic"), *_notes(route, for_players)]


def _pour_key(press: Press, flow: Flow, title: str, entries: list[Entry]) -> None:
    width, top = column_width(press.frame.width, 3), heading(title, press.frame.width, press.measure)
    blocks = [
        block
        for entry in entries
        for block in stacks(
            [
                *(line for text, style in entry for line in paragraph(text, width, _SIZE, press.measure, style)),
                space(6),
            ],
            _LINES_TOGETHER,
        )
    ]
    while blocks:
        if flow.room < top.height + _LINES_TOGETHER:
            flow.new_page()
        flow.place(top)
        columns: list[list[Block]] = [[], [], []]
        for column in columns:
            room = flow.room
            while blocks and blocks[0].height <= room:
                room -= blocks[0].height
                column.append(blocks.pop(0))
        flow.place(Block(press.frame.width, flow.room, beside([stack(column) for column in columns]).shapes))
