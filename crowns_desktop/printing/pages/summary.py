"""The rules on one page."""

from collections.abc import Mapping, Sequence

from crowns_desktop.engine.content import library
from crowns_desktop.printing.job import SHEET_WORK
from crowns_desktop.printing.layout.blocks import (
    LEADING,
    Block,
    beside,
    column_width,
    heading,
    paragraph,
    space,
    stack,
    stacks,
)
from crowns_desktop.printing.layout.page_frame import MARGIN, Page
from crowns_desktop.printing.layout.shapes import Label, Measure
from crowns_desktop.printing.layout.typeset import wrap
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Entry

_SIZES = (10, 9, 8.5, 8, 7.5, 7, 6.75, 6.5, 6.25, 6)
_COLUMNS = 3

Subjects = Mapping[str, Sequence[Entry]]


def summary_page(context: PrintContext) -> Page:
    """As large as fits. If the smallest size is not enough, the last subjects are left out, with a warning."""
    frame = context.frame
    title = stack(
        [*paragraph(f"{context.system.name}: the rules in brief", frame.width, 20, context.measure, "bold"), space(5)]
    )
    subjects, left_out = _subjects(context), list[str]()
    sizes = iter(_SIZES)
    size = next(sizes)
    while True:
        context.advance(SHEET_WORK // len(_SIZES))
        columns = _columns(
            subjects, column_width(frame.width, _COLUMNS), frame.height - title.height, size, context.measure
        )
        if len(columns) <= _COLUMNS and all(column.height <= frame.height - title.height for column in columns):
            break
        if smaller := next(sizes, None):
            size = smaller
        else:
            left_out.insert(0, subjects.popitem()[0])
    if left_out:
        context.warnings.append(f"The rules summary does not fit at {size:g} pt, and leaves out {', '.join(left_out)}.")
    return list(stack([title, beside(columns or [space(0)])]).at(MARGIN, MARGIN))


def _subjects(context: PrintContext) -> dict[str, Sequence[Entry]]:
    """The reference without its lists of cards and feats, which have cards of their own."""
    system, campaign = context.system, context.campaign
    groups = library.catalog(system, campaign)
    feats = list(system.views.feat_cards(campaign, None))
    rules = {
        subject: entries
        for subject, entries in system.views.reference(campaign).items()
        if entries
        and list(entries) != feats
        and not {entry.name for entry in entries} <= {card.name for card in groups.get(subject, ())}
    }
    return rules or {"At the table": system.views.reminders}


def _columns(subjects: Subjects, width: float, height: float, size: float, measure: Measure) -> list[Block]:
    blocks: list[Block] = []
    for subject, entries in subjects.items():
        for index, entry in enumerate(entries):
            head = [] if index else [space(3), heading(subject, width, measure)]
            blocks.append(stack([*head, *_run_in(entry, width, size, measure), space(size * 0.25)]))
    return [Block(width, column.height, column.shapes) for column in stacks(blocks, height)]


def _run_in(entry: Entry, width: float, size: float, measure: Measure) -> list[Block]:
    """The name in bold, with the text going on from the same line."""
    name, words = f"{entry.name}.", entry.text.split()
    indent = measure(name, "bold") * size + size * 0.4
    if not words or indent + measure(words[0], "regular") * size > width:
        return [*paragraph(name, width, size, measure, "bold"), *paragraph(" ".join(words), width, size, measure)]
    first = wrap(" ".join(words), width - indent, size, "regular", measure)[0]
    labels = Label(0, size * 0.92, name, size, "bold"), Label(indent, size * 0.92, first, size)
    return [
        Block(width, size * LEADING, labels),
        *paragraph(" ".join(words[len(first.split()) :]), width, size, measure),
    ]
