"""Random play in each game, with old steps taken back at random. CROWNS_EVENINGS searches for longer."""

import os
import re
from collections import Counter

import pytest

from crowns_desktop.engine.actions import intent
from crowns_desktop.history.taking_back import DependedOn
from crowns_desktop.history.telling import DAMAGED, Filter
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.storage.errors import StorageError
from crowns_desktop.systems.validation import invalid_records
from tests import test_any_play as any_play
from tests.helpers import contents

RAW = re.compile(r"[0-9a-f]{24}|[a-z]_[a-z]|[{}\[\]]|\b(None|True|False|extras)\b")
SEEDS = range(int(os.environ.get("CROWNS_EVENINGS", "2")))


class Seekers(any_play.Evening):
    SYSTEM, SAMPLE = "crowns2", True

    def weights(self):
        return {kind: weight for kind, weight in super().weights().items() if kind != self.shop}

    def add(self):
        chance = self.session.chance
        entry = chance.choice(chance.choice(list(self.system.content.catalog(self.campaign).values())))
        self.play(intent(self.system.add_card, entry, self.someone().id, None))

    def coin_tiles_match_the_totals(self):
        assert not any(item.coins for item in self.campaign.items.values())


class Odd(Seekers):
    SYSTEM = "odd"


def told(session):
    return [step for step in session.chronicle().steps(Filter()) if step and step.id]


def take_one_back(evening, outcomes):
    session, chance = evening.session, evening.session.chance
    steps, before = told(session), contents(evening.campaign)
    for step in steps:
        assert not any(RAW.search(re.sub("“.*?”", "", words)) or words == DAMAGED for words in step.changes), step
    if not (standing := [step for step in steps if not step.taken_back]):
        return
    chosen, everything = chance.choice(standing[: chance.choice((4, 12, 100))]), chance.random() < 0.08
    try:
        session.take_back(chosen.id, everything)
    except DependedOn as refusal:
        assert refusal.step > chosen.id and contents(evening.campaign) == before
        outcomes["depended on"] += 1
        return
    except Refusal as refusal:
        assert not isinstance(refusal, StorageError) and contents(evening.campaign) == before, refusal
        outcomes[f"unexplained: {chosen.title}"] += 1
        return
    outcomes["taken back"] += 1
    if everything:
        assert contents(evening.campaign) == evening.states[len(steps) - 1 - steps.index(chosen)]
    evening.states.append(contents(evening.campaign))
    assert next(step for step in told(session) if step.id == chosen.id).taken_back
    assert invalid_records(evening.campaign) == ()
    evening.tiles_lie_in_their_zones_and_never_overlap()
    evening.coin_tiles_match_the_totals()
    evening.everything_can_be_shown()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", [any_play.Evening, any_play.RefereesEvening, Seekers, Odd])
def test_taking_back_breaks_no_invariant_and_is_undone_like_any_step(kind, seed):
    evening, outcomes = kind(), Counter()
    if evening.SYSTEM == "crowns":
        evening.gather(seed)
    for turn in range(75):
        evening.act(seed * 1000 + turn)
        if turn % 3 == 2:
            take_one_back(evening, outcomes)
    evening.teardown()
    assert outcomes["taken back"] > outcomes["depended on"]
    assert outcomes.keys() <= {"taken back", "depended on"}
