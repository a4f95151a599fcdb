"""Time, rests, fights and xp pass the absent by."""

import pytest

from crowns_desktop.engine import roster
from crowns_desktop.engine.questions import OK, Adjust
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.state import begin_effect, campaign_state, character_state, set_character_state
from crowns_desktop.systems.crowns.time import clock
from crowns_desktop.systems.crowns.trade import treasure_xp
from crowns_desktop.systems.crowns.vocabulary.durations import DAY
from crowns_desktop.systems.registry import SYSTEMS
from tests.helpers import Game, refused


def set_up(game, rule, *args, **kwargs):
    def named(play):
        play.name = "set up"
        rule(play, *args, **kwargs)

    game.do(named)


def belongings(game, who):
    return game.who(who), game.campaign.within(who)


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_that_the_party_does_together_touches_the_absent(system):
    game = Game(system)
    here, away = (game.by_chance(game.system.creation.roll_adventurer).focus for _ in range(2))
    for who in (here, away):
        game.put(game.who(who).with_track(game.system.views.health_track, 0))
    game.do(roster.set_absent, away, True)
    before = belongings(game, away)
    for action in (*game.system.party.clock(game.campaign)[1], *game.system.party.actions(game.campaign)):
        if not action.label.startswith(("Some t", "Find treasure", "Bring treasure", "Share crowns")):
            game.by_chance(action.rule)
            assert belongings(game, away) == before, action.label
    assert game.who(here).tracks[game.system.views.health_track].value > 0


def test_lights_effects_hunger_and_wages_wait_for_the_absent_and_their_followers():
    game = Game()
    edith = game.adventurer()
    bearer = game.follower(edith, "torchbearer")
    torch = game.give(edith, "torches", "hands")
    game.do(lights.light, torch)
    set_up(game, begin_effect, edith, "focus", 3)
    set_up(game, set_character_state, bearer, wage=2, fell_at=0)
    game.do(roster.set_absent, edith, True)
    assert game.who(bearer).absent
    game.do(clock.wait, 2 * DAY)
    game.do(roster.set_absent, bearer, False)
    now = campaign_state(game.campaign).turn
    assert character_state(game.who(edith)).effects == {"focus": now + 3}
    assert (character_state(game.who(bearer)).owed, character_state(game.who(bearer)).fell_at) == (0, now)
    assert (lights.turns_left(game.item(torch)), game.who(edith).tracks["rations"].value) == (6, 0)
    game.do(clock.wait, 3)
    assert (character_state(game.who(edith)).effects, lights.turns_left(game.item(torch))) == ({}, 3)


def test_the_absent_get_no_share_of_xp_and_cannot_act():
    game = Game()
    edith, wulf = game.adventurer(), game.adventurer("Wulf")
    game.do(roster.set_absent, wulf, True)
    game.do(treasure_xp.bring_home, answers=[Adjust("coins", 340), OK])
    assert (game.who(edith).xp, game.who(wulf).xp) == (340, 0)
    assert refused(game.do, lights.light, game.give(wulf, "torches")) == "Wulf is absent, and cannot act."


def test_a_follower_who_changes_leader_is_here_if_the_new_one_is():
    game = Game()
    edith, wulf = game.adventurer(), game.adventurer("Wulf")
    horse = game.follower(wulf, "horse")
    game.do(roster.set_absent, wulf, True)
    game.put(replace(game.who(horse), leader=edith))
    assert not game.who(horse).absent
