"""Character sheets: a page for each adventurer, and shared pages for followers."""

from collections.abc import Sequence

from crowns_desktop.model.character import Character
from crowns_desktop.printing import masthead, sections
from crowns_desktop.printing.blocks import Block, height_of, paragraph, shelves, space, stack
from crowns_desktop.printing.page import Flow, Page
from crowns_desktop.printing.press import Press
from crowns_desktop.printing.sections import RULING, SECTION_GAP
from crowns_desktop.printing.shapes import Stroke
from crowns_desktop.rules.sheet import Counters, Entries, Entry, Sheet, Spells

_LEAST_SPARE_LINES = 2


def adventurer_pages(press: Press, character: Character) -> list[Page]:
    sheet = press.system.sheet(press.campaign, character)
    body = _body(press, character, sheet, small=False)
    notes = sections.notes(press, character.notes)
    reminders = stack(sections.entries(press, Entries("At the table", press.system.reminders()), size=7.5))

    # The gear's rules are a convenience, never worth a second page.
    gear = sections.entries(press, _gear_rules(press, character, sheet), size=8)
    if height_of([*body, *gear, *notes, reminders]) + _LEAST_SPARE_LINES * RULING <= press.frame.height:
        body += gear

    flow = Flow(press.frame)
    flow.new_page()
    continued = _continued(press, character)
    flow.pour([*body, *notes], continued)
    spare = flow.room - reminders.height if flow.room >= reminders.height else flow.room
    for _ in range(int(spare // RULING)):
        flow.place(sections.ruled_line(press.frame.width))
    flow.place(space(max(0, spare % RULING - 0.01)))
    flow.pour([reminders], continued)
    return flow.pages


def follower_pages(press: Press, followers: Sequence[Character]) -> list[Page]:
    """As many to a page as fit whole, with a line to cut along between them."""
    width = press.frame.width
    divider = Block(width, 26, (Stroke(0, 18, width, 18, "ink", 0.8),))
    flow = Flow(press.frame)
    for follower in followers:
        sheet = press.system.sheet(press.campaign, follower)
        blocks = [*_body(press, follower, sheet, small=True), *sections.notes(press, follower.notes)]
        if divider.height + height_of(blocks) > flow.room:
            flow.new_page()
        else:
            flow.place(divider)
        flow.pour(blocks, _continued(press, follower))
    return flow.pages


def _body(press: Press, character: Character, sheet: Sheet, small: bool) -> list[Block]:
    """Everything above the notes."""
    width = press.frame.width
    abreast: list[Block] = []
    below: list[Block] = []
    for zone in sheet.zones:
        items = press.campaign.items_of(character.id, zone.id)
        if zone.is_grid:
            abreast.append(sections.grid(press, zone, items))
        else:
            below += sections.listed(press, zone, items)
    for section in sheet.sections:
        match section:
            case Counters():
                abreast += sections.counters(section, press.measure)
            case Spells():
                below += sections.spells(press, section)
            case Entries():
                below += sections.entries(press, section)
    return [
        masthead.identity(press, character, sheet, small),
        space(5 if small else SECTION_GAP),
        masthead.stat_row(sheet.stats, width, press.measure, small),
        *(stack([space(6 if small else SECTION_GAP), shelf]) for shelf in shelves(abreast, width)),
        *below,
    ]


def _gear_rules(press: Press, character: Character, sheet: Sheet) -> Entries:
    """The rule of each tile that shows it neither on its face nor among the spells."""
    shown = {spell.item_id for section in sheet.sections if isinstance(section, Spells) for spell in section.spells}
    faces = (press.system.face(item) for item in press.campaign.items_of(character.id) if item.id not in shown)
    rules = dict.fromkeys(Entry(face.title, face.rule) for face in faces if face.rule and not face.body)
    return Entries("Gear", tuple(rules))


def _continued(press: Press, character: Character) -> Block:
    return stack([*paragraph(f"{character.name}, continued", press.frame.width, 14, press.measure, "bold"), space(4)])
