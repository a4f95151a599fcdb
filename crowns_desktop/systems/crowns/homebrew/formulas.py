"""A spell's formulas as people type them: `[SUM] + [DICE]`, `{sum+dice}` or plain `SUM × DICE`."""

import re
from itertools import product

from crowns_desktop.engine.content.kinds import Field
from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.model.item import MAX_DOTS
from crowns_desktop.model.refusal import Refusal

_MOST = 1_000_000
_NAMES = "SUM|DICE|HIGH"
_TERM = rf"\[ ?(?i:{_NAMES}) ?\]|\b(?:{_NAMES})\b"
_ATOM = rf"\(*(?:{_TERM}|(?<![\w.])\d+(?![\dd])|(?<=x)\d+\b)\)*"
_WHOLE = rf"\[(?! ?(?i:{_NAMES}) ?\])[^\[\]]*\b(?i:{_NAMES})\b[^\[\]]*\]"
_FORMULA = re.compile(rf"(\{{[^{{}}]*\}}|{_WHOLE})|{_ATOM}(?: ?[-−+*×x/÷] ?{_ATOM})*")
_SPELLINGS = str.maketrans("−–×X÷", "--**/", "[]{}")


def read_formula(typed: str) -> str:
    """The formula as the rules keep it, refused unless every roll of the power dice can work it out."""
    formula = re.sub(r" ?([-+*/()]) ?", r"\1", " ".join(typed.upper().translate(_SPELLINGS).split()))
    shown = f"“{typed.strip()[:40]}”"
    if unknown := [word for word in re.findall(r"[^\W\d]\w*", formula) if word not in _NAMES.split("|")]:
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


def _braced(found: re.Match[str]) -> str:
    run, before, after = found[0], "", ""
    if not found[1]:
        if not re.search(_TERM, run):
            return run
        # A bracket that the formula does not pair belongs to the sentence.
        while run.startswith("(") and run.count("(") > run.count(")"):
            run, before = run[1:], f"{before}("
        while run.endswith(")") and run.count(")") > run.count("("):
            run, after = run[:-1], f"{after})"
    return f"{before}{{{read_formula(run)}}}{after}"


class Formula(Field):
    def tidy(self, typed: str) -> str:
        text = super().tidy(typed) or self.blank
        return text and read_formula(text)


class Wording(Field):
    """A sentence, with each formula in it put in braces."""

    def tidy(self, typed: str) -> str:
        text = _FORMULA.sub(_braced, " ".join(super().tidy(typed).split())).rstrip(". ")
        if re.search(r"[{}]", re.sub(r"\{[^{}]*\}", "", text)):
            raise Refusal(f"“{self.label}” has a brace without its partner.")
        if unknown := re.search(r"\[[A-Z]+\]", text):
            raise Refusal(f"{unknown[0][:20]} is not [SUM], [DICE] or [HIGH].")
        return super().tidy(text)
