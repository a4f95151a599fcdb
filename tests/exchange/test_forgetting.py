"""Whatever was typed into a record can be taken out of the states that files brought."""

import pytest

from crowns_desktop.exchange import forgetting, versions
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.registry import SYSTEMS
from tests.secrets.planting import MARKER, with_secrets

TYPED = {"name", "title", "text", "caption", "note", "notes", "secret", "effect", "strong"}


def strings(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from strings(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from strings(inner, path)
    elif isinstance(value, str):
        yield path, value


def planted_in(state):
    dumps = (record.model_dump(mode="json") for record in state.values())
    return {path.rpartition(".")[2] for dump in dumps for path, text in strings(dump, "") if MARKER in text}


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_typed_text_is_left_and_a_side_that_kept_it_gives_it_back(system):
    game, who = with_secrets(system)
    state = {**versions.state_of(game.campaign, versions.WORLD), **versions.state_of(game.campaign, who)}
    emptied = Campaign.of((game.campaign.settings, versions.lineage(who, [versions.Version({"run": 1}, 0, state)])))
    cleared = emptied.apply(forgetting.forget(emptied))
    (left,) = versions.remembered(cleared, who)
    assert planted_in(state) >= TYPED - {"effect", "strong"} and not planted_in(left.records) & TYPED
    assert forgetting.recalled(left.records, state) == state and forgetting.forget(cleared) == []
