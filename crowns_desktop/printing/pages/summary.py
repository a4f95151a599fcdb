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
    height_of,
    paragraph,
    space,
    stack,
    stacks,
)
from crowns_desktop.printing.layout.page_frame import MARGIN, Page
from crowns_desktop.printing.layout.shapes import Label, Measure
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, wrap
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Entry

_SIZES = (12, 11, 10, 9, 8.5, 8, 7.5, 7, 6.75, 6.5, 6.25, SMALLEST_TYPE)
_COLUMNS = 3
_BALANCE_STEP = 10

Subjects = Mapping[str, Sequence[Entry]]


def summary_pages(context: PrintContext) -> list[Page]:
    """As large as fits one page. If the smallest size is not enough, it goes on overleaf."""
    frame = context.frame
    title = stack(
        [*paragraph(f"{context.system.name}: the rules in brief", frame.width, 20, context.measure, "bold"), space(5)]
    )
    subjects, width, room = _subjects(context), column_width(frame.width, _COLUMNS), frame.height - title.height
    for size in _SIZES:
        context.advance(SHEET_WORK // len(_SIZES))
        entries = _entries(subjects, width, room, size, context.measure)
        if len(columns := stacks(entries, room)) <= _COLUMNS:
            break
    # A short summary spreads over the columns, and does not run down the first alone.
    for height in range(int(height_of(entries) / _COLUMNS), int(room), _BALANCE_STEP):
        if len(even := stacks(entries, height)) <= _COLUMNS:
            columns = even
            break
    columns = [Block(width, column.height, column.shapes) for column in columns]
    return [
        list(stack([title, beside(columns[first : first + _COLUMNS])]).at(MARGIN, MARGIN))
        for first in range(0, len(columns), _COLUMNS)
    ]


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


def _entries(subjects: Subjects, width: float, height: float, size: float, measure: Measure) -> list[Block]:
    blocks: list[Block] = []
    for subject, entries in subjects.items():
        for index, entry in enumerate(entries):
            head = [] if index else [space(3), heading(subject, width, measure)]
            blocks += stacks([*head, *_run_in(entry, width, size, measure), space(size * 0.25)], height)
    return blocks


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
