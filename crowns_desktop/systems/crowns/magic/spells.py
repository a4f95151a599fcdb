"""Reading a grimoire: its formulas, and the odds of its power dice."""

import re
from collections.abc import Mapping, Sequence

from crowns_desktop.engine.dice.notation import calculate
from crowns_desktop.model.item import Card
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.systems.crowns.traits import Outcome, traits_of

_ONE_OF_MANY = re.compile(r"(?<![\d–])(1 (?:bolt|creature|round|target|turn))s\b")
_FORMULA = re.compile(r"\{([^{}]*)\}")


def terms(faces: Sequence[int]) -> Mapping[str, int]:
    return {"SUM": sum(faces), "DICE": len(faces), "HIGH": max(faces)}


def wording(grimoire: Card, outcome: Outcome) -> str:
    """What happens, with its formulas still in braces."""
    traits = traits_of(grimoire)
    return traits.wording(outcome) or traits.effect or grimoire.text or grimoire.name


def worked_out(text: str, *rolls: Sequence[int]) -> str:
    """A sentence with its formulas filled in from one roll, or as the range between two."""

    def fill(found: re.Match[str]) -> str:
        try:
            return "–".join(str(value) for value in sorted({calculate(found[1], terms(faces)) for faces in rolls}))
        except Refusal:
            return found[0]

    filled = _ONE_OF_MANY.sub(r"\1", _FORMULA.sub(fill, text))
    return f"{filled[:1].upper()}{filled[1:].rstrip('.')}."


def outlook(grimoire: Card, outcome: Outcome, power: int) -> str:
    """The least and the most that a casting can do without miscasting."""
    return worked_out(wording(grimoire, outcome), (2, *[1] * (power - 1)), [6] * power)


def miscast_chance(power: int, spare: int = 0, reroll: bool = False) -> float:
    """All of the dice show 1. With spare dice the caster can keep any that does not; a reroll is one more chance."""
    return pow(1 / 6, power + spare + reroll)
