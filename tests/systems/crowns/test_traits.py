"""The model of a Crowns card's traits refuses what is wrong, and the rules can play whatever it passes."""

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
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.character import saves
from crowns_desktop.systems.crowns.homebrew import feats
from crowns_desktop.systems.crowns.state import CharacterState
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.traits import MAKES, TRAITS, TileTraits, traits_of, with_traits
from tests.helpers import Game
from tests.systems.test_traits import every_traits

BUILT_IN = [*(card for cards in catalog.groups().values() for card in cards), *feats.book_cards()]
AMOUNTS = st.sampled_from([0, 1, 5, MAX_AMOUNT])
FORMULAS = st.sampled_from(["0", "-SUM", "DICE", "sum × 1000", "SUM/DICE", "1000000"])
WORDS = st.sampled_from(["", "{SUM} frogs", "{1/0} {", "{}"])
CONDITIONS = st.lists(st.sampled_from(["", "panic", "own gone", "long rest"]), max_size=2)
DEEDS = st.fixed_dictionaries(
    {"do": st.sampled_from(["damage", "heal", "inflict", "timed", "force", "raise", "blackout"])},
    optional={
        **dict.fromkeys(("amount", "targets"), FORMULAS),
        **dict.fromkeys(("most", "wound_per"), AMOUNTS),
        **dict.fromkeys(("caster", "area"), st.booleans()),
        **dict.fromkeys(("name", "instead", "element"), st.sampled_from(["", "fire", "Service"])),
        "conditions": CONDITIONS,
    },
)
VALUES = {
    **{name: st.booleans() for name, field in TileTraits.model_fields.items() if field.annotation is bool},
    **dict.fromkeys(("places", "most", "turns"), AMOUNTS),
    **dict.fromkeys(("effect", "strong", "miscast", "source", "recharge"), WORDS),
    "type": st.sampled_from(sorted({"gems", "unheard of", *(traits_of(card).type for card in BUILT_IN)})),
    "make": st.sampled_from(MAKES),
    "element": st.just("frost"),
    "unloaded": st.integers(0, 2),
    "burned": st.integers(0, 5),
    "pieces": st.lists(st.fixed_dictionaries({"name": st.just("Jet"), "value": AMOUNTS}), max_size=4),
    "strong_if": st.just("noble"),
    "does": st.dictionaries(st.sampled_from(["effect", "strong", "miscast"]), DEEDS),
    "clears": st.one_of(st.just("short"), CONDITIONS),
    "heals": st.sampled_from(["", "2d6", "d4-99", "100d1000*99999"]),
    "book": st.sampled_from([feat.model_dump(mode="json") for feat in catalog.feats().values()]),
}
KINDS = st.sampled_from(["weapon", "ammo", "grimoire", "potion", "treasure", "condition", "gear", "feat"])


def test_the_property_below_draws_every_trait():
    assert VALUES.keys() == TileTraits.model_fields.keys()


@settings(max_examples=200, derandomize=True, deadline=None)
@given(KINDS, st.fixed_dictionaries({}, optional=VALUES))
def test_traits_that_pass_the_model_can_be_played(kind, traits):
    TileTraits.model_validate(traits)
    game = Game("crowns")
    who, views = game.adventurer(), game.system.views
    place = Place(owner=who, zone="pack" if kind == "condition" else "hands")
    game.put(tile := Item(id="tile", name="Thing", kind=kind, damage="d6", marked=1, traits=traits, place=place))
    assert views.face(tile).title and views.sheet(game.campaign, game.who(who)).stats
    TileTraits.model_validate(game.system.content.adopt(Card.from_fields(tile.front())).traits)
    others = (lambda play: saves.plain_save(play, who, "VIT"), lambda play: clock.wait(play, 7))
    for rule in (*(action.rule for action in views.item_actions(game.campaign, tile)), *others):
        with suppress(Refusal):
            after = Procedure(rule, 1, leave_to_chance(Random(0))).run(game.campaign, game.system).play.campaign
            assert views.sheet(after, after.character(who)).stats


def test_every_built_in_card_and_all_that_the_release_stored_reads_as_it_was_written():
    export = json.loads((Path(__file__).parents[2] / "formats" / "1" / "crowns.json").read_text("utf-8"))
    stored = [traits for traits in every_traits(export) if isinstance(traits, dict)]
    assert any("pieces" in traits for traits in stored)
    for traits in (*stored, *(card.traits for card in BUILT_IN)):
        read = TRAITS.stated(TileTraits.model_validate(traits))
        assert read == {key: value for key, value in traits.items() if key != "fields"}


WRONG = [
    {"make": "fine"},
    {"lit": "very"},
    {"burned": 6},
    {"places": -1},
    {"turns": "lots"},
    {"heals": "plenty"},
    {"heals": "d6/d4"},
    {"clears": "wounded"},
    {"pieces": [{"name": "", "value": 5}]},
    {"does": {"efect": {"do": "heal"}}},
    {"does": {"effect": {"do": "dance"}}},
    {"does": {"effect": {"do": "damage", "amount": "SUM/(DICE-2)"}}},
    {"does": {"effect": {"do": "damage", "targets": "LEVEL"}}},
    {"book": {"name": "Keen", "prices": [1, 2], "ranks": ["One"]}},
]


@pytest.mark.parametrize("wrong", WRONG, ids=json.dumps)
def test_a_wrong_value_fails_the_model_but_a_stored_card_plays_without_it_and_keeps_it(wrong):
    with pytest.raises(ValidationError):
        TileTraits.model_validate(wrong)
    card = Card(name="Thing", traits={"type": "torch", **wrong})
    assert traits_of(card) == TileTraits(type="torch")
    assert with_traits(card, shut=True).traits == {**card.traits, "shut": True}


def test_what_another_game_keeps_passes():
    traits = TileTraits.model_validate({"type": None, "unloaded": True, "armor": "chain", "use": "melee"})
    assert traits == TileTraits(unloaded=1)


@pytest.mark.parametrize("held", [{"juggler": 1}, {"alert": 2}])
def test_a_feat_or_a_rank_that_does_not_exist_fails_the_model(held):
    with pytest.raises(ValidationError):
        CharacterState(feats=held)
