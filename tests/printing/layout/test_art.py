import re

import pytest

import crowns_resources
from crowns_desktop.printing.layout import art

NUMBER = r"-?\d+(?:\.\d+)?"
POINT = rf"{NUMBER} {NUMBER}"
COMMANDS = rf"(?:M{POINT}(?:L{POINT}|Q{POINT} {POINT}|C{POINT} {POINT} {POINT})*Z?)+"
PATH = rf'<path d="{COMMANDS}"(?: fill="(?:none|#fff|#000)")?/>'


def test_every_drawing_keeps_to_the_svg_that_we_read():
    whole = re.compile(rf'<svg [^>]*viewBox="0 0 \d+ \d+" fill="#fff"[^>]*>(?:\s*{PATH})+\s*</svg>\s*')
    assert not [name for name in crowns_resources.art_names() if not whole.fullmatch(crowns_resources.art(name))]


def test_a_quadratic_curve_is_read_as_the_same_cubic():
    move, (verb, points), *_ = art.drawing("crown").outlines[4].segments
    assert move == ("move", (24, 16.02)) and verb == "curve"
    assert points == pytest.approx((23.353, 23.76, 21.097, 28.273, 17.23, 29.56), abs=0.001)


@pytest.mark.parametrize(
    ("name", "box", "shown"),
    [
        ("longsword", (66, 40), ("longsword", False)),
        ("longsword", (118, 40), ("longsword-wide", False)),
        ("longsword", (46, 112), ("longsword-wide", True)),
        ("plate-armor", (46, 112), ("plate-armor-tall", False)),
        ("key", (118, 40), ("key", False)),
    ],
)
def test_a_long_box_takes_the_variant_that_fills_it(name, box, shown):
    fitted = art.fit_art(name, 0, 0, *box)
    assert (fitted.name, fitted.upright) == shown
