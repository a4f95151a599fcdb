"""Pages of caches: the slots inside each, at their true size."""

from collections.abc import Sequence
from dataclasses import replace

from crowns_desktop.model.item import Item
from crowns_desktop.printing.layout.blocks import Block, paragraph, shelves, space, stack
from crowns_desktop.printing.layout.page_frame import Flow, Page
from crowns_desktop.printing.layout.shapes import INCH
from crowns_desktop.printing.pages import sections
from crowns_desktop.printing.print_context import Press


def cache_pages(press: Press, caches: Sequence[Item]) -> list[Page]:
    blocks = [block for cache in caches for block in _cache(press, cache)]
    flow = Flow(press.frame)
    title = stack(paragraph("Caches", press.frame.width, 20, press.measure, "bold"))
    flow.pour(shelves(blocks, press.frame.width), title)
    return flow.pages


def _cache(press: Press, cache: Item) -> list[Block]:
    press.advance(1)
    zone, held = press.system.contents(press.campaign, cache), press.campaign.items_of(cache.id)
    if zone is None:
        return []
    name, carrier = press.system.face(cache).title, press.campaign.carrier(cache.place)
    if not zone.is_grid:
        return sections.row_of_tiles(press, replace(zone, label=name), held)
    width = zone.columns * INCH
    where = f"with {carrier.name}" if carrier else "on the ground"
    words = [
        *paragraph(name, width, 11.5, press.measure, "bold"),
        *paragraph(where, width, 8.5, press.measure, "italic", "soft"),
    ]
    return [stack([space(12), *words, space(3), sections.slots(press, zone.columns, zone.rows, held)])]
