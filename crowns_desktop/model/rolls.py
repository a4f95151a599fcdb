"""A stored roll, such as a monster's damage."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

_ROLL = re.compile(
    r"\d\d?|(?P<count>[1-9]\d?)?d([2-9]|[1-9]\d|100)((?P<way>k[hl]?|d[hl])(?P<number>[1-9]\d?)?)?([+-]\d\d?)?"
)


def _roll(text: str) -> str:
    tidy = "".join(text.lower().replace("−", "-").split())
    if not (roll := _ROLL.fullmatch(tidy)):
        raise ValueError("must be a roll such as d6 or 2d6+1, or a number up to 99")
    if roll["way"]:
        count, named = int(roll["count"] or 1), int(roll["number"] or 1)
        if not 1 <= (named if roll["way"].startswith("k") else count - named) <= count:
            raise ValueError("must keep at least one die, and no more than it rolls")
    return tidy


Roll = Annotated[str, Field(max_length=20), AfterValidator(_roll)]
