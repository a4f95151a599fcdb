"""WCAG's ratios: 4.5 for text, and 3 for the focus ring."""

import re
from itertools import product

import pytest
from PySide6.QtGui import QColor

from crowns_ui import theme

TONES, PAPERS = ("ink", "soft", "blood", "gold", "arcane"), ("paper", "panel", "card", "slot", "blush")
LIGHTS, NIGHTS = ("moon", "mist", "lamp"), ("night", "dusk")
RULES = [
    dict(re.findall(r"([\w-]+): \$(\w+)", rule)) for rule in re.findall(r"\{(.*?)\}", theme._STYLE.template, re.DOTALL)
]
STYLED = {
    (rule[text], rule[ground])
    for rule in RULES
    for text, ground in (("color", "background"), ("selection-color", "selection-background-color"))
    if text in rule and ground in rule
}
both_themes = pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3])
    return sum(share * part for share, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def weaker_than(least, colours, pairs):
    ratios = {pair: sorted(luminance(colours[name]) + 0.05 for name in pair) for pair in pairs}
    return {pair: round(light / dark, 2) for pair, (dark, light) in ratios.items() if light / dark < least}


@both_themes
def test_every_colour_of_text_is_legible_on_every_ground_that_it_can_have(colours):
    assert weaker_than(4.5, colours, {*product(TONES, PAPERS), *product(LIGHTS, NIGHTS), *STYLED}) == {}


def test_the_style_sheet_gives_text_no_other_colour():
    loose = {rule["color"] for rule in RULES if "color" in rule and "background" not in rule}
    assert STYLED and loose <= {*TONES, *LIGHTS}


@both_themes
def test_the_focus_ring_stands_out(colours):
    assert weaker_than(3, colours, {*product(["bar"], PAPERS), *product(["lamp"], NIGHTS)}) == {}
