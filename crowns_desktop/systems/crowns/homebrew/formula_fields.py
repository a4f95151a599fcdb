"""A spell's formulas as people type them: `[SUM] + [DICE]`, `{sum+dice}` or plain `SUM × DICE`."""

import re

from crowns_desktop.engine.content.kinds import Field
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.vocabulary.formulas import NAMES, read_formula

_NAMES = "|".join(NAMES)
_TERM = rf"\[ ?(?i:{_NAMES}) ?\]|\b(?:{_NAMES})\b"
_ATOM = rf"\(*(?:{_TERM}|(?<![\w.])\d+(?![\dd])|(?<=x)\d+\b)\)*"
_WHOLE = rf"\[(?! ?(?i:{_NAMES}) ?\])[^\[\]]*\b(?i:{_NAMES})\b[^\[\]]*\]"
_FORMULA = re.compile(rf"(\{{[^{{}}]*\}}|{_WHOLE})|{_ATOM}(?: ?[-−+*×x/÷] ?{_ATOM})*")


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
