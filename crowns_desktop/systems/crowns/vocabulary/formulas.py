"""A spell's formulas: whole-number arithmetic over the power dice."""

import re
from functools import lru_cache
from itertools import product

from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.model.item import MAX_DOTS
from crowns_desktop.model.refusal import Refusal

NAMES = ("SUM", "DICE", "HIGH")
_MOST = 1_000_000
_SPELLINGS = str.maketrans("−–×X÷", "--**/", "[]{}")


@lru_cache(maxsize=1024)
def read_formula(typed: str) -> str:
    """The formula as the rules keep it, refused unless every roll of the power dice can work it out."""
    formula = re.sub(r" ?([-+*/()]) ?", r"\1", " ".join(typed.upper().translate(_SPELLINGS).split()))
    shown = f"“{typed.strip()[:40]}”"
    if unknown := [word for word in re.findall(r"[^\W\d]\w*", formula) if word not in NAMES]:
        raise Refusal(f"{shown} cannot be worked out: {unknown[0][:20]} is not SUM, DICE or HIGH.")
    try:
        calculate(formula.replace("/", "*"), {"SUM": 1, "DICE": 1, "HIGH": 1})
    except Refusal:
        raise Refusal(f"{shown} is not a whole formula. Try something like SUM + DICE.") from None
    for dice, high in product(range(1, MAX_DOTS + 1), range(1, 7)) if "/" in formula else [(MAX_DOTS, 6)]:
        for total in range(high + dice - 1, high * dice + 1):
            try:
                value = calculate(formula, {"SUM": total, "DICE": dice, "HIGH": high})
            except Refusal:
                raise Refusal(f"{shown} divides by zero when DICE is {dice} and SUM is {total}.") from None
            if abs(value) > _MOST:
                raise Refusal(f"{shown} can come to more than {_MOST:,}.")
    return formula
