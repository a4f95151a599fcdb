from crowns_desktop.engine.questions import OK
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character import conditions
from crowns_desktop.systems.crowns.gear import lights
from crowns_desktop.systems.crowns.party import together
from crowns_desktop.systems.crowns.state import character_state, set_character_state
from crowns_desktop.views import overview
from tests.helpers import refused


def owe(game, who, owed):
    def setup(play):
        play.name = "set up"
        set_character_state(play, who, wage=2, owed=owed)

    game.do(setup)


def shown(game):
    (muster,) = overview.party_group(game.campaign, game.system).boxes[0].parts
    return {one.name: (one.troubles, {figure.label: figure.shown for figure in one.figures}) for one in muster.members}


def test_the_overview_shows_what_each_has_left(game):
    edith = game.adventurer(coins=40)
    game.do(lights.light, game.give(edith, "torches"))
    for _ in range(2):
        game.do(game.system.add_card, conditions.card_of(game.campaign, "wounded"), edith)
    game.put(game.who(edith).with_track("resolve", 0).with_track("rations", 1))
    owe(game, hireling := game.follower(edith, "torchbearer"), 6)
    figures = {
        "Resolve": "0 / 6",
        "Purse": "40",
        "Free slots": "7",
        "Rations": "2",
        "Light": "6 turns",
        "Wages due": "",
    }
    assert shown(game)["Edith"] == ("Bloodied, Wounded ×2", figures)
    assert shown(game)[game.who(hireling).name][1]["Wages due"] == "6"


def test_everyone_eats_once_and_the_hungry_are_named(game):
    edith, godric = game.adventurer(), game.adventurer("Godric")
    game.put(game.who(godric).with_track("rations", 3))
    assert game.do(together.eat_together).notices == ["Godric goes without. There is nothing to eat."]
    game.put(game.who(godric).with_track("rations", 0))
    game.do(together.eat_together)
    assert [game.who(who).tracks["rations"].value for who in (edith, godric)] == [1, 1]
    assert refused(game.do, together.eat_together) == "Everyone has eaten today."


def test_each_leader_pays_their_own_followers(game):
    leaders = [game.adventurer(coins=50), game.adventurer("Godric", coins=20)]
    followers = [game.follower(leader, "torchbearer") for leader in leaders]
    for follower in followers:
        owe(game, follower, 14)
    game.do(together.pay_everyone)
    assert [game.who(who).coins for who in leaders] == [36, 6]
    assert [character_state(game.who(who)).owed for who in followers] == [0, 0]


def test_a_party_save_lists_who_failed(game):
    game.adventurer(), game.adventurer("Godric")
    game.do(together.save_together, "VIT", answers=[OK, 10, 11])
    assert game.log[-1].text == "Failed: Godric."


def test_sharing_loses_no_crown_and_overloads_nobody(game):
    sharers = [game.adventurer(coins=1001), game.adventurer("Godric"), game.adventurer("Freya")]
    game.do(together.share_crowns)
    assert [game.who(who).coins for who in sharers] == [334, 334, 333]
    game.put(replace(game.who(sharers[2]), coins=0))
    for _ in range(10):
        game.give(sharers[2], "chalk")
    game.do(together.share_crowns)
    assert [game.who(who).coins for who in sharers] == [284, 284, 100]
