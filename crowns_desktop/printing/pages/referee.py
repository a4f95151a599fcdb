"""The referee's pages: the subjects that were chosen, as rows of boxes."""

from collections.abc import Iterator

from crowns_desktop.printing.layout.blocks import (
    HEADING,
    Block,
    beside,
    column_width,
    heading,
    paragraph,
    space,
    stack,
    stacks,
)
from crowns_desktop.printing.layout.page_frame import LINES_TOGETHER, Flow, Page
from crowns_desktop.printing.pages import info_boxes
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.pages import Group
from crowns_desktop.views.referees_pages import subjects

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
    for_referee = campaign.is_referees or context.job.what == "referee"
    chosen = context.job.pages if for_referee else ("party",)
    every = (group for subject, make in subjects(system).items() if subject in chosen for group in make(campaign))
    if not (groups := [group for group in every if group.boxes or group.note]):
        return []
    flow = Flow(context.frame)
    flow.new_page()
    flow.place(stack(paragraph(campaign.settings.name, width, 20, context.measure, "bold")))
    under = " · ".join(filter(None, ("For the referee" if for_referee else "", system.date(campaign))))
    flow.place(stack([*paragraph(under, width, 10, context.measure, "italic", "soft"), space(6)]))
    for group in groups:
        note = paragraph(group.note, width, 9, context.measure, "italic")
        first, *rest = (*stacks([*note, space(4)] if note else [], LINES_TOGETHER), *_rows(context, group))
        flow.pour([stack([heading(group.title, width, context.measure), first])], space(0))
        flow.pour(rest, heading(f"{group.title}, continued", width, context.measure))
    return flow.pages
