"""Whatever a card's traits hold, either its game's model refuses them or the rules can play it."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import leave_to_chance
from crowns_desktop.model.item import Card, Item, Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT
from crowns_desktop.systems.crowns2 import traits as crowns2
from crowns_desktop.systems.odd import traits as odd
from crowns_desktop.systems.odd.state import CharacterState
from crowns_desktop.systems.odd.terms import Power, Talent
from tests.helpers import Game

TRAITS = {"crowns2": crowns2.TRAITS, "odd": odd.TRAITS}
AT_HAND = {"crowns2": "hands", "odd": "ready"}
SPELLS = st.integers(0, 8).map(
    lambda bands: [{"name": "Gust", "anima": [], "obscura": ["Wall"], "components": [], "bands": ["Wind"] * bands}]
)
VALUES = st.one_of(
    st.sampled_from([None, True, -MAX_AMOUNT, -1, 0, 3, MAX_AMOUNT, 1.5, "", "lots", [], [1], {"a": 1}]),
    st.sampled_from(["Shooting", "firearm", "consumable", "locks", "plate", *crowns2.UNTIL]),
    st.sampled_from([power.value for power in Power]),
    SPELLS,
)


@pytest.mark.parametrize("system", TRAITS)
@settings(max_examples=150, derandomize=True, deadline=None)
@given(data=st.data())
def test_traits_that_pass_the_model_can_be_played(system, data):
    model, game = TRAITS[system].model, Game(system)
    traits = data.draw(st.fixed_dictionaries({}, optional=dict.fromkeys([*model.model_fields, "fields"], VALUES)))
    try:
        model.model_validate(traits)
    except ValidationError:
        assert isinstance(traits["spells"], list)
        return
    who = game.do(game.system.creation.blank_adventurer).focus
    kind = data.draw(st.sampled_from(["weapon", "armor", "arcanum", "grimoire"]))
    place = Place(owner=who, zone=AT_HAND[system])
    game.put(tile := Item(id="tile", name="Thing", kind=kind, damage="d6", traits=traits, place=place))
    views = game.system.views
    assert views.face(tile).title == "Thing"
    assert views.sheet(game.campaign, game.who(who)).stats
    for action in views.item_actions(game.campaign, tile):
        with suppress(Refusal):
            Procedure(action.rule, 1, leave_to_chance(Random(0))).run(game.campaign, game.system)


def every_traits(value):
    if isinstance(value, dict) and "traits" in value:
        yield value["traits"]
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from every_traits(part)


@pytest.mark.parametrize("system", TRAITS)
def test_each_trait_that_the_release_stored_reads_as_it_was_written(system):
    export = json.loads((Path(__file__).parents[1] / "formats" / "1" / f"{system}.json").read_text("utf-8"))
    stored = [traits for traits in every_traits(export) if traits]
    assert stored
    for traits in stored:
        read = TRAITS[system].stated(TRAITS[system].model.model_validate(traits))
        assert read == {key: value for key, value in traits.items() if key != "fields"}


def test_a_word_from_another_game_reads_as_nothing_and_stays_on_the_card():
    card = Card(name="Mail", traits={"armor": "chain", "make": "fine", "unloaded": True})
    assert odd.traits_of(card).armor == 0
    assert odd.with_traits(card, unloaded=False, hurt=2).traits == {"armor": "chain", "make": "fine", "hurt": 2}


def test_an_advancement_that_the_app_has_no_rule_for_plays_as_nothing():
    state = CharacterState.model_validate({"advancements": [{"name": "Cook", "plays_as": "Cook"}]})
    assert state.advancements[0].plays_as == Talent.PLAIN
