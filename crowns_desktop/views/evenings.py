"""Evenings of play: steps with no long pause between them, whether or not midnight comes."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

PAUSE = timedelta(hours=5)
"""A longer one ends an evening."""


@dataclass(frozen=True)
class Evening:
    steps: range
    """Their ids."""
    began: datetime | None
    ended: datetime | None
    """None for the steps from format 1, which kept no times."""

    @property
    def title(self) -> str:
        if self.began is None or self.ended is None:
            return "Before times were kept"
        began, ended = self.began.astimezone(), self.ended.astimezone()
        hours = dict.fromkeys((f"{began:%H:%M}", f"{ended:%H:%M}"))
        return f"{began:%A} {began.day} {began:%B %Y}, {' to '.join(hours)}"


def moment(time: datetime | None) -> str:
    """`Tue 29 Dec, 21:05`, by this computer's clock."""
    if time is None:
        return ""
    local = time.astimezone()
    return f"{local:%a} {local.day} {local:%b, %H:%M}"


def evenings(times: Iterable[tuple[int, datetime | None]]) -> list[Evening]:
    """From steps' ids and times, of which those in the midst of play may be left out. Both are oldest first."""
    runs: list[list[tuple[int, datetime | None]]] = []
    for step, time in times:
        if not runs or _apart(runs[-1][-1][1], time):
            runs.append([])
        runs[-1].append((step, time))
    return [Evening(range(run[0][0], run[-1][0] + 1), run[0][1], run[-1][1]) for run in runs]


def _apart(one: datetime | None, other: datetime | None) -> bool:
    return abs(other - one) > PAUSE if one and other else one != other
