"""The page that takes a pencil: turns, lights, and a row of boxes for each foe."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from crowns_desktop.engine import clock
from crowns_desktop.engine.dungeons import parts
from crowns_desktop.model.dungeons import Dungeon
from crowns_desktop.printing.layout.art import fit_art
from crowns_desktop.printing.layout.blocks import (
    Block,
    beside,
    column_width,
    heading,
    paragraph,
    run_in,
    shelves,
    space,
    stack,
    stacks,
)
from crowns_desktop.printing.layout.page_frame import Flow, Page
from crowns_desktop.printing.layout.shapes import Box, Dot, Label, Measure, Shape, Stroke
from crowns_desktop.printing.pages.dungeons.map_sheets import masthead
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.paper import FoeRow, PreparedFight, Track

_TURNS = clock.HOUR // clock.TURN
_HOURS_ACROSS, _ROWS_OF_HOURS = 6, 4
_LIGHTS, _HOURS_OF_LIGHT = 6, 3
_BOX, _BOXES_ACROSS = 8.0, 15
_ART, _NAME = 26.0, 68.0


def running_pages(context: PrintContext, dungeon: Dungeon, tracker: bool, foes: bool) -> list[Page]:
    width, measure = context.frame.width, context.measure
    rows = list(_foes(context, dungeon)) if foes else []
    if not (tracker or rows):
        return []
    flow = Flow(context.frame)
    flow.new_page()
    flow.place(masthead(context, dungeon.name, "For the referee"))
    if tracker:
        flow.place(stack([*_turns(context), *_lights(context)]))
    flow.pour_columns(rows, 2, heading("Foes", width, measure))
    return flow.pages


def _hour(side: float) -> Block:
    return Block(side * _TURNS, side, tuple(Box(at * side, 0, side, side, weight=0.6) for at in range(_TURNS)))


def _turns(context: PrintContext) -> Iterator[Block]:
    paper, width = context.system.paper, context.frame.width
    side = column_width(width, _HOURS_ACROSS) / _TURNS

    def hour(number: int) -> Block:
        every = paper.wandering_turns
        rolls = (at for at in range(_TURNS) if every and (number * _TURNS + at + 1) % every == 0)
        marks = (Dot((at + 0.5) * side, 8 + side / 2, 1.4, True, "soft") for at in rolls)
        name = Label(0, 6, f"HOUR {number + 1}", 6, "bold", "soft")
        return Block(side * _TURNS, side + 12, (name, *_hour(side).at(0, 8), *marks))

    yield heading("Turns", width, context.measure)
    words = f"Each box is {clock.TURN} minutes. {paper.turn_rules}"
    yield from (*paragraph(words, width, 8.5, context.measure, "italic"), space(3))
    yield from shelves(map(hour, range(_HOURS_ACROSS * _ROWS_OF_HOURS)), width)
    yield space(4)


def _lights(context: PrintContext) -> Iterator[Block]:
    width = context.frame.width
    hours, across = beside([_hour(9)] * _HOURS_OF_LIGHT, 4), column_width(width, 2)
    line = Stroke(0, 15, across - hours.width - 5, 15, "soft", 0.4)
    yield heading("Lights", width, context.measure)
    words = f"Write whose it is, and cross off a box each turn. {context.system.paper.light_rules}"
    yield from paragraph(words, width, 8.5, context.measure, "italic")
    yield from shelves([Block(across, 17, (line, *hours.at(across - hours.width, 6)))] * _LIGHTS, width)
    yield space(10)


def _foes(context: PrintContext, dungeon: Dungeon) -> Iterator[Block]:
    """Those that wait in its rooms, and then those that wander."""
    campaign, paper = context.campaign, context.system.paper
    fights = parts.prepared_fights(campaign)
    places = {
        one.id: room.label for room in parts.rooms_of(campaign, dungeon.id) for one in fights if one.room == room.id
    }
    met = [(place, paper.fight(campaign, key)) for key, place in places.items()]
    for face, row in enumerate(parts.wanderers_of(campaign, dungeon.id), 1):
        if row.encounter not in places:
            prepared = any(one.id == row.encounter for one in fights)
            if fight := paper.fight(campaign, row.encounter) if prepared else paper.monster_named(campaign, row.text):
                met.append((f"Wandering, on a {face}", fight))
    for place, fight in met:
        context.advance(1)
        if fight.foes:
            lines = _fight(fight, place, column_width(context.frame.width, 2), context.measure)
            yield from stacks([*lines, space(8)], context.frame.height / 2)


def _fight(fight: PreparedFight, place: str, width: float, measure: Measure) -> Iterator[Block]:
    kinds: defaultdict[tuple[str, str, str], list[FoeRow]] = defaultdict(list)
    for foe in fight.foes:
        kinds[foe.kind, foe.about, foe.art].append(foe)
    yield from run_in(place, fight.name, width, 9.5, measure, "italic", "soft")
    yield Block(width, 4, (Stroke(0, 1, width, 1, "soft", 0.4),))
    for (kind, about, art), foes in kinds.items():
        lines = [
            Block(width, line.height, tuple(line.at(_ART + 4, 0)))
            for line in run_in(kind, about, width - _ART - 4, 8, measure)
        ]
        first = stack(lines[:3])
        yield Block(width, max(first.height, _ART), (fit_art(art, 0, 0, _ART, _ART), *first.shapes))
        yield from (*lines[3:], space(3))
        for foe in foes:
            yield from _row(foe, width, measure)
        yield space(2)


def _row(foe: FoeRow, width: float, measure: Measure) -> Iterator[Block]:
    name = stack([space(1), *paragraph(f"{foe.name} ({foe.fate})" if foe.fate else foe.name, _NAME, 7.5, measure)])
    boxes = shelves((line for track in foe.tracks for line in _boxes(track, measure)), width - _NAME - 3)
    yield beside([replace(name, width=_NAME), stack(boxes[:2])], 3)
    yield from (beside([Block(_NAME, 0), line], 3) for line in boxes[2:])


def _boxes(track: Track, measure: Measure) -> Iterator[Block]:
    """In fives, with those that it has lost already crossed."""
    label = track.label.upper()
    indent = measure(label, "bold") * 6 + 3
    for first in range(0, track.full, _BOXES_ACROSS):
        shapes: list[Shape] = [] if first else [Label(0, 8, label, 6, "bold", "soft")]
        for at in range(min(_BOXES_ACROSS, track.full - first)):
            x = indent + at * _BOX + at // 5 * 2.5
            shapes.append(Box(x, 2, _BOX, _BOX, weight=0.6))
            if first + at < track.full - track.left:
                shapes += (Stroke(x, 2, x + _BOX, 2 + _BOX), Stroke(x, 2 + _BOX, x + _BOX, 2))
        yield Block(x + _BOX, _BOX + 4, tuple(shapes))
