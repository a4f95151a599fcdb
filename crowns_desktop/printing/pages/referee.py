"""The referee's pages: the party, then whatever the rule system keeps, as rows of boxes."""

from collections.abc import Iterator

from crowns_desktop.printing.layout.blocks import HEADING, Block, beside, column_width, heading, paragraph, space, stack
from crowns_desktop.printing.layout.page_frame import Flow, Page
from crowns_desktop.printing.pages import info_boxes
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views import overview
from crowns_desktop.views.pages import Figures, Group, InfoBox

_GAP = 7.0


def _rows(context: PrintContext, group: Group) -> Iterator[Block]:
    columns = min(group.columns, 2)
    width, tallest = column_width(context.frame.width, columns, _GAP), context.frame.height - HEADING - _GAP
    insides = [inside for box in group.boxes for inside in info_boxes.boxes(box, width, tallest, context.measure)]
    for first in range(0, len(insides), columns):
        context.advance(1)
        height = max(inside.height for inside in insides[first : first + columns])
        row = beside([info_boxes.boxed(inside, height) for inside in insides[first : first + columns]], _GAP)
        yield stack([row, space(_GAP)])


def referee_pages(context: PrintContext) -> list[Page]:
    campaign, system, width = context.campaign, context.system, context.frame.width
    totals = tuple(system.party.figures(campaign)) if campaign.party() else ()
    party = overview.party_group(campaign, system).boxes
    together = (InfoBox("together", "", (Figures(totals),)),) if totals else ()
    groups = [Group("The party", (*together, *party), columns=1)]
    for_referee = campaign.is_referees or context.job.what == "referee"
    if for_referee and system.party.paper_groups:
        groups += system.party.paper_groups(campaign)
    if not any(group.boxes for group in groups):
        return []
    flow = Flow(context.frame)
    flow.new_page()
    flow.place(stack(paragraph(campaign.settings.name, width, 20, context.measure, "bold")))
    under = " · ".join(filter(None, ("For the referee" if for_referee else "", system.date(campaign))))
    flow.place(stack([*paragraph(under, width, 10, context.measure, "italic", "soft"), space(6)]))
    for group in (group for group in groups if group.boxes):
        first, *rest = _rows(context, group)
        flow.pour([stack([heading(group.title, width, context.measure), first])], space(0))
        flow.pour(rest, heading(f"{group.title}, continued", width, context.measure))
    return flow.pages
