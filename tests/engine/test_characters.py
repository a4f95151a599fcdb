import pytest

from crowns_desktop.engine import characters
from tests.helpers import refused


@pytest.fixture
def edith(game):
    return game.adventurer()


def sheet(game, who):
    return game.system.views.sheet(game.campaign, game.who(who))


@pytest.mark.parametrize(
    ("role", "milestones"),
    [(None, (500, 1500, 3000, 5500, 9000, 13500, 19500, 25500)), ("torchbearer", (500, 1000, 2000, 3000))],
)
def test_levels_come_at_the_books_milestones(game, edith, role, milestones):
    who = game.follower(edith, role) if role else edith
    for level, xp in enumerate(milestones, start=2):
        game.do(characters.set_xp, who, xp - 1)
        assert (sheet(game, who).advancement.level, sheet(game, who).advancement.next_level) == (level - 1, xp)
        game.do(game.system.views.set_level, who, level)
        assert (sheet(game, who).advancement.level, game.who(who).xp) == (level, xp)


def test_entering_the_present_level_keeps_the_xp(game, edith):
    game.do(characters.set_xp, edith, 1600)
    game.do(game.system.views.set_level, edith, 3)
    assert game.who(edith).xp == 1600


def test_there_is_no_level_zero(game, edith):
    assert refused(game.do, game.system.views.set_level, edith, 0) == "Levels begin at 1."


@pytest.mark.parametrize(("typed", "kept"), [((2,), (2, 6)), ((9,), (9, 9)), ((6, 4), (4, 4)), ((-1,), (0, 6))])
def test_resolve_is_edited_with_or_without_its_maximum(game, edith, typed, kept):
    game.do(characters.set_track, edith, "resolve", *typed)
    assert (sheet(game, edith).health.value, sheet(game, edith).health.maximum) == kept


def test_supply_dots_are_marked_and_cleared(game, edith):
    game.do(characters.click_counter, edith, "rations", 1)
    assert game.who(edith).tracks["rations"].value == 2
    game.do(characters.click_counter, edith, "rations", 1)
    assert game.who(edith).tracks["rations"].value == 1


def test_the_roster_line_shows_what_matters_most(game, edith):
    game.do(characters.set_detail, edith, "background", "Miner")
    assert sheet(game, edith).summary == "Miner 1 · 10 slots free"
    game.do(characters.set_track, edith, "resolve", 0)
    assert sheet(game, edith).summary == "Miner 1 · bloodied"
    game.give(edith, "wounded")
    assert sheet(game, edith).summary == "Miner 1 · Wounded"
    game.do(characters.set_status, edith, "dead")
    assert sheet(game, edith).summary == "Miner 1 · dead"


def test_a_duplicate_has_its_own_tiles_and_followers(game):
    edith = game.adventurer(coins=150)
    game.give(edith, "rope", marked=2)
    game.give(game.follower(edith, "horse"), "saddle")
    originals = dict(game.campaign.items)
    copy = game.who(game.do(characters.duplicate, edith).focus)
    (horse,) = game.campaign.followers_of(copy.id)
    assert (copy.name, copy.coins, horse.name, game.names(horse.id)) == ("Edith 2", 150, "Bramble 2", ["Saddle"])
    assert [(item.coins, item.marked) for item in game.campaign.items_of(copy.id)] == [(50, 0), (0, 2)]
    assert {key: game.item(key) for key in originals} == originals


def test_a_copy_of_a_copy_takes_the_next_number(game, edith):
    second = game.do(characters.duplicate, edith).focus
    assert game.who(game.do(characters.duplicate, second).focus).name == "Edith 3"


def test_the_longest_name_can_be_duplicated(game):
    copy = game.do(characters.duplicate, game.adventurer("x" * 80)).focus
    assert game.who(copy).name == "x" * 75 + " 2"


@pytest.mark.parametrize("status", ["retired", "dead"])
def test_leaving_the_party_keeps_the_sheet_and_can_be_reversed(game, edith, status):
    horse = game.follower(edith, "horse")
    game.give(edith, "net")
    game.do(characters.set_status, edith, status)
    assert (game.campaign.party(), game.names(edith)) == ([], ["Net"])
    game.do(characters.set_status, edith, "active")
    assert [member.id for member in game.campaign.party()] == [edith, horse]


def test_deleting_takes_tiles_and_followers_and_nobody_elses(game, edith):
    wulf = game.adventurer("Wulf")
    chalk = game.give(wulf, "chalk")
    game.give(edith, "net")
    game.give(game.follower(edith, "horse"), "saddle")
    play = game.do(characters.delete, edith)
    assert (list(game.campaign.characters), list(game.campaign.items)) == ([wulf], [chalk])
    assert play.notices == ["Edith and Bramble deleted. Undo brings everything back."]
