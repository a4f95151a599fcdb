"""Character sheets: a page for each adventurer, and shared pages for followers."""

from collections.abc import Sequence

from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import replace
from crowns_desktop.printing.job import SHEET_WORK
from crowns_desktop.printing.layout.blocks import (
    GUTTER,
    HEADING,
    Block,
    beside,
    column_width,
    heading,
    height_of,
    paragraph,
    shelves,
    space,
    stack,
)
from crowns_desktop.printing.layout.page_frame import Flow, Page
from crowns_desktop.printing.layout.shapes import Stroke
from crowns_desktop.printing.pages import masthead, sections
from crowns_desktop.printing.pages.cutouts import new_adventurer
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.printing.pages.sections import RULING, SECTION_GAP
from crowns_desktop.views.sheet import Counters, Entries, Entry, Section, Sheet, Spells

_RULE_SIZES = ((8.0, 7.5), (7.25, 7.0), (6.5, 6.5))
"""For the gear's rules and the reminders. They shrink only if that saves a page."""
_LINES_FOR_A_LIST = 6
_NARROWEST_COUNTERS = 104.0
_NARROWEST_NOTES = 150.0
_TALLEST_NOTES_FIELD = 0.7
"""As a share of the page. A field cannot go on to the next, so longer notes scroll."""


def adventurer_pages(context: PrintContext, character: Character) -> list[Page]:
    context = context.about(character)
    sheet = _sheet(context, character)
    return _pages(context, character, sheet, _head(context, character, sheet, small=False))


def blank_pages(context: PrintContext) -> list[Page]:
    """The sheet of a new adventurer under this campaign's house rules, with nothing written on it."""
    play = Play(context.campaign, context.system)
    character = new_adventurer(play, context.system)
    for item in play.campaign.within(character.id):
        play.remove(item)
    context = replace(context, campaign=play.campaign, job=replace(context.job, marks=False))
    sheet = _sheet(context, character)
    sheet = replace(sheet, sections=tuple(part for part in sheet.sections if isinstance(part, Counters)))
    nobody = replace(character, name="Adventurer", notes="")
    pages = _pages(context, nobody, sheet, masthead.blank(context, sheet), [_lists_to_fill(context)])
    return [list(page) for page in pages * context.job.copies]


def _lists_to_fill(context: PrintContext) -> Block:
    titles = context.system.views.blank_lists
    width = column_width(context.frame.width, len(titles))
    lines = [sections.ruled_line(width)] * _LINES_FOR_A_LIST
    columns = [stack([heading(title, width, context.measure), *lines]) for title in titles]
    return stack([space(SECTION_GAP), beside(columns)])


def _sheet(context: PrintContext, character: Character) -> Sheet:
    context.advance(SHEET_WORK)
    sheet = context.system.views.sheet(context.campaign, character)
    return sheet if context.job.marks else replace(sheet, sections=tuple(map(_unmarked, sheet.sections)))


def _unmarked(section: Section) -> Section:
    if isinstance(section, Counters):
        return replace(section, counters=tuple(replace(counter, marked=0) for counter in section.counters))
    if isinstance(section, Spells):
        return replace(section, spells=tuple(replace(spell, marked=0) for spell in section.spells))
    return section


def _pages(
    context: PrintContext, character: Character, sheet: Sheet, head: list[Block], lists: Sequence[Block] = ()
) -> list[Page]:
    body = [*head, *_spaced(_inventory(context, character, sheet))]
    body += (*_lists(context, character, sheet), *lists)
    notes = _notes(context, character, 1)
    gear, reminders = _rules(context, character, sheet, context.frame.height - height_of([*body, *notes]))
    body += gear

    flow = Flow(context.frame)
    flow.new_page()
    continued = _continued(context, character)
    if context.fields:
        flow.pour(body, continued)
        if flow.room < height_of([*notes, reminders]):
            flow.new_page()
            flow.place(continued)
        field = context.fields.notes(context.frame.width, flow.room - reminders.height - SECTION_GAP)
        flow.place(stack([space(SECTION_GAP), field, reminders]))
        return flow.pages
    flow.pour([*body, *notes], continued)
    if flow.room < reminders.height:
        _rule(flow, flow.room)
        flow.new_page()
        flow.place(continued)
    _rule(flow, flow.room - reminders.height)
    flow.place(reminders)
    return flow.pages


def _rules(context: PrintContext, character: Character, sheet: Sheet, room: float) -> tuple[list[Block], Block]:
    """The gear's rules and the reminders, as large as fit the room. If no size does, they go on overleaf."""
    of_gear, at_table = _gear_rules(context, character, sheet), Entries("At the table", context.system.views.reminders)

    def set_in(gear_size: float, size: float) -> tuple[list[Block], Block]:
        footnote = paragraph(sheet.footnote, context.frame.width, size, context.measure, "italic", "soft")
        reminders = stack([*sections.entries(context, at_table, size), space(3 if footnote else 0), *footnote])
        return sections.entries(context, of_gear, gear_size), reminders

    for sizes in _RULE_SIZES:
        gear, reminders = set_in(*sizes)
        if height_of([*gear, reminders]) <= room:
            return gear, reminders
    return set_in(*_RULE_SIZES[0])


def _rule(flow: Flow, height: float) -> None:
    """Fill exactly `height` with lines to write on."""
    lines, rest = divmod(height, RULING)
    flow.place(stack([*[sections.ruled_line(flow.frame.width)] * int(lines), space(rest)]))


def follower_pages(context: PrintContext, followers: Sequence[Character]) -> list[Page]:
    """As many to a page as fit whole, with a line to cut along between them."""
    dashes = tuple(Stroke(x, 15, x + 3, 15, "soft") for x in range(0, int(context.frame.width) - 2, 6))
    divider = Block(context.frame.width, 26, dashes)
    flow = Flow(context.frame)
    for follower in followers:
        blocks = _follower(context.about(follower), follower)
        if divider.height + height_of(blocks) > flow.room:
            flow.new_page()
        else:
            flow.place(divider)
        flow.pour(blocks, _continued(context, follower))
    return flow.pages


def _follower(context: PrintContext, follower: Character) -> list[Block]:
    """The notes go beside the slots when there is room, as there is for an animal."""
    sheet = _sheet(context, follower)
    rows = _inventory(context, follower, sheet)
    notes = _notes(context, follower, 2)
    if rows and (width := context.frame.width - rows[-1].width - GUTTER) >= _NARROWEST_NOTES:
        most = int((rows[-1].height - HEADING) // RULING)
        lines = sections.note_lines(follower.notes, width, most, context.measure)
        if len(lines) == most:
            ruled = stack([heading("Notes", width, context.measure), *lines])
            rows[-1] = beside([rows[-1], context.fields.notes(width, rows[-1].height) if context.fields else ruled])
            notes = []
    return [*_head(context, follower, sheet, small=True), *_spaced(rows), *_lists(context, follower, sheet), *notes]


def _head(context: PrintContext, character: Character, sheet: Sheet, small: bool) -> list[Block]:
    stats = masthead.stat_row(context, sheet.stats, small)
    in_subtitle = tuple(detail for detail in sheet.details if not detail.ruled)
    identity = masthead.identity(context, character, replace(sheet, details=in_subtitle), small)
    lines = sections.ruled_details(context, [detail for detail in sheet.details if detail.ruled])
    return [identity, *lines, space(5 if small else SECTION_GAP), stats]


def _inventory(context: PrintContext, character: Character, sheet: Sheet) -> list[Block]:
    """Rows of grids. Counters stand at the end of the first row that has room for them."""
    width = context.frame.width
    grids = (zone for zone in sheet.zones if zone.is_grid)
    rows = shelves(
        (
            sections.grid(context, zone, character.id, context.campaign.items_of(character.id, zone.id))
            for zone in grids
        ),
        width,
    )
    for section in sheet.sections:
        if not isinstance(section, Counters):
            continue
        for index, row in enumerate(rows):
            if (left := width - row.width - GUTTER) >= _NARROWEST_COUNTERS:
                columns = sections.counters(context, section, min(left, 2 * _NARROWEST_COUNTERS))
                rows[index : index + 1] = shelves([row, *columns], width)
                break
        else:
            rows += shelves(sections.counters(context, section, _NARROWEST_COUNTERS), width)
    return rows


def _spaced(rows: Sequence[Block]) -> list[Block]:
    return [stack([space(8), row]) for row in rows]


def _lists(context: PrintContext, character: Character, sheet: Sheet) -> list[Block]:
    """What runs across the page under the slots."""
    blocks: list[Block] = []
    for zone in sheet.zones:
        if not zone.is_grid:
            blocks += sections.row_of_tiles(
                context, zone, character.id, context.campaign.items_of(character.id, zone.id)
            )
    if context.fields:
        blocks.append(context.fields.gained(context.frame.width))
    for item in context.campaign.items_of(character.id):
        if held := context.campaign.items_of(item.id):
            blocks += sections.listed(context, item, held)
    for section in (sheet.effects, *sheet.sections):
        if isinstance(section, Spells):
            blocks += sections.spells(context, section)
        elif isinstance(section, Entries):
            blocks += sections.entries(context, section)
    return blocks


def _notes(context: PrintContext, character: Character, least_lines: int) -> list[Block]:
    if fields := context.fields:
        width, tallest = context.frame.width, context.frame.height * _TALLEST_NOTES_FIELD
        return [stack([space(SECTION_GAP), fields.notes(width, min(tallest, fields.notes_height(width, least_lines)))])]
    lines = sections.note_lines(character.notes, context.frame.width, least_lines, context.measure)
    return sections.titled("Notes", lines, context)


def _gear_rules(context: PrintContext, character: Character, sheet: Sheet) -> Entries:
    """The rule of each tile that shows it neither on its face nor among the spells."""
    shown = {spell.item_id for section in sheet.sections if isinstance(section, Spells) for spell in section.spells}
    faces = (
        context.system.views.face(item) for item in context.campaign.items_of(character.id) if item.id not in shown
    )
    rules = dict.fromkeys(Entry(face.title, face.rule) for face in faces if face.rule and not face.body)
    return Entries("Gear", tuple(rules))


def _continued(context: PrintContext, character: Character) -> Block:
    return stack(
        [*paragraph(f"{character.name}, continued", context.frame.width, 14, context.measure, "bold"), space(4)]
    )
