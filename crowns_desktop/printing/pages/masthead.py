"""The top of a sheet: who this is, and their numbers."""

from collections.abc import Sequence

from crowns_desktop.model.character import Character, Crop
from crowns_desktop.model.numbers import signed
from crowns_desktop.printing.layout.art import fit_art
from crowns_desktop.printing.layout.blocks import (
    GUTTER,
    Block,
    beside,
    column_width,
    paragraph,
    shelves,
    size_for,
    space,
    stack,
)
from crowns_desktop.printing.layout.shapes import Box, Colour, Label, Measure, Picture, Shape, Stroke, Style
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, wrap
from crowns_desktop.printing.pages.form_fields import CharacterForm
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Advancement, Sheet, Stat

_ADVANCEMENT_WIDTH = 138.0
_STAT_GAP = 6.0
_STAT_SHARES = {"attribute": 1.0, "track": 1.9, "count": 1.4, "coins": 1.7}
_STAT_COLOURS: dict[str, Colour] = {"track": "blood", "coins": "gold"}
_WIDEST_SHARE = 80.0
_NARROWEST_SHARE = 36.0
_NOTE_PITCH = 7.0
_LONGEST_REASON = 24
"""In letters. For a longer list of modifiers a score's box gives their sum, and the list of effects names them."""
_PORTRAIT_BOX = 100.0


def identity(context: PrintContext, character: Character, sheet: Sheet, small: bool) -> Block:
    """The portrait, the name with its subtitle, and the level."""
    measure = context.measure
    portrait = context.picture(character.portrait, character.name) if character.portrait else b""
    left = _portrait(portrait, character.crop, small) if portrait else _likeness(sheet.emblem, small)
    right = [_advancement(sheet.advancement, measure, context.fields)] if sheet.advancement else []
    width = context.frame.width - sum(block.width + GUTTER for block in (left, *right))

    leader = f"follows {context.campaign.character(character.leader).name}" if character.leader else ""
    status = "" if character.status == "active" else character.status
    subtitle = " · ".join(filter(None, (sheet.subtitle, leader, status)))
    name_size = size_for(character.name, width, 20 if small else 32, 15, "bold", measure)
    subtitle_size = size_for(subtitle, width, 10 if small else 11.5, 9.5, "italic", measure)
    lines = [
        *paragraph(character.name, width, name_size, measure, "bold"),
        *paragraph(subtitle, width, subtitle_size, measure, "italic", "soft"),
    ]
    parts = [left, stack(lines), *right]
    height = max(part.height for part in parts)
    return beside([stack([space((height - part.height) / 2), part]) for part in parts])


def blank(context: PrintContext, sheet: Sheet) -> list[Block]:
    """Lines and boxes for a pencil, in place of the name, its details, the level and the numbers."""
    measure, width = context.measure, context.frame.width
    beside_box = width - _PORTRAIT_BOX - GUTTER
    numbers = ["Level", "Xp", *(["Spent xp"] if context.system.views.spends_xp else [])] if sheet.advancement else []
    name = [_to_fill("Name", beside_box - len(numbers) * (50 + GUTTER), 36), *(_to_fill(n, 50, 36) for n in numbers)]
    across = column_width(beside_box, max(1, min(3, len(sheet.details))))
    details = shelves((_to_fill(detail.label, across, 34) for detail in sheet.details), beside_box)
    emblem = Block(30, 30, (fit_art(context.system.art, 0, 0, 30, 30),))
    title = beside([emblem, stack(paragraph(context.system.name, beside_box - 38, 24, measure, "bold"))], 8)
    side = _PORTRAIT_BOX
    caption = Label(side / 2, side - 5, "PORTRAIT", 6.5, "bold", "soft", "centre")
    portrait = Block(side, side, (Box(0, 0, side, side, radius=4, weight=0.8), caption))
    return [
        beside([portrait, stack([title, beside(name), *details])]),
        space(8),
        stat_row(context, sheet.stats, small=False, blank=True),
    ]


def _to_fill(label: str, width: float, height: float) -> Block:
    line = Stroke(0, height - 10, width, height - 10, "soft")
    return Block(width, height, (line, Label(0, height - 2, label.upper(), 6.5, "bold", "soft")))


def _portrait(image: bytes, crop: Crop, small: bool) -> Block:
    from crowns_desktop.pictures import cropped

    side = 44.0 if small else 72.0
    picture = Picture(2.5, 2.5, side - 5, side - 5, cropped(image, crop))
    return Block(side, side, (picture, Box(0, 0, side, side, weight=0.8)))


def _likeness(drawing: str, small: bool) -> Block:
    """No taller than the name and its subtitle."""
    side = 36.0 if small else 52.0
    return Block(side, side, (fit_art(drawing, 0, 0, side, side),))


def _advancement(advancement: Advancement, measure: Measure, fields: CharacterForm | None) -> Block:
    width = _ADVANCEMENT_WIDTH
    xp = f"{advancement.xp:,} / {advancement.next_level:,} xp"
    level = f"Level {advancement.level}"
    xp_size = size_for(xp, width - measure(level, "bold") * 13 - 6, 9.5, SMALLEST_TYPE, "regular", measure)
    earned = (advancement.xp - advancement.level_began) / max(1, advancement.next_level - advancement.level_began)
    shapes: tuple[Shape, ...] = (
        Label(0, 11, level, 13, "bold"),
        Label(width, 11, xp, xp_size, align="right"),
        Stroke(0, 17, width, 17, "line", 0.7),
        *([Stroke(0, 17, width * min(1, earned), 17, weight=2.2)] if earned > 0 else []),
        Label(0, 37, "xp now", 7.5, "italic", "soft"),
        Stroke(26, 38, width, 38, "line"),
        *([fields.xp(26, 38, width - 26)] if fields else []),
    )
    return stack([Block(width, 41, shapes), *paragraph(advancement.note, width, 7.5, measure, "italic", "soft")])


def stat_row(context: PrintContext, stats: Sequence[Stat], small: bool, blank: bool = False) -> Block:
    """A box for each number. Those that change in play are wider, to leave room for a pencil."""
    shares = [_STAT_SHARES["track" if stat.takes_damage else stat.kind] for stat in stats]
    unit = min(_WIDEST_SHARE, (context.frame.width - _STAT_GAP * (len(stats) - 1)) / sum(shares))
    if unit < _NARROWEST_SHARE:
        halves = stats[: len(stats) // 2], stats[len(stats) // 2 :]
        upper, lower = (stat_row(context, half, small, blank) for half in halves)
        return stack([upper, space(_STAT_GAP), lower])
    boxes = [_stat(context, stat, unit * share, small, blank) for stat, share in zip(stats, shares, strict=True)]
    height = max(box.height for box in boxes)
    outlined = [
        Block(box.width, height, (Box(0, 0, box.width, height, radius=4, weight=0.8), *box.shapes)) for box in boxes
    ]
    return beside(outlined, _STAT_GAP)


def _stat(context: PrintContext, stat: Stat, width: float, small: bool, blank: bool) -> Block:
    measure, fields = context.measure, context.fields
    height, label_y, value_y, largest = (48.0, 12.0, 32.0, 19) if small else (68.0, 15.5, 45.5, 29)
    whole = not stat.takes_damage and (stat.kind == "attribute" or (blank and stat.maximum is None))
    printed = width if whole else width * 0.54
    room, middle, note_y = printed - 8, printed / 2, height - (6 if small else 8)
    label = stat.label.upper()
    value = f"{stat.value:,}" if stat.maximum is None else f"{stat.value} / {stat.maximum}"
    note = stat.note
    if stat.moved_by:
        reason = stat.moved_by if len(stat.moved_by) <= _LONGEST_REASON else signed(stat.moved)
        note = f"{stat.unmoved.value}, {reason}"
    if blank:
        value, note = "", "max" if printed < width else ""
    if fields and whole:
        value = ""
    colour = _STAT_COLOURS.get(stat.kind, "ink")
    label_size = size_for(label, room, 7.5 if small else 9, SMALLEST_TYPE, "bold", measure)
    note_size = size_for(note, room, 6.5 if small else 7.5, SMALLEST_TYPE, "regular", measure)
    value_size = size_for(value, room, largest, SMALLEST_TYPE, "bold", measure)
    # Words that are too long at the smallest size take further lines, and the box grows.
    labels = wrap(label, printed - 3, label_size, "bold", measure)
    notes = wrap(note, printed - 3, note_size, "regular", measure)
    lowered = _NOTE_PITCH * (len(labels) - 1)
    value_y, note_y = value_y + lowered, note_y + lowered
    height += lowered + _NOTE_PITCH * max(0, len(notes) - 1)

    def centred(lines: list[str], y: float, size: float, style: Style) -> list[Shape]:
        return [
            Label(middle, y + at * _NOTE_PITCH, line, size, style, "soft", "centre") for at, line in enumerate(lines)
        ]

    shapes = [
        *centred(labels, label_y, label_size, "bold"),
        Label(middle, value_y, value, value_size, "bold", colour, "centre"),
        *centred(notes, note_y, note_size, "regular"),
    ]
    if printed < width:
        shapes += (
            Stroke(printed, 6, printed, height - 6, "line"),
            Label((printed + width) / 2, note_y, "now", note_size, "italic", "soft", "centre"),
        )
    if fields:
        left, size = (0, largest) if whole else (printed, largest * 0.7)
        shapes.append(fields.stat(stat, left, value_y - size * 0.3, width - left, size, colour))
    return Block(width, height, tuple(shapes))
