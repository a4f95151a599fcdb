"""A drawing for each kind of thing below a sheet's numbers: zones, counters, spells, entries and notes."""

from collections.abc import Sequence
from itertools import accumulate, product

import crowns_resources
from crowns_desktop.engine.inventory.zones import Zone
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.values import replace
from crowns_desktop.printing.layout.art import fit_art
from crowns_desktop.printing.layout.blocks import (
    Block,
    beside,
    column_width,
    heading,
    moved,
    paragraph,
    shelves,
    space,
    stack,
    stacks,
)
from crowns_desktop.printing.layout.shapes import INCH, Box, Dot, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.typeset import wrap
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Counter, Counters, Detail, Entries, Entry, Spell, Spells

SECTION_GAP = 10.0
RULING = 17.0
_TALLEST = 2 * INCH
"""Longer texts are broken into pieces of this height, between which a page can end."""
_DOT_PITCH = 13.5
_PADDING = 7.0
_EMBLEM = 34.0
_MOST_SPARE_LINES = 3


def grid(context: PrintContext, zone: Zone, owner: str, items: Sequence[Item]) -> Block:
    """A zone's slots at their true size, with its tiles where they lie."""
    drawn = slots(context, zone, owner, items)
    return stack([heading(zone.label, drawn.width, context.measure, ruled=False), drawn])


def slots(context: PrintContext, zone: Zone, owner: str, items: Sequence[Item], before: int = 0) -> Block:
    """The tiles are left out where the job wants room for cut-out cards. Slots are numbered on from `before`."""
    columns, rows, fields = zone.columns, zone.rows, None if zone.locked else context.fields
    if context.job.sheets in ("empty", "blank"):
        items = ()
    taken = {cell for item in items for cell in item.cells()}
    shapes: list[Shape] = []
    for number, (y, x) in enumerate(product(range(rows), range(columns)), before + 1):
        if (x, y) not in taken:
            shapes.append(Box(x * INCH, y * INCH, INCH, INCH, "line", "slot", radius=3, weight=0.7))
            if fields:
                shapes.append(fields.slot(Place(owner=owner, zone=zone.id, x=x, y=y), zone.label, number))
    for item in items:
        tile = context.tile(context.face(item), item.place.turned)
        border = Box(0, 0, tile.width, tile.height, tile.colour, tile.fill, radius=3)
        face = context.fields.tile(item, tile) if context.fields else tile.shapes
        shapes += moved((border, *face), item.place.x * INCH, item.place.y * INCH)
    return Block(columns * INCH, rows * INCH, tuple(shapes))


def row_of_tiles(context: PrintContext, zone: Zone, owner: str, items: Sequence[Item]) -> list[Block]:
    """A zone that has no grid: its tiles at their true size, and empty slots to the end of the line."""
    across = int(context.frame.width // INCH)
    lines: list[list[Item]] = [[]]
    for item in items:
        if sum(other.width for other in lines[-1]) + item.width > across:
            lines.append([])
        lines[-1].append(item)
    if context.job.sheets in ("empty", "blank"):
        lines += [[]] * (min(_MOST_SPARE_LINES, -(-(zone.capacity or 0) // across)) - len(lines))
    blocks, before = [], 0
    for line in lines:
        lefts = accumulate((item.width for item in line), initial=0)
        laid = [replace(item, place=Place(x=x)) for item, x in zip(line, lefts, strict=False)]
        rows = max((item.height for item in line), default=1)
        blocks.append(slots(context, replace(zone, columns=across, rows=rows), owner, laid, before))
        before += across * rows
    return [
        stack([space(8), heading(zone.label, context.frame.width, context.measure, ruled=False), blocks[0]]),
        *blocks[1:],
    ]


def listed(context: PrintContext, cache: Item, items: Sequence[Item]) -> list[Block]:
    """What a cache holds, by name."""
    names = " · ".join(context.system.views.face(item).title for item in items)
    width = context.frame.width
    return titled(
        context.system.views.face(cache).title,
        paragraph(names, width, 9.5, context.measure) or [ruled_line(width)],
        context,
    )


def titled(title: str, rows: Sequence[Block], context: PrintContext) -> list[Block]:
    """The rows under a heading, which is never left alone at the bottom of a page."""
    if not rows:
        return []
    return [stack([space(SECTION_GAP), heading(title, context.frame.width, context.measure), rows[0]]), *rows[1:]]


def counters(context: PrintContext, section: Counters, width: float) -> list[Block]:
    """Framed columns, as tall as two slots, that stand beside the zones."""
    title = heading(section.title, width, context.measure, ruled=False)
    rows = [_counter(counter, width, context.measure) for counter in section.counters]
    if context.fields:
        rows = list(map(context.fields.counter, section.counters, rows))
    return [
        stack([title, _framed(column, width, max(column.height, _TALLEST), 0)]) for column in stacks(rows, _TALLEST)
    ]


def _counter(counter: Counter, width: float, measure: Measure) -> Block:
    """A counter that shares its key with one of our drawings shows it."""
    side = 32.0
    pictured = counter.key in crowns_resources.art_names()
    emblem = [Block(side, side, (fit_art(counter.key, 0, 0, side, side),))] if pictured else []
    room = width - 2 * _PADDING - (side + _PADDING) * pictured
    dots = _dots(counter.dots, counter.marked, int(room // _DOT_PITCH))
    row = beside([*emblem, stack([space(1), *paragraph(counter.label, room, 10.5, measure), space(2), dots])], _PADDING)
    return Block(width, max(_TALLEST / 3, row.height + 16), tuple(row.at(_PADDING, 8)))


def _framed(block: Block, width: float, height: float, padding: float) -> Block:
    return Block(width, height, (Box(0, 0, width, height, radius=4, weight=0.8), *block.at(padding, padding)))


def _dots(count: int, marked: int, per_row: int) -> Block:
    radius = 5.0
    dots = tuple(
        Dot(radius + index % per_row * _DOT_PITCH, radius + 1 + index // per_row * _DOT_PITCH, radius, index < marked)
        for index in range(count)
    )
    return Block(max((dot.x + radius for dot in dots), default=0), -(-count // per_row) * _DOT_PITCH, dots)


def spells(context: PrintContext, section: Spells) -> list[Block]:
    """A framed card for each spell: two abreast, or the full width for one alone."""
    columns = 2 if len(section.spells) > 1 else 1
    width = column_width(context.frame.width, columns)
    shown = (replace(spell, dots=0) if _has_tile(context, spell) else spell for spell in section.spells)
    cards = [card for spell in shown for card in _spell(context, spell, width - 2 * _PADDING)]
    rows = []
    for start in range(0, len(cards), columns):
        row = cards[start : start + columns]
        height = max(card.height for card in row) + 2 * _PADDING
        framed = [_framed(card, width, height, _PADDING) for card in row]
        rows.append(stack([space(6 if start else 0), beside(framed)]))
    return titled(section.title, rows, context)


def _has_tile(context: PrintContext, spell: Spell) -> bool:
    """Then the tile has the dots, and a pencil has one place to mark them."""
    item = context.campaign.items.get(spell.item_id)
    return item is not None and item.place.owner in context.campaign.characters


def spell_art(context: PrintContext, spell: Spell) -> str:
    item = context.campaign.items.get(spell.item_id)
    return context.system.views.face(item).art if item else context.system.art


def _spell(context: PrintContext, spell: Spell, width: float) -> list[Block]:
    emblem = Block(_EMBLEM, _EMBLEM + 4, (fit_art(spell_art(context, spell), 0, 0, _EMBLEM, _EMBLEM + 4),))
    width -= _EMBLEM + 5
    dots = _dots(spell.dots, spell.marked, 5)
    if context.fields and (item := context.campaign.items.get(spell.item_id)):
        dots = replace(dots, shapes=context.fields.tile_dots(item, dots.shapes))
    name = stack(paragraph(spell.name, width - dots.width - 6, 11.5, context.measure, "bold", "arcane"))
    lines = [line for text in spell.lines for line in (space(1.5), *paragraph(text, width, 8.5, context.measure))]
    return [beside([emblem, piece], 5) for piece in stacks([beside([name, dots], 6), *lines], _TALLEST)]


def entries(context: PrintContext, section: Entries, size: float = 8.5) -> list[Block]:
    """Names with their sentences, three abreast."""
    width = column_width(context.frame.width, 3)
    pieces = [piece for entry in section.entries for piece in _entry(entry, width, size, context.measure)]
    rows = shelves(pieces, context.frame.width)
    return titled(section.title, [stack([space(4 if index else 0), row]) for index, row in enumerate(rows)], context)


def _entry(entry: Entry, width: float, size: float, measure: Measure) -> list[Block]:
    name = paragraph(entry.name, width, size + 0.5, measure, "bold")
    return stacks([*name, *paragraph(entry.text, width, size, measure)], _TALLEST)


def ruled_details(context: PrintContext, details: Sequence[Detail]) -> list[Block]:
    """Side by side, each written on a line after its label."""
    if not details:
        return []
    width, columns = column_width(context.frame.width, len(details)), []
    for detail in details:
        title = detail.label.upper()
        indent = context.measure(title, "bold") * 7.5 + 5
        label = Block(indent, RULING, (Label(0, RULING - 4, title, 7.5, "bold", "soft"),))
        columns.append(beside([label, stack(note_lines(detail.value, width - indent, 1, context.measure))], 0))
    return [beside(columns)]


def note_lines(text: str, width: float, least: int, measure: Measure) -> list[Block]:
    """The notes written on ruled lines, with empty ones to make up `least`."""
    lines = wrap(text.rstrip(), width, 10, "italic", measure)
    return [ruled_line(width, line) for line in (*lines, *[""] * (least - len(lines)))]


def ruled_line(width: float, text: str = "") -> Block:
    return Block(
        width, RULING, (Stroke(0, RULING, width, RULING, "line", 0.4), Label(0, RULING - 4, text, 10, "italic"))
    )
