import pytest

from crowns_desktop.engine.questions import OK, Adjust, Typed, leave_to_chance
from crowns_desktop.model.dungeons import Obstacle
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import saves
from crowns_desktop.systems.crowns.combat import fight
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.party import resting
from crowns_desktop.systems.crowns.place import whereabouts
from crowns_desktop.systems.crowns.referee.delving import CROWNS
from crowns_desktop.systems.crowns.referee.encounter import rounds
from crowns_desktop.systems.crowns.referee.journey import doors, dungeon, obstacles, turns, wandering
from crowns_desktop.systems.crowns.state import is_down
from tests.helpers import refused
from tests.systems.crowns.referee.encounter.field import add
from tests.systems.crowns.referee.journey.going import obstacle, state_of, underground
from tests.systems.crowns.town import keys, set_character_state, table, track, wait


@pytest.fixture
def edith(game):
    underground(game)
    return game.adventurer()


def test_wandering_monsters_are_rolled_every_third_turn_however_it_passes(game, edith):
    game.do(dungeon.move)
    game.do(resting.rest, answers=["short"])
    game.do(dungeon.end_turn, answers=[4])
    assert "omen" in wait(game, 20, 1, 5).notices[0]
    assert table(game).turn == 9


def test_a_six_is_monsters_or_a_trap(game, edith):
    game.do(wandering.check, answers=[6, 2])
    assert [one.sort for one in game.campaign.in_order(Obstacle)] == ["trap"]
    script, chance = [(6,), "monsters"], leave_to_chance(game.chance)
    play = game._run(wandering.check, lambda asked: script.pop(0) if script else chance(asked) or keys(asked)[0])
    assert (play.screen[0], fight.current(game.campaign).dungeon) == ("encounter", True)


def test_running_or_recklessness_is_rolled_for_every_turn(game, edith):
    game.do(dungeon.move, running=True, answers=[1])
    game.do(dungeon.move)
    game.do(whereabouts.overrule, reckless=True)
    wait(game, 2, 1, 1)


def test_the_dark_takes_five_off_saves_and_makes_moving_reckless(game, edith):
    underground(game, lit=False)
    game.do(saves.plain_save, edith, "WIL", answers=[6])
    assert "Fails against 5" in game.log[-1].text
    game.do(dungeon.move, answers=[1])
    game.do(lights.light, game.give(edith, "torches"))
    game.do(dungeon.move)


def test_each_has_one_action_a_turn(game, edith):
    wulf = game.adventurer("Wulf")
    game.do(dungeon.search, CROWNS, edith, answers=[20])
    game.do(dungeon.other_action, wulf, answers=[Typed("Mapping")])
    assert (turns.acts(game.campaign), table(game).turn) == ({edith: "Searching: learns nothing", wulf: "Mapping"}, 0)
    game.do(dungeon.search, CROWNS, edith, answers=["no", 20])
    game.do(dungeon.search, CROWNS, edith, answers=["yes", 20])
    assert (turns.acts(game.campaign), table(game).turn) == ({edith: "Searching: learns nothing"}, 1)
    game.do(dungeon.move, answers=[1])
    assert table(game).turn == 3


def test_of_followers_only_specialists_act_and_only_in_their_specialty(game, edith):
    game.follower(edith, "laborer")
    smith = game.follower(edith, "specialist")
    game.put(replace(game.who(smith), attributes={"COR": 6, "SEN": 6, "VIT": 11, "WIL": 6}))
    assert [[one.id for one in turns.actors(game.campaign, key)] for key in ("VIT", "SEN")] == [[edith, smith], [edith]]


def test_a_detective_finds_secrets_but_no_trap_while_reckless(game, edith):
    set_character_state(game, edith, feats={"detective": 1})
    door, trap = obstacle(game, "secret-door"), obstacle(game, "trap")
    game.do(whereabouts.overrule, reckless=True)
    game.do(dungeon.search, CROWNS, edith, answers=[15, door])
    assert trap not in keys(game.asked[-1])
    assert (state_of(game, door).secret, state_of(game, trap).secret) == (False, True)


@pytest.mark.parametrize(("mood", "target"), [(0, 12), (1, 10), (2, 8)])
def test_hiding_depends_on_the_monster(game, edith, mood, target):
    game.adventurer("Wulf")
    play = game.do(dungeon.hide, answers=[Adjust("seeker", mood), "ok", target, target + 1])
    assert play.notices == ["The party hides. Seen: Wulf."]


def test_two_can_tend_in_one_turn(game, edith):
    osric, wulf, holt = (game.adventurer(name) for name in ("Osric", "Wulf", "Holt"))
    for who in (wulf, holt):
        set_character_state(game, who, fell_at=0)
    game.do(dungeon.tend, wulf, edith)
    game.do(dungeon.tend, holt, answers=[osric])
    assert (is_down(game.who(wulf)), is_down(game.who(holt)), table(game).turn) == (False, False, 0)
    assert turns.acts(game.campaign).keys() == {edith, osric, wulf, holt}


def test_a_trap_goes_off_on_five_or_six_and_alert_helps_if_it_was_unseen(game, edith):
    set_character_state(game, edith, feats={"alert": 1})
    trap, caught = obstacle(game, "trap"), ["ok"]
    game.do(obstacles.trigger, trap, answers=[4])
    game.do(obstacles.trigger, trap, answers=[5, *caught, 12])
    game.do(obstacles.trigger, trap, answers=[6, *caught, 12, "yes", Adjust("damage", 4), "ok"])
    assert track(game, edith, "resolve") == 2


@pytest.mark.parametrize(("tools", "skill", "target"), [(0, 0, 5), (1, 0, 7), (0, 1, 7), (1, 1, 11), (1, 2, 17)])
def test_disarming_with_tools_and_trapmaker(game, tools, skill, target):
    underground(game)
    set_character_state(game, game.adventurer(COR=5), feats={"trapmaker": skill} if skill else {})
    trap = obstacle(game, "trap", save="")
    game.do(obstacles.disarm, trap, answers=[Adjust("tools", tools), target + 1, "ok", "no"])
    assert not state_of(game, trap).cleared
    game.do(obstacles.disarm, trap, answers=["yes", Adjust("tools", tools), target])
    assert state_of(game, trap).cleared


def test_a_failed_pick_marks_the_lockpicks(game, edith):
    door = obstacle(game, "locked-door")
    assert "lockpicks" in refused(game.do, doors.pick, door)
    picks = game.give(edith, "lockpicks")
    game.do(doors.pick, door, answers=[11])
    game.do(doors.pick, door, answers=[10])
    assert (game.item(picks).marked, state_of(game, door).cleared) == (1, True)


def test_forcing_always_rolls_for_monsters_but_a_locksmith_only_on_failure(game, edith):
    set_character_state(game, edith, feats={"athletic": 1, "locksmith": 1})
    stuck, locked = obstacle(game, "stuck-door"), obstacle(game, "locked-door")
    game.do(doors.force, stuck, answers=[13, 1])
    game.do(doors.force, stuck, answers=[12, 1])
    game.do(doors.break_lock, locked, answers=[11, 1])
    game.do(doors.break_lock, locked, answers=[10])
    assert state_of(game, stuck).cleared
    assert state_of(game, locked).cleared


def test_monsters_need_a_save_for_the_nails_and_one_for_the_barricade(game, edith):
    door = obstacle(game, "door")
    assert "hammer and nails" in refused(game.do, doors.shut, door, True)
    nails = game.give(edith, "hammer-and-nails")
    game.do(doors.shut, door, True)
    game.do(doors.shut, door, False, answers=["yes"])
    game.do(doors.batter, door, answers=[9, 10])
    assert (game.item(nails).marked, state_of(game, door).nailed, state_of(game, door).cleared) == (1, False, False)
    game.do(doors.batter, door, answers=[9])
    assert state_of(game, door).cleared


def test_a_carpenters_barricade_takes_five_off_the_monsters_save(game, edith):
    set_character_state(game, edith, feats={"carpenter": 1})
    game.do(doors.shut, door := obstacle(game, "door"), False)
    game.do(doors.batter, door, answers=[5])
    assert state_of(game, door).barricaded


def test_a_portcullis_takes_two_successes_at_once_in_two_tries(game, edith):
    gate = obstacle(game, "portcullis")
    assert "at least two" in refused(game.do, obstacles.lift, gate)
    game.adventurer("Wulf")
    game.do(obstacles.lift, gate, answers=["ok", 5, 15, 15, 5])
    assert not state_of(game, gate).cleared
    game.do(obstacles.lift, gate, answers=["ok", "yes", 5, 15, 5, 5])
    assert state_of(game, gate).cleared


def test_each_success_takes_one_off_the_work_and_noise_is_rolled_for(game, edith):
    for who in (edith, game.adventurer("Wulf")):
        game.give(who, "pickaxe")
    opening = obstacle(game, "rockfall", work=2)
    game.do(obstacles.work, opening, answers=["ok", 10, 11, 1])
    assert (state_of(game, opening).worked, state_of(game, opening).cleared) == (1, False)
    game.do(obstacles.work, opening, answers=["ok", "yes", 10, 1])
    assert state_of(game, opening).cleared


def test_forcing_a_door_is_a_main_action_in_a_fight_and_reckless_in_the_dark(game, edith):
    game.do(whereabouts.overrule, lit=False)
    add(game, "Wolf")
    game.do(rounds.begin, "party")
    game.do(doors.force, obstacle(game, "stuck-door"), answers=[20, 1])
    assert fight.turn_of(fight.current(game.campaign), edith).spent == fight.MAIN
    assert whereabouts.is_reckless(game.campaign)


def test_with_no_tools_the_work_is_offered_to_someone_yet_to_act(game, edith):
    oswald = game.adventurer("Oswald")
    game.do(dungeon.search, CROWNS, edith, answers=[20])
    game.do(obstacles.work, obstacle(game, "overgrown-door"), answers=[OK, 1])
    assert turns.acts(game.campaign)[oswald] == "Working an opening"
