"""What the referee's subjects do as time passes. They stand above the clock, so the system hands it their rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, cast

from crowns_desktop.engine.play import Play, Rest, Rules
from crowns_desktop.engine.questions import Asking
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.vocabulary.durations import DAY

Outcome = Literal["", "omen", "encounter"]


@dataclass(frozen=True)
class Happenings:
    look_ahead: Callable[[Play], Asking[None]]
    """Roll what lies in wait, before the party spends time where something may wander by."""
    turns_to_next: Callable[[Campaign], int]
    """How far the clock can go before something is rolled or springs."""
    after_turns: Callable[[Play, int, bool], Asking[Outcome]]
    """What so many turns bring, given whether they were all that `turns_to_next` allowed."""
    day_ends: tuple[Callable[[Play], Asking[None]], ...]
    """Played in this order, once the party has eaten and slept."""
    party_rests: Callable[[Play, Rest], Asking[None]]
    """Everyone on their feet has had this rest."""


@dataclass(frozen=True, kw_only=True)
class RulesWithHappenings(Rules):
    happenings: Happenings


def _nothing(play: Play, *_: object) -> Asking[None]:
    yield from ()


def _no_outcome(play: Play, turns: int, due: bool) -> Asking[Outcome]:
    yield from ()
    return ""


_NONE = Happenings(_nothing, lambda campaign: DAY, _no_outcome, (), _nothing)


def happenings_of(play: Play) -> Happenings:
    """A player's referee sees to all of them."""
    return cast(RulesWithHappenings, play.system).happenings if play.campaign.is_referees else _NONE
