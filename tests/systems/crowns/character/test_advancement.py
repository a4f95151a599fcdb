import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.content.house_rule_edits import set_house_rule
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.engine.questions import Adjust
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.character import advancement, levels
from crowns_desktop.systems.crowns.referee.settlements import selling
from crowns_desktop.systems.crowns.trade import treasure, treasure_xp
from tests.helpers import at, refused
from tests.systems.crowns.town import carry_off, character_state, conditions, keys

FEATS = """
alert SEN 750; arcane-conduit WIL 500 750; armorer - 500 500 750; athletic COR/VIT 500 750; battle-medic - 750 1000;
big-game-hunter - 500; blood-frenzy - 750 750; carpenter - 500; close-grip - 500; crusader - 750 500 750;
detective SEN 500; dual-wielder COR 500 500; escape-artist - 350; empath SEN 500; gourmand - 500 500 1000;
grounded WIL 1000; ironskin VIT 1000; inspiring WIL 500 750 750; juggernaut - 500 750; lancer - 500 500 750;
locksmith - 500 1000; manhunter - 750 500 1000; parry-riposte COR 500 750 750; pommel-strike - 350;
quick-draw SEN 350; scavenger - 500; scout - 350; shieldbearer - 750 750; shieldbreaker VIT 500; spell-cage WIL 1250;
stalwart WIL 1000 1250; trapmaker - 500 1000; warlord WIL 500 500 750; weatherproof - 350; weapon-master - 500 750;
witch-hunter - 500 350 750
"""
BOOK = [row.split() for row in FEATS.split(";")]


@pytest.fixture
def edith(game):
    return game.adventurer()


def found(game, sort, tier=0, face=1):
    game.do(treasure.find, answers=[sort, Adjust("tier", tier), face])
    return game.campaign.items_of(None)[-1].id


def test_a_thousand_crowns_brought_home_by_three_are_333_xp_each(game):
    party = [game.adventurer(name) for name in ("Edith", "Wulf", "Odo")]
    lackey = game.follower(party[0], "laborer")
    carry_off(game, party[0], 1000)
    game.do(treasure_xp.bring_home, answers=["ok"])
    assert [game.who(who).xp for who in (*party, lackey)] == [333, 333, 333, 0]


def test_treasure_has_its_tiers_worth_which_is_a_house_rule(game):
    art = [game.item(found(game, "art", tier)) for tier in range(4)]
    gems = [game.item(found(game, "gems", tier)) for tier in range(5)]
    assert [item.price for item in (*art, *gems)] == [25, 250, 750, 2500, 10, 50, 100, 500, 1000]
    assert [item.name for item in gems] == ["Amber", "Amethyst", "Aquamarine", "Alexandrite", "Black pearl"]
    game.do(set_house_rule, "gems 1", 12)
    assert game.item(found(game, "gems")).price == 12


def test_treasure_gives_its_xp_once_and_only_if_carried(game, edith):
    game.do(moves.give, found(game, "art", 1), edith)
    found(game, "art", 3)
    game.do(treasure_xp.bring_home, answers=["ok"])
    game.do(treasure_xp.bring_home, answers=[Adjust("coins", 5), "ok"])
    assert game.who(edith).xp == 255


@pytest.mark.parametrize("home_first", [True, False])
def test_treasure_sells_for_its_whole_worth_and_the_xp_is_the_same_either_way(game, edith, home_first):
    game.do(moves.give, chalice := found(game, "art", 1), edith)
    steps = [(treasure_xp.bring_home, (), ["ok"]), (selling.sell, (chalice, edith), ["special"])]
    for rule, args, answers in steps if home_first else steps[::-1]:
        game.do(rule, *args, answers=answers)
    game.do(treasure_xp.bring_home, answers=[Adjust("coins", 1), "ok"])
    assert (game.asked[0].controls[0].value, game.who(edith).coins, game.who(edith).xp) == (0, 250, 251)


def test_three_gems_share_a_slot_and_come_apart_again(game, edith):
    for tier in range(3):
        game.do(moves.move, found(game, "gems", tier), at(edith, "pack"))
    (pouch,) = game.campaign.items_of(edith)
    assert (pouch.name, pouch.price) == ("3 gems", 160)
    game.do(moves.move, found(game, "gems", 3), at(edith, "pack"))
    assert game.item(pouch.id).place.zone == "ground"
    game.do(moves.give, pouch.id, edith)
    game.do(treasure.split, pouch.id)
    assert sorted(item.price for item in game.campaign.items_of(edith)) == [60, 100, 500]


def test_a_price_edited_by_hand_is_shared_among_the_gems_in_proportion(game, edith):
    for tier in (4, 0):
        game.do(moves.move, found(game, "gems", tier), at(edith, "pack"))
    (pouch,) = game.campaign.items_of(edith)
    game.do(tiles.edit, pouch.id, price=101)
    game.do(treasure.split, pouch.id)
    assert [item.price for item in game.campaign.items_of(edith)] == [100, 1]


@pytest.mark.parametrize("answers", [["grimoires", (1, 1)], ["potions", (4, 4)], ["magic", "dagger", 1]])
def test_magic_is_found_unidentified_and_the_log_keeps_the_dice_back(game, answers):
    game.do(treasure.find, answers=answers)
    (item,) = game.campaign.items_of(None)
    assert game.system.views.face(item).secret
    assert (game.log[-1].title, game.log[-1].dice) == (f"Found: {game.system.views.face(item).title}", ())


def test_every_four_crowns_given_away_are_one_xp(game, edith):
    assert "no crowns" in refused(game.do, treasure_xp.squander, edith)
    game.do(characters.set_coins, edith, 100)
    game.do(treasure_xp.squander, edith, answers=[Adjust("amount", 43), "ok"])
    assert (game.who(edith).coins, game.who(edith).xp) == (57, 10)


def test_levels_come_at_the_books_milestones(game, edith):
    who = game.who(edith)
    for level, xp in enumerate((500, 1500, 3000, 5500, 9000, 13500, 19500, 25500), start=2):
        assert [levels.level_of(replace(who, xp=xp - short)) for short in (1, 0)] == [level - 1, level]


@pytest.mark.parametrize(
    ("answers", "scores"),
    [([(11, 11, 10, 1)], [11, 11, 10, 10]), ([(11, 10, 10, 1), "COR"], [12, 10, 10, 10])],
    ids=["two rise", "three fall short, so any one rises"],
)
def test_a_level_adds_d3_resolve_and_raises_attributes_rolled_over(game, edith, answers, scores):
    game.do(characters.set_xp, edith, 500)
    game.do(advancement.level_up, edith, answers=[2, *answers])
    assert (list(game.who(edith).attributes.values()), game.who(edith).tracks["resolve"].maximum) == (scores, 8)
    assert "not reached" in refused(game.do, advancement.level_up, edith)


def test_resolve_and_attributes_stop_at_15(game):
    who = game.adventurer(resolve=14, COR=15)
    game.do(characters.set_xp, who, 500)
    game.do(advancement.level_up, who, answers=[3, (20, 1, 1, 1), "WIL"])
    assert keys(game.asked[-1]) == ["SEN", "VIT", "WIL"]
    assert (game.who(who).attributes["COR"], game.who(who).tracks["resolve"].maximum) == (15, 15)


def test_levels_are_rolled_one_at_a_time_or_all_skipped_for_a_sheet_from_paper(game, edith):
    game.do(characters.set_xp, edith, 5500)
    game.do(advancement.level_up, edith, answers=[1, (20,) * 4])
    assert character_state(game, edith).level == 2
    game.do(advancement.level_up, edith, answers=["paper"])
    assert (character_state(game, edith).level, game.who(edith).tracks["resolve"].maximum) == (5, 7)


def test_buying_a_feat_spends_xp_but_keeps_the_level(game, edith):
    game.do(characters.set_xp, edith, 1600)
    game.do(advancement.learn, edith, "carpenter")
    shown = game.system.views.sheet(game.campaign, game.who(edith)).advancement
    assert (shown.level, shown.xp, shown.note) == (3, 1600, "1,100 to spend")


def test_there_are_no_feats_but_the_books():
    assert sorted(feats()) == sorted(row[0] for row in BOOK)


@pytest.mark.parametrize("row", BOOK, ids=lambda row: row[0])
def test_each_feat_has_the_books_requirement_ranks_and_prices(game, row):
    key, needs, *prices = row
    who = game.adventurer(COR=9, SEN=9, VIT=9, WIL=9)
    game.give(who, "grimoire-fireball")
    if needs != "-":
        assert " or ".join(f"{one} 10" for one in needs.split("/")) in refused(game.do, advancement.learn, who, key)
        game.do(characters.set_attribute, who, needs[-3:], 10)
    for rank, price in enumerate(map(int, prices), start=1):
        game.do(characters.set_xp, who, game.who(who).xp + price - 1)
        assert f"costs {price:,} xp" in refused(game.do, advancement.learn, who, key)
        game.do(characters.set_xp, who, game.who(who).xp + 1)
        game.do(advancement.learn, who, key)
        assert (character_state(game, who).feats, advancement.spendable(game.who(who))) == ({key: rank}, 0)
    assert "every rank" in refused(game.do, advancement.learn, who, key, free=True)
    assert len(feats()[key].ranks) == len(prices)


def test_a_follower_cannot_buy_a_feat_but_can_be_granted_one(game, edith):
    lackey = game.follower(edith, "laborer")
    game.do(characters.set_xp, lackey, 900)
    assert "Only adventurers" in refused(game.do, advancement.learn, lackey, "scout")
    game.do(advancement.learn, lackey, "scout", free=True)
    assert (character_state(game, lackey).feats, character_state(game, lackey).spent_xp) == ({"scout": 1}, 0)


def test_a_spell_cage_needs_a_grimoire_and_gives_it_back_if_taken_away(game, edith):
    game.do(characters.set_xp, edith, 1250)
    assert "spell-cage" not in advancement.within_reach(game.campaign, game.who(edith))
    book = game.give(edith, "grimoire-fireball")
    game.do(advancement.learn, edith, "spell-cage")
    assert (game.item(book).place.zone, conditions(game, edith)) == ("mind", ["Unhinged"])
    game.do(advancement.forget, edith, "spell-cage")
    assert (game.item(book).place.zone, character_state(game, edith).feats) == ("pack", {})
