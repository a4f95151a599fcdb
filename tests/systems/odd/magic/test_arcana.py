import pytest

from crowns_desktop.engine.questions import OK
from crowns_desktop.systems.odd.views.actions import WAITS
from tests.systems.odd.table import setting


@pytest.mark.parametrize(
    "name",
    [
        *("Glass rose", "Kendama", "Hairpin staff", "Umbrella"),
        *("Obsidian dagger", "Monster mask", "Seance candle", "Eye of the thief"),
    ],
)
def test_an_arcanum_without_a_roll_is_logged(game, ada, name):
    item = game.gain(ada, name)
    (line,) = game.press(item, "Use it").lines
    assert (line.title, line.text) == (f"Ada uses {name}", game.item(item).text)


@pytest.mark.parametrize(("face", "after"), [(10, "Level 0"), (11, "Level 0 · incapacitated")])
def test_the_wolf_has_d8_and_armor_3_then_saves_strength(game, ada, face, after):
    talisman = game.gain(ada, "Wolf talisman")
    assert game.stat(ada, "HP").note == ""
    game.press(talisman, "Become")
    game.press(ada, "With claws", 1)
    assert (game.asked[0].dice, game.stat(ada, "HP").note) == ((8,), "Armor 3")
    game.press(ada, "Change back", face)
    assert (game.sheet(ada).summary, game.stat(ada, "HP").note) == (after, "")
    game.press(ada, "Rest", "short")
    assert game.sheet(ada).summary == "Level 0"


def test_the_crown_fuses_after_three_failures_in_a_row(game, ada):
    crown = game.gain(ada, "Rusted crown")
    for face in (20, 20, 1, 20, 20):
        game.press(crown, "Sense", face)
    assert game.caption(crown) == "Failed in a row: 2"
    game.press(crown, "Sense", 20)
    game.press(crown, "Sense")
    assert game.caption(crown) == "Fused to the skull"


def test_the_lens_holds_one_thing_and_may_deform_a_creature(game, ada):
    lens = game.gain(ada, "Magnifying lens")
    game.press(lens, "Shrink an object")
    game.press(lens, "Restore")
    game.press(lens, "Shrink a creature", 11)
    assert game.said("deformed")
    game.press(lens, "Shrink a creature", 10)
    assert game.labels(lens) == ["Restore what it shrank"]


def test_the_flute_calls_an_angel_or_a_demon(game, ada):
    flute = game.gain(ada, "Whale bone flute")
    game.press(flute, "Play", 10)
    assert (game.said("An angel comes"), game.said("A demon")) == (True, False)
    game.press(flute, "Play", 11)
    assert game.said("A demon comes. It attacks everyone. HP 10, Strength 14")


@pytest.mark.parametrize(("face", "will"), [(10, 10), (11, 4)])
def test_a_shattered_field_may_cost_the_whole_blow_in_will(game, ada, face, will):
    talisman = game.gain(ada, "Talisman of protection")
    game.press(talisman, "Raise")
    game.press(talisman, "The field is hit", *setting(n=4), OK)
    game.press(talisman, "The field is hit", *setting(n=6), OK, face)
    assert (game.who(ada).attributes["Will"], game.labels(talisman)) == (will, ["Raise the field"])


def test_the_records_are_safe_once_a_day(game, ada):
    book = game.gain(ada, "Akashic records")
    game.press(book, "Consult")
    game.press(book, "Consult", 10)
    game.press(book, "Consult", 11, 7)
    assert game.asked[-1].dice == (12,)
    game.do(next(way.rule for way in WAITS if way.label == "A day passes"))
    game.press(book, "Consult")
    assert game.who(ada).attributes["Will"] == 3


def test_the_bird_has_its_owners_hp_and_stays_dead(game, ada):
    bird = game.gain(ada, "Bird familiar")
    for amount, caption in ((3, "3 HP lost"), (3, "3 HP lost"), (4, "Dead")):
        game.press(bird, "The bird is hit", *setting(n=amount), OK)
        assert game.caption(bird) == caption
        game.press(ada, "Rest", "short")
    assert game.labels(bird) == []


@pytest.mark.parametrize(
    ("name", "label", "save"), [("Ivory turtle", "Hypnotize", "save Will"), ("Spider twine", "Shoot", "Strength save")]
)
def test_a_victims_save_is_told_to_the_referee(game, ada, name, label, save):
    (line,) = game.press(game.gain(ada, name), label).lines
    assert save in line.text


def test_the_enchanted_spear_comes_back(game, ada):
    game.press(game.gain(ada, "Enchanted spear"), "Throw", 3)
    assert (game.asked[0].dice, game.said("Ada hits for 3"), game.said("flies back")) == ((8,), True, True)


def test_the_lightning_spear_calls_for_a_strength_save(game, ada):
    game.press(game.gain(ada, "Lightning spear"), "Attack", 2)
    assert (game.asked[0].dice, game.said("It saves Strength, or is stunned")) == ((8,), True)


def test_the_leper_kings_mask_adds_1_armor(game, ada):
    game.gain(ada, "Armor (2)")
    game.gain(ada, "Mask of the leper king")
    assert game.stat(ada, "HP").note == "Armor 3"


def test_the_sheet_offers_what_each_carried_arcanum_can_do(game, ada):
    talisman = game.gain(ada, "Talisman of protection")
    game.press(ada, "Talisman of protection: raise the field")
    assert game.caption(talisman) == "Field at 10 HP"
