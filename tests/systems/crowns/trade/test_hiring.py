import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.questions import Adjust, Typed
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import advancement, levels
from crowns_desktop.systems.crowns.trade import hiring
from crowns_desktop.systems.crowns.vocabulary.durations import DAY
from tests.helpers import refused
from tests.systems.crowns.town import character_state, keys, set_character_state, wait

ODO = Typed("Odo")


@pytest.fixture
def edith(game):
    return game.adventurer(coins=100)


def follower(game, leader, role, **scores):
    who = game.follower(leader, role)
    game.put(replace(game.who(who), attributes={**game.who(who).attributes, **scores}))
    return who


@pytest.mark.parametrize(
    ("role", "dice", "answers", "wage", "scores", "kit"),
    [
        ("torchbearer", (6,), [(6, 6, 1, 2, 4, 5, 5, 5), 4, ODO], 3, [9, 3, 9, 9], []),
        ("laborer", (6,), [(6,) * 8, 4, ODO], 5, [12] * 4, []),
        ("specialist", (3,), [(2,) * 8, "SEN", 4, ODO], 8, [4, 10, 4, 4], []),
        ("specialist", (3,), [(6,) * 8, "SEN", 4, ODO], 8, [12] * 4, []),
        ("rare-specialist", (), [(2,) * 8, "WIL", 4, ODO], 30, [4, 4, 4, 15], []),
        ("local-tough", (3,), [(2,) * 8, 4, ODO, "1"], 5, [4] * 4, ["Sling", "Stones"]),
        ("man-at-arms", (2,), [(2,) * 8, 4, ODO, "0"], 10, [4] * 4, ["Light armor", "Light weapon", "Shield"]),
        ("man-at-arms", (2,), [(2,) * 8, 4, ODO, "1"], 10, [4] * 4, ["Light armor", "Polearm"]),
        ("man-at-arms", (2,), [(2,) * 8, 4, ODO, "3"], 10, [4] * 4, ["Bolts", "Crossbow"]),
        ("lieutenant", (), [(2,) * 6, 4, ODO], 25, [4, 4, 4, 12], ["Light armor", "Light weapon"]),
        ("knight", (), [(2,) * 4, 4, ODO], 30, [12, 4, 12, 4], ["Heavy armor", "Heavy weapon"]),
        ("beast", (6, 6), [4], 0, [9], []),
    ],
)
def test_each_follower_has_the_books_number_wage_scores_and_kit(game, edith, role, dice, answers, wage, scores, kit):
    game.do(hiring.hire, edith, role, answers=[(1,) * len(dice) or "ok", "1", *answers])
    (hired,) = game.campaign.followers_of(edith)
    assert (game.asked[0].dice, character_state(game, hired.id).wage, list(hired.attributes.values())) == (
        dice,
        wage,
        scores,
    )
    assert (sorted(game.names(hired.id)), hired.tracks["resolve"].maximum) == (kit, 4)
    assert game.who(edith).coins == (70 if role == "beast" else 100)


@pytest.mark.parametrize(("size", "most"), [(0, 2), (1, 3), (2, 6)])
def test_a_hamlet_has_one_fewer_and_a_city_twice_as_many(game, edith, size, most):
    game.do(hiring.hire, edith, "laborer", answers=[Adjust("size", size), 3, "0"])
    assert max(map(int, keys(game.asked[-1]))) == most


def test_a_hamlet_has_no_knight(game, edith):
    game.do(hiring.hire, edith, "knight", answers=[Adjust("size", 0), "ok"])
    assert (game.campaign.followers_of(edith), game.log[-1].title) == ([], "Knight: none to be had")


def test_no_more_beasts_are_offered_than_can_be_paid_for(game, edith):
    game.do(hiring.hire, edith, "beast", answers=[(6, 6), "0"])
    assert keys(game.asked[-1]) == ["1", "2", "3", "0"]


def test_wages_add_up_fall_due_after_a_week_and_are_paid_by_the_leader(game, edith):
    odo = follower(game, edith, "laborer")
    set_character_state(game, odo, wage=5, owed=25)
    set_character_state(game, edith, fed_until=9 * DAY, slept_until=9 * DAY)
    assert [len(wait(game, DAY).notices) for _ in range(3)] == [0, 1, 0]
    game.do(hiring.pay_wages, odo)
    assert (game.who(edith).coins, character_state(game, odo).owed) == (60, 0)
    assert "owed nothing" in refused(game.do, hiring.pay_wages, odo)


def test_a_bonus_is_xp_towards_a_followers_own_milestones(game, edith):
    odo = follower(game, edith, "laborer")
    game.do(hiring.give_bonus, odo, answers=[Adjust("n", 40), "ok"])
    assert (game.who(edith).coins, game.who(odo).xp) == (60, 40)
    assert [levels.level_of(replace(game.who(odo), xp=xp)) for xp in (499, 500, 1000, 1999, 2000)] == [1, 2, 3, 3, 4]


@pytest.mark.parametrize(("role", "cap"), [("laborer", 12), ("torchbearer", 9)])
def test_a_followers_gains_stop_at_their_caps(game, edith, role, cap):
    odo = follower(game, edith, role, COR=cap, SEN=cap - 1, VIT=15, WIL=3)
    game.put(replace(game.who(odo).with_track("resolve", 9, 9), xp=500))
    game.do(advancement.level_up, odo, answers=[3, (20,) * 4])
    assert (list(game.who(odo).attributes.values()), game.who(odo).tracks["resolve"].maximum) == ([cap, cap, 15, 4], 10)


@pytest.mark.parametrize(
    ("role", "helped_by", "target"),
    [
        ("laborer", "", 7),
        ("local-tough", "", 5),
        ("laborer", "lieutenant", 12),
        ("laborer", "feat", 9),
        ("beast", "", 9),
    ],
)
def test_a_follower_who_fails_for_loyalty_deserts(game, edith, role, helped_by, target):
    odo = follower(game, edith, role, **({} if role == "beast" else {"WIL": 7}))
    if helped_by == "lieutenant":
        game.follower(edith, "lieutenant")
    set_character_state(game, edith, feats={"inspiring": 1} if helped_by == "feat" else {})
    game.do(hiring.loyalty, odo, answers=[target])
    assert game.who(odo) in game.campaign.party()
    game.do(hiring.loyalty, odo, answers=[target + 1, "yes"])
    assert game.who(odo) not in game.campaign.party()


def test_a_follower_can_change_wage_and_leader(game, edith):
    wulf, odo = game.adventurer("Wulf"), follower(game, edith, "laborer")
    game.do(hiring.change_terms, odo, answers=[Adjust("wage", 9), Adjust("leader", 1), "ok"])
    assert (game.who(odo).leader, character_state(game, odo).wage) == (wulf, 9)


def test_a_promoted_follower_keeps_their_kit_and_gains_slots_supplies_and_a_purse(game, edith):
    knight = follower(game, edith, "knight")
    game.do(characters.set_coins, knight, 80)
    set_character_state(game, knight, wage=30, owed=60)
    game.do(hiring.promote, knight)
    assert (game.who(knight) in game.campaign.adventurers, character_state(game, knight).wage) == (True, 0)
    assert (game.names(knight), game.who(knight).coins) == (["Heavy weapon", "Heavy armor"], 80)
    assert game.who(knight).tracks["rations"].maximum == 3
    assert "cannot" in refused(game.do, hiring.promote, game.follower(edith, "horse"))
