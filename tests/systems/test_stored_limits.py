"""What a file may hold in the fields that only the app writes."""

import pytest

from crowns_desktop.model.item import Item
from crowns_desktop.model.values import MAX_KEY, checked, replace
from crowns_desktop.systems.crowns.state import CampaignState, CharacterState
from tests.helpers import refused


@pytest.mark.parametrize("field", ["id", "entry", "kind", "art", "printed"])
def test_a_key_has_a_longest_length(field):
    assert "at most 600" in refused(replace, Item(id="rope", name="Rope"), **{field: "x" * (MAX_KEY + 1)})


@pytest.mark.parametrize(
    ("state", "change"),
    [
        (CampaignState, {"turn": -1}),
        (CampaignState, {"settlement": 3}),
        (CharacterState, {"level": 0}),
        (CharacterState, {"feats": {"alert": 4}}),
    ],
)
def test_a_count_that_the_rules_cannot_use_is_refused(state, change):
    assert "cannot be" in refused(checked, state, **change)
