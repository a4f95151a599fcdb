"""What a form field shows: its text, or its tick."""

from crowns_desktop.printing.layout.shapes import Dot, FormField, Label, Measure, Shape, Stroke
from crowns_desktop.printing.layout.typeset import fit

ASCENT, DESCENT = 0.95, 0.3
"""PDF readers are told these, and space typed lines by them. Spectral's own leave too much air for a slot."""
PITCH = ASCENT + DESCENT
_INSET = 2.0


def look_of(field: FormField, measure: Measure) -> tuple[Shape, ...]:
    """From the field's own top left corner. A dot or a cross is shown ticked."""
    width, height = field.width, field.height
    if field.kind == "dot":
        return (Dot(width / 2, height / 2, width / 2 - 0.8, True, field.colour),)
    if field.kind == "cross":
        top, bottom = _INSET, height - _INSET
        return tuple(Stroke(_INSET, a, width - _INSET, b, field.colour, 1.4) for a, b in ((top, bottom), (bottom, top)))
    if field.kind == "hidden" or not field.value:
        return ()
    pitch = field.size * PITCH
    most = max(1, int(height // pitch)) if field.kind == "lines" else 1
    text = fit(field.value, width - 2 * _INSET, most, field.size, field.size, field.style, measure)
    first = field.size * ASCENT if field.kind == "lines" else height / 2 + field.size * 0.3
    x = width / 2 if field.align == "centre" else _INSET
    return tuple(
        Label(x, first + at * pitch, line, field.size, field.style, field.colour, field.align)
        for at, line in enumerate(text.lines)
    )
