import pytest

from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import Typed, leave_to_chance
from crowns_desktop.systems.crowns.character.names import people
from tests.helpers import Game, refused

# By resolve, then crowns: the name, the gear, any more crowns, and who follows.
BACKGROUNDS = [
    ("Occultist", "grimoire wood-holy-symbol", 0, None),
    ("Noble", "noble-clothes", 100, None),
    ("Officer", "heavy-armor", 0, "man-at-arms"),
    ("Messenger", "lantern", 0, "horse"),
    ("Pilgrim", "silver-holy-symbol holy-water", 0, None),
    ("Burglar", "lockpicks", 20, None),
    ("Courtier", "noble-clothes", 30, None),
    ("Brigand", "light-armor", 0, "torchbearer"),
    ("Mercenary", "light-armor polearm", 0, None),
    ("Far Traveler", "travelers-cloak lantern", 0, None),
    ("Lamplighter", "lantern lamp-stick", 0, None),
    ("Merchant", "", 20, "man-at-arms"),
    ("Poor Knight", "heavy-armor", 0, "horse"),
    ("Physician", "healing-salve wood-holy-symbol", 0, None),
    ("Blacksmith", "lead-apron hammer", 0, None),
    ("Librarian", "lantern lore-book", 0, None),
    ("Oil Squeezer", "oil cooking-pots", 0, None),
    ("Chef", "cooking-pots latest-creation", 0, None),
    ("Militia", "light-armor shield", 0, None),
    ("Stable Hand", "", 0, "horse"),
    ("Hunter", "bow arrows", 0, None),
    ("Prison Guard", "shield manacles", 0, None),
    ("Fisher", "fishing-gear net", 0, None),
    ("Bard", "instrument", 0, "torchbearer"),
    ("Ranch Hand", "whistle", 0, "horse"),
    ("Woodcutter", "lumber-axe lard", 0, None),
    ("Sailor", "grappling-hook rope", 0, None),
    ("Carpenter", "crowbar hammer-and-nails", 0, None),
    ("Brewer", "cooking-pots ale", 0, None),
    ("Trapper", "small-game-traps sling", 0, None),
    ("Miner", "lantern pickaxe", 0, None),
    ("Street Thug", "heavy-weapon ale", 0, None),
    ("Bricklayer", "sledgehammer bucket", 0, None),
    ("Swineherd", "crook", 0, "beast"),
    ("Farmhand", "lard dried-crop", 0, None),
    ("Scribe", "lore-book chalk", 0, None),
]
ARMS = ("light-weapon", "heavy-weapon", "polearm", "sling stones", "bow arrows", "crossbow bolts", "shield")
SCORES = [(1, 4, 6), (3, 3, 3), (6, 6, 6), (2, 4, 5), "keep"]
LOOKS = [(6, 6), (1, 1), (4, 2)]


def roll(game, scores=SCORES, looks=LOOKS, background=(6, 1), name=38, then=("light-weapon",)):
    return game.who(
        game.do(game.system.creation.roll_adventurer, answers=[*scores, *looks, background, name, *then]).focus
    )


def roll_as(game, resolve, crowns, weapon):
    """Leave all to chance but the background and the weapon."""
    chosen = {"Resolve, crowns and background": (resolve, crowns), "A weapon or a shield": weapon}
    chance = leave_to_chance(game.chance)
    procedure = Procedure(
        game.system.creation.roll_adventurer, 1, lambda asked: chosen.get(asked.title) or chance(asked)
    )
    play = procedure.run(game.campaign, game.system).play
    game.campaign = play.campaign
    return play


def test_the_dice_make_the_adventurer(game):
    edith = roll(game)
    assert edith.attributes == {"COR": 10, "SEN": 6, "VIT": 12, "WIL": 9}
    assert (edith.name, edith.coins, edith.tracks["resolve"].value, edith.tracks["resolve"].maximum) == (
        "Edith",
        1,
        6,
        6,
    )
    sheet = game.system.views.sheet(game.campaign, edith)
    assert sheet.subtitle == "Miner · born under the Wyrm · athletic build, eye patch"
    assert [(c.key, c.dots, c.marked) for c in sheet.sections[0].counters] == [
        (key, 3, 0) for key in ("matches", "rations", "bedroll")
    ]


def test_the_log_shows_every_die(game):
    roll(game)
    assert [line.dice for line in game.log if line.dice] == [*SCORES[:4], *LOOKS, (6, 1), (38,)]


def test_a_nobles_102_crowns_take_one_tile(game):
    noble = roll(game, background=(1, 2))
    assert (noble.background, noble.coins) == ("Noble", 102)
    carried = {item.name: item.coins for item in game.campaign.items_of(noble.id)}
    assert carried == {"Noble clothes": 0, "Light weapon": 0, "Torches": 0, "Crowns": 2}


def test_a_total_of_32_offers_no_reroll_and_equal_scores_no_swap(game):
    assert set(roll(game, [(4, 4, 4)] * 4).attributes.values()) == {8}


def test_under_32_the_lowest_may_be_rerolled_and_the_new_roll_stands(game):
    edith = roll(game, [(4, 4, 4), (4, 3, 1), (4, 4, 4), (4, 4, 4), "SEN", (1, 1, 1), "keep"])
    assert [option.key for option in game.asked[4].options] == ["SEN", "keep"]
    assert list(edith.attributes.values()) == [8, 2, 8, 8]


def test_either_of_two_lowest_may_be_rerolled_or_neither(game):
    edith = roll(game, [(1, 1, 1), (4, 4, 4), (4, 4, 4), (1, 1, 1), "keep", "keep"])
    assert [option.key for option in game.asked[4].options] == ["COR", "WIL", "keep"]
    assert list(edith.attributes.values()) == [2, 8, 8, 2]


def test_two_scores_may_be_swapped(game):
    assert roll(game, [*SCORES[:4], "SEN VIT"]).attributes == {"COR": 10, "SEN": 12, "VIT": 6, "WIL": 9}


def test_tables_may_be_picked_from_and_the_name_typed(game):
    signs, looks = [sign for sign, _ in people()["signs"]], people()["looks"]
    rows = [signs.index("Oak"), looks.index("balding"), looks.index("war paint")]
    who = roll(game, looks=list(map(str, rows)), background="35", name=Typed(" Old  Tom "))
    assert (who.name, who.background, who.coins, who.tracks["resolve"].value) == ("Old Tom", "Scribe", 6, 6)
    assert who.details == {"sign": "Oak", "looks": "balding, war paint"}


def test_an_empty_name_is_refused(game):
    assert refused(roll, game, name=Typed(" ")) == "The name cannot be empty."


def test_one_detail_rolled_twice_reads_the_next(game):
    assert roll(game, looks=[(1, 1), (6, 6), (6, 6)]).details["looks"] == "strong voice, athletic build"


def test_a_name_already_taken_reads_the_next(game):
    assert [roll(game, name=100).name for _ in range(2)] == ["Yirra", "Aidan"]


@pytest.mark.parametrize(("index", "row"), list(enumerate(BACKGROUNDS)), ids=[row[0] for row in BACKGROUNDS])
def test_a_background_brings_the_books_gear_and_it_fits_with_any_weapon(index, row):
    name, gear, more, follower = row
    resolve, crowns = index // 6 + 1, index % 6 + 1
    for arms in ARMS:
        game = Game()
        who = game.who(roll_as(game, resolve, crowns, arms.split()[0]).focus)
        assert (who.background, who.tracks["resolve"].maximum, who.coins) == (name, resolve, crowns + more)
        items = game.campaign.items_of(who.id)
        carried = ["grimoire" if i.kind == "grimoire" else i.entry for i in items if i.kind != "coins"]
        assert sorted(carried) == sorted(f"{gear} {arms} {'' if 'lantern' in gear else 'torches'}".split())
        assert [other.role for other in game.campaign.followers_of(who.id)] == ([follower] if follower else [])
        assert game.names(None) == []


@pytest.mark.parametrize(
    ("dice", "weapon", "held", "worn"),
    [
        ((6, 6), "crossbow", "Crossbow", "Bolts"),
        ((5, 6), "bow", "Bow", "Arrows"),
        ((4, 4), "bow", "Bow", "Arrows"),
        ((4, 3), "sling", "Sling", "Stones"),
        ((2, 3), "crossbow", "Crossbow", "Bolts"),
    ],
)
def test_a_ranged_weapon_comes_ready_to_shoot(game, dice, weapon, held, worn):
    play = roll_as(game, *dice, weapon)
    assert held in game.names(play.focus, "hands")
    assert worn in game.names(play.focus, "worn")
    assert play.notices == []


def test_ammunition_that_cannot_be_worn_goes_in_the_pack_with_a_note(game):
    play = roll_as(game, 3, 1, "bow")
    assert game.names(play.focus, "worn") == ["Heavy armor"]
    assert "Arrows" in game.names(play.focus, "pack")
    assert play.notices == ["Arrows are in the pack. No worn slot is free, and they must be worn to shoot."]


def test_the_occultists_grimoire_is_rolled_and_charged(game):
    occultist = roll(game, background=(1, 1), then=[(3, 4), "shield"])
    (spell,) = game.system.views.sheet(game.campaign, occultist).sections[1].spells
    assert (spell.name, spell.dots, spell.marked) == ("Knock", 3, 0)


def test_the_stable_hands_horse_wears_the_saddle(game):
    hand = roll(game, background=(4, 2))
    (horse,) = game.campaign.followers_of(hand.id)
    assert game.names(horse.id, "worn") == ["Saddle"]


def test_the_officers_soldier_is_rolled_and_armed(game):
    officer = roll(game, background=(1, 3), then=["shield", (1, 2, 3, 4, 5, 6, 6, 6), 4, Typed("Bors"), "1"])
    (bors,) = game.campaign.followers_of(officer.id)
    assert (bors.name, bors.background, bors.tracks["resolve"].value) == ("Bors", "Loyal soldier", 4)
    assert bors.attributes == {"COR": 3, "SEN": 7, "VIT": 11, "WIL": 12}
    assert (game.names(bors.id, "hands"), game.names(bors.id, "worn")) == (["Polearm"], ["Light armor"])


def test_a_lackeys_attributes_stop_at_nine(game):
    brigand = roll(game, background=(2, 2), then=["shield", (6, 6, 5, 5, 4, 5, 1, 1), 2, 1])
    assert list(game.campaign.followers_of(brigand.id)[0].attributes.values()) == [9, 9, 9, 2]


def test_one_click_needs_no_decisions_and_names_do_not_run_out(game):
    for _ in range(105):
        game.by_chance(game.system.creation.roll_adventurer)
    assert len(game.campaign.adventurers) == 105
    assert len({who.name for who in game.campaign.characters.values()}) == len(game.campaign.characters)


def test_blank_sheets_are_empty_and_told_apart(game):
    blanks = [game.who(game.do(game.system.creation.blank_adventurer).focus) for _ in range(2)]
    assert [who.name for who in blanks] == ["New adventurer", "New adventurer 2"]
    assert not game.campaign.items
