"""The faction turn."""

import pytest

from crowns_desktop.engine import record_edits
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.systems.crowns.referee.factions import automatic, founding, goals, raids, turn, turn_order
from crowns_desktop.systems.crowns.referee.factions.records import Asset, Faction
from crowns_desktop.systems.crowns.views.factions import factions_page
from tests.helpers import refused
from tests.systems.crowns.fights import on
from tests.systems.crowns.referee.factions.powers import acting, asset, faction, goal, marked, resources


def rivals(game, red=("ee",), blue=("eee",), purse=1):
    """Red has fewer assets, and acts."""
    pair = faction(game, "Red", *red), faction(game, "Blue", *blue, resources=purse)
    game.do(turn.begin)
    return pair


def test_fewest_assets_goes_first_and_ties_roll_off(game):
    for name, assets in (("Red", "eee"), ("Blue", "ee"), ("Green", "ee")):
        faction(game, name, assets)
    game.do(turn.begin, answers=[(3, 3), (2, 5)])
    for name in ("Green", "Blue", "Red"):
        assert acting(game) == name
        game.do(turn.end_part)
    assert turn_order.current(game.campaign) is None


@pytest.mark.parametrize(("tags", "face", "gained"), [((), 3, 0), ((), 4, 1), (("Scheming",), 3, 1)])
def test_scheming_uses_a_warband(game, tags, face, gained):
    red, _ = rivals(game, ("ee", *tags))
    game.do(raids.scheme, answers=[face])
    assert "no warband left" in refused(game.do, raids.scheme)
    game.do(turn.gather, answers=[3])
    assert resources(game, red) == (3 + gained,)
    assert "has had its resources" in refused(game.do, turn.gather)


@pytest.mark.parametrize(("faces", "after"), [((4, 4), (1, 0)), ((3, 4), (0, 1))])
def test_the_attacker_wins_ties_and_steals(game, faces, after):
    pair = rivals(game)
    game.do(raids.attack, answers=[faces])
    assert resources(game, *pair) == after
    assert "58%" in game.asked[0].text


@pytest.mark.parametrize(
    ("tags", "kind", "more", "dots"),
    [((), "destroy", [], 1), (("Zealous",), "destroy", [2], 2), (("Zealous",), "commandeer", [], 1)],
)
def test_a_won_attack_marks_progress(game, tags, kind, more, dots):
    red, _ = rivals(game, ("ee", *tags))
    aim = goal(game, red, kind, "Blue 0")
    game.do(raids.attack, answers=[(6, 1), aim, *more])
    assert marked(game, aim) == dots


def test_pirates_who_declare_a_theft_gain_one_and_must_steal(game):
    red, blue = rivals(game, ("ee", "Piratical"))
    goal(game, red, "destroy", "Blue 0")
    game.do(raids.attack, answers=[on("steal"), (3, 4)])
    assert resources(game, red, blue) == (1, 0)


@pytest.mark.parametrize(("tags", "stolen"), [((), 1), (("Resilient",), 0)])
def test_military_assets_add_one_or_two_for_the_resilient(game, tags, stolen):
    red, _ = rivals(game, ("me",), ("mee", *tags))
    game.do(raids.attack, answers=[on(asset(game, "Red 0").id), on(asset(game, "Blue 0").id), (4, 4)])
    assert resources(game, red) == (stolen,)
    assert [one.name for one in game.campaign.in_order(Asset) if one.exhausted] == ["Red 0", "Blue 0"]


def test_a_third_faction_may_join_in_and_have_a_die_rerolled(game):
    green = faction(game, "Green", "miee")
    red, _ = rivals(game)
    game.do(raids.attack, answers=[Adjust(green, 1), (1, 6), f"{green} 1", 2])
    assert resources(game, red) == (1,)


def test_economy_readies_intelligence_and_the_turns_end_readies_all(game):
    red, _ = rivals(game, ("ie",))
    game.do(raids.scheme, answers=[1, f"{red} 0", 2])
    game.do(turn.resupply)
    game.do(turn.gather, answers=[1, f"{red} 0", 3])
    assert resources(game, red) == (3,)
    assert "ready economic" in refused(game.do, turn.resupply)
    game.do(turn.end_part)
    assert asset(game, "Red 0").exhausted
    game.do(turn.end_part)
    assert all(one.ready for one in game.campaign.in_order(Asset))


def test_only_the_acting_plate_has_buttons_and_they_follow_the_turn(game):
    red, _ = rivals(game)
    goal(game, red)

    def buttons():
        first, second = factions_page.page(game.campaign).groups[1].boxes
        assert (first.tone, second.actions) == ("blood", ())
        return list(dict.fromkeys(action.group or action.label for action in first.actions))

    assert buttons() == ["Attack", "Scheme", "Gain resources"]
    game.do(turn.gather, answers=[2])
    assert buttons() == ["Spend", "New goal", "Done"]
    game.do(goals.set_new, red, answers=[Adjust("kind", 0), "military"])
    assert buttons() == ["Spend", "Done"]


def test_deleting_the_acting_faction_passes_the_turn_on(game):
    red, _ = rivals(game)
    game.do(record_edits.delete, Faction, red)
    assert acting(game) == "Blue"


def test_one_faction_or_whole_turns_can_be_left_to_fate(game):
    for _ in range(6):
        game.do(founding.add)
    game.by_chance(turn.begin)
    game.do(automatic.play_on, False, answers=[1])
    assert sum(progress.done for progress in turn_order.in_order(game.campaign)) == 1
    for face in range(1, 13):
        game.do(automatic.play_on, True, answers=[face])
    story = " ".join(line.title for line in game.log)
    assert all(deed in story for deed in ("earns", "destroys", "commandeers", "repurposes", "rerolled"))
    assert (turn_order.turn(game.campaign).number, turn_order.current(game.campaign)) == (12, None)
