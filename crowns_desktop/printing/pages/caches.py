"""Pages of caches: the slots inside each, at their true size."""

from collections.abc import Sequence
from dataclasses import replace

from crowns_desktop.model.item import Item
from crowns_desktop.printing.layout.blocks import Block, paragraph, shelves, space, stack
from crowns_desktop.printing.layout.page_frame import Flow, Page
from crowns_desktop.printing.layout.shapes import INCH
from crowns_desktop.printing.pages import sections
from crowns_desktop.printing.pages.print_context import PrintContext


def cache_pages(context: PrintContext, caches: Sequence[Item]) -> list[Page]:
    blocks = [block for cache in caches for block in _cache(context, cache)]
    flow = Flow(context.frame)
    title = stack(paragraph("Caches", context.frame.width, 20, context.measure, "bold"))
    flow.pour(shelves(blocks, context.frame.width), title)
    return flow.pages


def _cache(context: PrintContext, cache: Item) -> list[Block]:
    context.advance(1)
    zone, held = context.system.inventory.contents(cache), context.campaign.items_of(cache.id)
    if zone is None:
        return []
    name, carrier = context.system.views.face(cache).title, context.campaign.carrier(cache.place)
    context, zone = context.about(carrier), replace(zone, label=name)
    if not zone.is_grid:
        return sections.row_of_tiles(context, zone, cache.id, held)
    width = zone.columns * INCH
    where = f"with {carrier.name}" if carrier else "on the ground"
    words = [
        *paragraph(name, width, 11.5, context.measure, "bold"),
        *paragraph(where, width, 8.5, context.measure, "italic", "soft"),
    ]
    return [stack([space(12), *words, space(3), sections.slots(context, zone, cache.id, held)])]
