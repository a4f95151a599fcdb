"""The back of a card: its name and its rule."""

from dataclasses import dataclass

from crowns_desktop.printing.layout.blocks import Block, set_tight, space, stack
from crowns_desktop.printing.layout.packing import Size
from crowns_desktop.printing.layout.shapes import INCH, Measure, Shape
from crowns_desktop.printing.layout.typeset import SMALLEST_TYPE, Fitted, fill, fit
from crowns_desktop.views.sheet import Face

_MARGIN = 4.5
"""Also the slip between a printer's two sides that costs no text."""
_LARGEST = 8.0
_MORE = Fitted(("See its reference card.",), SMALLEST_TYPE)


@dataclass(frozen=True)
class Back:
    shapes: tuple[Shape, ...]
    whole: bool
    """It holds all of the rule. Otherwise it has the start, and points to a reference card."""


def back(face: Face, size: Size, measure: Measure) -> Back:
    """The name is on the front too, so it gives way to a rule that needs its room."""
    across, down = (side * INCH - 2 * _MARGIN for side in size)
    name = fit(face.title, across, 1, _LARGEST, SMALLEST_TYPE, "bold", measure)
    if name.cut:
        name = fit(face.title, across, 2 if face.rule else 8, SMALLEST_TYPE, SMALLEST_TYPE, "bold", measure)
    head = stack([set_tight(name, across, "bold", face.tone), space(1.5)])

    def rule(text: str, room: float) -> Fitted:
        return fill(text, across, room, _LARGEST - 1, SMALLEST_TYPE, measure)

    def made(*parts: Block, whole: bool = True) -> Back:
        return Back(tuple(stack(parts).at(_MARGIN, _MARGIN)), whole)

    if not name.cut and not (text := rule(face.rule, down - head.height)).cut:
        return made(head, set_tight(text, across))
    if not (text := rule(face.rule, down)).cut:
        return made(set_tight(text, across))
    more = stack([space(1.5), set_tight(_MORE, across, "italic", "soft")])
    paragraphs = face.rule.splitlines()
    room = down - head.height - more.height
    text = rule(paragraphs[0], room)
    for count in range(2, len(paragraphs)):
        if (longer := rule("\n".join(paragraphs[:count]), room)).cut:
            break
        text = longer
    return made(head, set_tight(text, across), more, whole=False)
