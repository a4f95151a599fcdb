import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from crowns_desktop.engine.questions import Adjust, Typed
from crowns_desktop.systems.crowns.party.resting import rest
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH, WEEK
from tests.helpers import refused
from tests.systems.crowns.town import (
    afflict,
    character_state,
    conditions,
    keys,
    set_campaign_state,
    set_character_state,
    set_tracks,
    table,
    track,
)


@pytest.fixture
def edith(game):
    return game.adventurer(resolve=10, coins=100)


@pytest.fixture
def wulf(game, edith):
    return game.adventurer("Wulf", coins=100)


def test_a_short_rest_takes_a_turn_restores_2d6_and_clears_the_lightest_conditions(game, edith):
    set_tracks(game, edith, resolve=1)
    afflict(game, edith, "panic frozen peril wounded")
    game.do(rest, edith, answers=["short", (2, 3)])
    assert (track(game, edith, "resolve"), conditions(game, edith), table(game).turn) == (6, ["Peril", "Wounded"], 1)
    game.do(rest, edith, answers=["short", (6, 6)])
    assert track(game, edith, "resolve") == 10


def test_one_character_can_rest_alone(game, edith, wulf):
    for who in (edith, wulf):
        set_tracks(game, who, resolve=1)
    game.do(rest, wulf, answers=[Adjust("alone", 1), "short", (1, 1)])
    assert (track(game, edith, "resolve"), track(game, wulf, "resolve")) == (1, 3)


def test_the_incapacitated_cannot_rest(game, edith):
    set_character_state(game, edith, fell_at=0)
    assert "tending" in refused(game.do, rest, edith, answers=["short"])


def test_a_long_rest_restores_all_and_ends_a_revels_reroll_but_not_a_sprees(game, edith):
    set_tracks(game, edith, resolve=0)
    afflict(game, edith, "panic peril wounded exhausted")
    set_character_state(game, edith, revel_rerolls=1, spree_rerolls=1)
    game.do(rest, edith, answers=["long", "none"])
    assert (track(game, edith, "resolve"), conditions(game, edith)) == (10, ["Exhausted", "Wounded"])
    assert (
        table(game).turn,
        character_state(game, edith).revel_rerolls,
        character_state(game, edith).spree_rerolls,
    ) == (WATCH, 0, 1)


def test_salve_clears_one_wound_a_rest(game, edith):
    salve = game.give(edith, "healing-salve")
    afflict(game, edith, "wounded wounded")
    game.do(rest, edith, answers=["long", "none", edith])
    assert (conditions(game, edith), game.item(salve).marked) == (["Wounded"], 1)


@pytest.mark.parametrize(("face", "left"), [(13, []), (14, ["Wounded"])])
def test_cooking_takes_a_ration_and_a_save_on_the_better_of_cor_and_sen(game, face, left):
    cook = game.adventurer(COR=5, SEN=13)
    afflict(game, cook, "cooking-pots wounded")
    game.do(rest, cook, answers=["long", "cook", face])
    assert (conditions(game, cook), track(game, cook, "rations")) == (left, 1)


def test_cooking_needs_pots(game, edith):
    afflict(game, edith, "wounded")
    game.do(rest, edith, answers=["long", "none"])
    assert keys(game.asked[1]) == ["forage", "none"]


@pytest.mark.parametrize(
    ("rank", "served", "left"), [(1, "ew", (2, 0)), (2, "ee", (1, 1)), (3, "eew", (1, 0))], ids=["I", "II", "III"]
)
def test_a_gourmand_never_fails_and_serves_more_with_each_rank(game, edith, wulf, rank, served, left):
    afflict(game, edith, "cooking-pots wounded wounded wounded")
    afflict(game, wulf, "wounded")
    set_character_state(game, edith, feats={"gourmand": rank})
    game.do(rest, edith, answers=["long", "cook", "none", *({"e": edith, "w": wulf}[one] for one in served)])
    assert (len(conditions(game, edith)), len(conditions(game, wulf))) == left
    assert track(game, edith, "rations") == len(served)
    assert (edith in keys(game.asked[-1])) == (rank == 2)


def test_foraging_shares_out_d3_rations_and_d3_more_for_a_dot_of_gear(game, edith, wulf):
    traps = game.give(edith, "small-game-traps")
    for who in (edith, wulf):
        set_tracks(game, who, rations=3)
    game.do(rest, edith, answers=["long", "forage", "none", traps, (1, 2), wulf, wulf, edith])
    assert (track(game, edith, "rations"), track(game, wulf, "rations"), game.item(traps).marked) == (2, 1, 1)
    assert game.log[-1].text == "Rations: 2 for Wulf, 1 for Edith."


def test_neither_rest_nor_salve_nor_cooking_clears_a_foragers_conditions(game, edith, wulf):
    afflict(game, edith, "peril wounded")
    afflict(game, wulf, "cooking-pots healing-salve")
    game.do(rest, edith, answers=["long", "forage", "cook", 1])
    assert (conditions(game, edith), track(game, wulf, "rations")) == (["Peril", "Wounded"], 0)


def test_a_cook_with_no_rations_can_use_what_a_forager_finds(game, edith, wulf):
    afflict(game, edith, "cooking-pots wounded")
    set_tracks(game, edith, rations=3)
    game.do(rest, edith, answers=["long", "cook", "forage", 1, 5])
    assert (conditions(game, edith), track(game, edith, "rations")) == ([], 3)


def test_it_takes_two_to_revel(game, edith, wulf):
    game.do(rest, edith, answers=["long", "revel", "none"])
    assert character_state(game, edith).rerolls == 0
    game.do(rest, edith, answers=["long", "revel", "revel"])
    assert (character_state(game, edith).rerolls, character_state(game, wulf).rerolls) == (1, 1)


@pytest.mark.parametrize(("instrument", "heard"), [("instrument", 1), ("master-instrument", 2)])
def test_an_instrument_gives_rerolls_to_listeners(game, edith, wulf, instrument, heard):
    game.give(edith, instrument)
    listeners = [game.follower(edith, "laborer") for _ in range(3)]
    game.do(rest, edith, answers=["long", "revel", "revel", *listeners[:heard]])
    assert [character_state(game, who).rerolls for who in listeners] == [1] * heard + [0] * (3 - heard)


@pytest.mark.parametrize(("rank", "marks"), [(1, [2, 1, 1]), (2, [1, 1, 1]), (3, [3, 0, 1])])
def test_an_armorer_mends_one_dot_then_two_then_fine_work_but_never_magic(game, edith, rank, marks):
    makes = (({}, 3), ({"make": "silver"}, 1), ({"make": "vorpal"}, 1))
    blades = [game.give(edith, "dagger", traits={"type": "light", **make}, marked=marked) for make, marked in makes]
    set_character_state(game, edith, feats={"armorer": rank})
    game.do(rest, edith, answers=["long", "mend", *[blades[1]] * (rank == 3)])
    assert [game.item(blade).marked for blade in blades] == marks


@pytest.mark.parametrize(("face", "marked"), [(4, 0), (5, 1)])
def test_sleeping_outside_clears_exhaustion_and_wears_the_bedroll_on_5_or_6(game, edith, face, marked):
    afflict(game, edith, "exhausted")
    game.do(rest, edith, answers=["sleep", "outside", face])
    assert (track(game, edith, "bedroll"), conditions(game, edith), table(game).turn) == (marked, [], WATCH)


def test_without_a_bedroll_one_wakes_at_no_resolve(game, edith):
    set_tracks(game, edith, bedroll=3)
    game.do(rest, edith, answers=["sleep", "outside"])
    assert track(game, edith, "resolve") == 0


def test_a_bunkhouse_refills_supplies_but_serves_no_meal(game, edith):
    set_tracks(game, edith, bedroll=3, matches=2, rations=3)
    set_campaign_state(game, turn=DAY - WATCH)
    game.do(rest, edith, answers=["sleep", "bunkhouse", "ok"])
    assert [track(game, edith, key) for key in ("bedroll", "matches", "rations")] == [0, 0, 1]
    assert game.who(edith).coins == 98


def test_an_inn_and_its_stable_see_to_the_days_meals(game, edith):
    game.follower(edith, "horse")
    afflict(game, edith, "starving")
    set_campaign_state(game, turn=DAY - WATCH)
    game.do(rest, edith, answers=["sleep", Adjust("stable", 1), "inn"])
    assert (game.who(edith).coins, track(game, edith, "rations"), conditions(game, edith)) == (92, 0, [])


def test_a_full_rest_takes_a_week_and_35_crowns_and_clears_all_but_unhinged(game, edith):
    afflict(game, edith, "wounded crazed injured starving unhinged")
    set_tracks(game, edith, resolve=0, rations=2)
    set_character_state(game, edith, spree_rerolls=1)
    game.do(rest, edith, answers=["full", "ok", "done"])
    assert (conditions(game, edith), game.who(edith).coins, table(game).turn) == (["Unhinged"], 65, WEEK)
    assert (track(game, edith, "resolve"), track(game, edith, "rations"), character_state(game, edith).rerolls) == (
        10,
        0,
        0,
    )


def test_a_full_rest_offers_only_what_can_be_paid_for(game):
    first, second = game.adventurer(), game.adventurer("Wulf")
    game.give(first, "grimoire-fireball", traits={"unidentified": True})
    set_campaign_state(game, fund=40)
    game.do(rest, second, answers=["full", "ok", "ok", "done", "done"])
    assert "Wulf cannot pay" in game.asked[1].text
    assert (keys(game.asked[3]), table(game).fund) == (["research", "hire", "done"], 5)


def test_research_is_noted_and_living_it_up_costs_50_a_level(game, edith):
    game.do(characters.set_xp, edith, 500)
    set_character_state(game, edith, banked=100)
    game.do(rest, edith, answers=["full", "ok", "research", Typed("The barrow floods."), "spree"])
    assert (game.who(edith).notes, character_state(game, edith).spree_rerolls) == ("The barrow floods.", 1)
    assert (game.who(edith).coins, character_state(game, edith).banked) == (0, 65)


@pytest.mark.parametrize(
    ("maker", "entry", "title", "price"),
    [
        (0, "maul", "Masterwork maul", 800),
        (1, "dagger", "Silver dagger", 100),
        (2, "noble-clothes", "Noble clothes", 500),
    ],
)
def test_a_commission_comes_from_a_smith_a_temple_or_a_tailor(game, edith, maker, entry, title, price):
    set_character_state(game, edith, banked=935)
    game.do(rest, edith, answers=["full", "ok", "commission", Adjust("maker", maker), entry, "done"])
    assert [game.system.views.face(item).title for item in game.campaign.items_of(edith)] == [title]
    assert character_state(game, edith).banked == 1000 - price


def test_a_temple_identifies_for_50_and_training_buys_a_feat(game, edith):
    book = game.give(game.follower(edith, "laborer"), "grimoire-fireball", traits={"unidentified": True})
    game.do(characters.set_xp, edith, 400)
    game.do(rest, edith, answers=["full", "ok", "identify", "train", "scout"])
    assert not game.system.views.face(game.item(book)).secret
    assert (game.who(edith).coins, character_state(game, edith).feats) == (15, {"scout": 1})


def test_whoever_is_hired_in_a_full_rest_is_not_owed_for_it(game, edith):
    old = game.follower(edith, "laborer")
    set_character_state(game, old, wage=5)
    game.do(rest, edith, answers=["full", "ok", "hire", "laborer", 2, "1", (3,) * 8, 4, Typed("Odo"), "done"])
    assert [character_state(game, one.id).owed for one in game.campaign.followers_of(edith)] == [35, 0]


def test_house_rules_change_what_clears_a_condition(game, edith):
    afflict(game, edith, "crazed panic wounded healing-salve")
    for key, value in {"crazed clears": 1, "panic clears": 3, "wounded also": 0}.items():
        game.do(set_house_rule, key, value)
    game.do(rest, edith, answers=["long", "none"])
    assert conditions(game, edith) == ["Panic", "Wounded"]
    assert [item.text for item in game.campaign.items_of(edith) if item.entry == "panic"] == ["Never clears."]
