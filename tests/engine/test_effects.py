"""Effects of one's own: how their words are read, and how they end, in each game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowns_desktop.engine import roster
from crowns_desktop.engine.effects import bearing, durations, reading
from crowns_desktop.model.effect import Duration
from crowns_desktop.systems.registry import SYSTEMS, system_named
from tests.helpers import Game, refused
from tests.systems.homebrew import moves

DAWN = Duration(until="time", at=360)


def read(typed, system="crowns"):
    game = Game(system)
    return reading.read(game.system.modifiers, game.system.modifiers.attributes(game.campaign), typed)


@pytest.mark.parametrize(
    ("typed", "name", "moved", "lasts"),
    [
        ("-1 WIL until dawn", "", "−1 WIL", "until dawn"),
        ("Cursed: −1 wil till sunrise.", "Cursed", "−1 WIL", "until dawn"),
        ("blessed +2 to hit and damage for 3 turns", "Blessed", "+2 to hit, +2 damage", "for 3 turns"),
        ("-1 WIL and -2 to COR saves until a long rest", "", "−1 WIL, −2 to COR saves", "until a long rest"),
        ("WIL -1 COR -2 for an hour", "", "−1 WIL, −2 COR", "for 6 turns"),
        ("+1 defence, +5 hiding until 3pm", "", "+1 defense, +5 to hiding", "until 15:00"),
        ("Shaken (-2 on all saves) until you rest", "Shaken", "−2 to saves", "until a rest"),
        ("Reeks of fish for 2 watches", "Reeks of fish", "", "for 12 hours"),
        ("Half-blind -1 WILLOW", "Half-blind -1 WILLOW", "", None),
        ("-1 WIL until the king returns", "Until the king returns", "−1 WIL", None),
    ],
)
def test_the_words_say_what_it_moves_and_for_how_long(typed, name, moved, lasts):
    found = read(typed)
    said = system_named("crowns").modifiers.said(found.modifiers)
    assert (found.name, said, found.lasts and durations.said(found.lasts)) == (name, moved, lasts)


def test_each_game_reads_its_own_words():
    assert read("-1 WIL, +1 armor", "odd").modifiers == (moves(-1, "score", attribute="Will"), moves(1, "defend"))
    assert read("+2 LOR checks", "crowns2").modifiers == (moves(2, "save", attribute="LOR"),)
    assert read("+1 to hit", "odd").modifiers == ()


PIECES = [
    "-1",
    "+99",
    "−",
    "WIL",
    "w\u0131l",
    "\u017faves",
    "saves",
    "to hit",
    "and",
    ",",
    "until",
    "dawn",
    "23",
    "pm",
    "999",
    "weeks",
    "\u017fix",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join))
def test_words_that_are_not_understood_stay_in_the_name(typed):
    found = reading.read(system_named("crowns").modifiers, ["WIL"], typed)
    assert found.modifiers or found.lasts or found.name[1:] == typed[1:]


@pytest.fixture(params=SYSTEMS)
def game(request):
    game = Game(request.param)
    game.by_chance(game.system.creation.roll_adventurer)
    return game


def bearer(game):
    return game.campaign.adventurers[0]


def wait(game, label):
    (action,) = [one for one in game.system.party.clock(game.campaign)[1] if one.label == label]
    game.by_chance(action.rule)


def shown(game):
    return [(one.name, one.text) for one in game.system.views.sheet(game.campaign, bearer(game)).effects.entries]


def test_turns_run_out_but_stand_still_for_the_absent(game):
    game.do(bearing.add, bearer(game).id, "Dazed", (), Duration(until="turns", minutes=20))
    wait(game, "A turn passes")
    game.do(roster.set_absent, bearer(game).id, True)
    wait(game, "An hour passes")
    assert shown(game) == [("Dazed", "1 turn left.")]
    game.do(roster.set_absent, bearer(game).id, False)
    wait(game, "A turn passes")
    assert shown(game) == []


def test_a_time_of_day_is_the_next_one(game):
    game.do(bearing.add, bearer(game).id, "Cursed", (), DAWN)
    game.do(bearing.add, bearer(game).id, "Early", (), Duration(until="time", at=390))
    wait(game, "An hour passes")
    assert shown(game) == [("Cursed", "Until dawn, 23 hours left.")]


@pytest.mark.parametrize(("rest", "left"), [("short", ["long", "full"]), ("sleep", ["full"]), ("full", [])])
def test_a_rest_ends_those_that_wait_for_it_or_a_shorter_one(game, rest, left):
    for least in ("short", "long", "full"):
        game.do(bearing.add, bearer(game).id, least, (), Duration(until="rest", rest=least))

    def take_it(play):
        play.name = "rest"
        game.system.follow_rest(play, bearer(game).id, rest)

    game.do(take_it)
    assert [effect.name for effect in bearer(game).effects] == left


def test_the_sheets_own_rest_ends_one(game):
    game.do(bearing.add, bearer(game).id, "Winded", (), Duration(until="rest"))
    _, rest = game.system.views.sheet(game.campaign, bearer(game)).health.actions
    game.by_chance(rest.rule)
    assert not bearer(game).effects
    assert f"Winded ends for {bearer(game).name}" in [line.title for line in game.log]


def test_an_effect_needs_words_or_a_modifier(game):
    assert "some words" in refused(game.do, bearing.add, bearer(game).id, " ", (), DAWN)
