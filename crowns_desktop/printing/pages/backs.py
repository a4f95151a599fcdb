"""The back of a card: its name and its rule."""

from crowns_desktop.printing.layout.blocks import Block, set_tight, space, stack
from crowns_desktop.printing.layout.shapes import Box
from crowns_desktop.printing.layout.typeset import fill, fit
from crowns_desktop.printing.pages.print_context import PrintContext
from crowns_desktop.views.sheet import Face

SMALLEST = 4.5
_MARGIN = 4.5
"""Also the slip between a printer's two sides that costs no text."""
_LARGEST = 8.0
_SMALL = 5.0


def back(context: PrintContext, face: Face, width: float, height: float) -> Block:
    """The name is on the front too, so it gives way to a rule that needs its room."""
    across, down = width - 2 * _MARGIN, height - 2 * _MARGIN
    name = fit(face.title, across, 1, _LARGEST, 6, "bold", context.measure)
    if name.cut:
        name = fit(face.title, across, 2, 6, _SMALL, "bold", context.measure)
    head = stack([set_tight(name, across, "bold", face.tone), space(1.5)])
    rule = fill(face.rule, across, down - head.height, _LARGEST - 1, _SMALL, context.measure)
    if name.cut or rule.cut:
        head, rule = space(0), fill(face.rule, across, down, _LARGEST - 1, _SMALL, context.measure)
    if rule.cut:
        rule = fill(" ".join(face.rule.split()), across, down, _SMALL, SMALLEST, context.measure)
    if rule.cut:
        context.warn_of_cut(f"the back of “{face.title}”", SMALLEST)
    text = stack([head, set_tight(rule, across)])
    return Block(width, height, (Box(0, 0, width, height, None, "card"), *text.at(_MARGIN, _MARGIN)))
