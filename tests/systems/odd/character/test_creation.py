import pytest

from crowns_desktop.engine.questions import Typed

# A line for each HP. `@` is an arcanum, `$` ten Schillings, and `*` a count of dots.
KITS = {
    9: """saber d6, musket d8, @, bombs 2d12 *3, walking stick
        rapier d4, hatchet d8, @, pliers, caltrops
        musket d8, pistol d6, @, bombs 2d12 *3, pick axe
        hatchet d6, shortsword d6, pliers, grease
        machete d6, bow and arrow d6, walking stick, deck of cards
        great sword d8, blunderbuss d10, sewing needle""",
    10: """musket d8, shortsword d6, @, weapon repair kit
        pistol d6, bow and arrow d6, @, lock pick
        hatchet d6, great sword d8, @, weapon repair kit
        dagger d6, bayonet d6, grappling hook
        pistol d6, hatchet d6, crowbar, compact mirror
        concealable pistol d6, musket d8, pick axe, $""",
    11: """blunderbuss d10, dynamite 3d6 *1, @, acid, compact mirror
        maul d8, throwing axe d6, @, lock pick, caltrops
        dagger d6, net, @, weapon repair kit
        rapier d4, pistol d6, grease, armor (1)
        club d6, bow and arrow d6, chisel, dynamite 3d6 *2
        glaive d6, throwing knives d4, caltrops, weapon repair kit""",
    12: """axe d6, whip d4, @, pick axe, $
        spear d6, pistol d6, iron piton, crowbar
        halberd d8, pistol d6, shovel, armor (2)
        pistol d6, maul d8, bombs 2d12 *3, grease
        saber d6, shortsword d6, lock pick, caltrops
        machete d6, musket d8, shovel, sewing needle""",
    13: """shortsword d6, pistol d6, @, acid, armor (2)
        great sword d8, hatchet d6, chisel, acid
        bow and arrow d6, rapier d4, grappling hook, lock pick
        halberd d8, bayonet d6, pick axe, spyglass
        musket d8, shortsword d6, weapon repair kit, cigarettes
        wood staff d6, dagger d6, hammer, dynamite 3d6 *2""",
    14: """dagger d6, musket d8, @, pick axe, flashbangs *3
        bow and arrow d6, grappling hook, spyglass, pliers
        throwing axe d6, halberd d8, armor (1), crowbar
        club d6, hatchet d6, armor (2), cigarettes
        club d6, blunderbuss d10, weapon repair kit, caltrops
        great sword d8, pistol d6, sewing needle, dynamite 2d12 *2""",
    15: """spear d6, axe d8, $, bombs 2d12 *3
        club d6, shortsword d6, dynamite 3d6 *1, grappling hook
        machete d6, hatchet d6, shovel, caltrops
        great sword d8, bayonet d6, grappling hook, weapon repair kit
        axe d6, saber d6, dynamite 2d12 *2, pick axe
        great sword d8, bow and arrow d6, $, bomb 2d12 *1""",
    16: """saber d6, bow and arrow d6, armor (1), dice, flashbang *1
        dagger d6, dagger d6, lock pick, $
        maul d8, saber d6, armor (1), crowbar
        shortsword d6, pistol d6, weapon repair kit, spyglass
        bow and arrow d6, rapier d4, armor (2), lock pick
        hatchet d6, wood staff d6, caltrops, $""",
    17: """halberd d8, musket d8, armor (2), pick axe
        spear d6, concealable pistol d6, chisel, compact mirror
        axe d6, throwing knives d4, dynamite 3d6 *2, chain and lock
        throwing axe d6, throwing knives d4, iron pitons, flashbang *1
        wood staff d6, net, $, chain and lock
        musket d8, pistol d6, poison darts d4, cigarettes""",
    18: """bayonet d6, musket d8, dynamite 3d6 *3, weapon repair kit
        dagger d6, hatchet d6, dice, iron pitons
        club d6, pistol d6, crowbar, weapon repair kit
        rapier d4, dynamite 3d6 *1, chisel, weapon repair kit
        pistol d6, throwing knives d4, shovel, caltrops
        wood staff d6, hatchet d4, shovel, caltrops""",
}
CELLS = {
    (score, hp): line.strip().split(", ") for score, row in KITS.items() for hp, line in enumerate(row.split("\n"), 1)
}
ARCANA = (
    *("Glass rose", "Kendama", "Hairpin staff", "Wolf talisman", "Umbrella", "Rusted crown", "Magnifying lens"),
    *("Obsidian dagger", "Whale bone flute", "Talisman of protection", "Monster mask", "Akashic records"),
    *("Seance candle", "Bird familiar", "Ivory turtle", "Spider twine", "Enchanted spear", "Lightning spear"),
    *("Mask of the leper king", "Eye of the thief"),
)


def written(card):
    plain = " ".join(filter(None, (card.name.lower(), card.damage, card.dots and f"*{card.dots}")))
    return "@" if card.kind == "arcanum" else plain


@pytest.mark.parametrize(("score", "hp"), CELLS)
def test_each_cell_gives_its_tiles_cash_and_armor(game, score, hp):
    kit = CELLS[score, hp]
    who = game.rolled(score, hp, *[1] * kit.count("@"))
    assert sorted(map(written, game.campaign.items_of(who))) == sorted(part for part in kit if part != "$")
    assert game.who(who).coins == (17 if "$" in kit else 7)
    assert game.stat(who, "HP").note == next((f"Armor {part[-2]}" for part in kit if "armor" in part), "")


@pytest.mark.parametrize("score", [3, 8])
def test_low_scores_share_the_first_row(game, score):
    assert game.who(game.rolled(score, 6)).background == "Great sword and blunderbuss"


@pytest.mark.parametrize(("face", "name"), list(enumerate(ARCANA, 1)))
def test_the_d20_gives_each_arcanum(game, face, name):
    who = game.rolled(10, 1, face)
    assert game.asked[-2].dice == (20,)
    assert game.entries(who)["Arcana"] == [name]


def test_guided_creation_takes_the_swap_and_a_typed_name(game):
    answers = [(1, 2, 3), (4, 4, 4), (6, 5, 4), "Strength Will", 3, 100, Typed("Ada")]
    play = game.do(game.system.creation.roll_adventurer, answers=answers)
    ada = game.who(play.focus)
    assert ada.attributes == {"Strength": 15, "Dexterity": 12, "Will": 6}
    assert (play.name, ada.coins, ada.background) == ("roll Ada", 100, "Machete and hatchet")
    assert (game.stat(ada.id, "HP").maximum, game.stat(ada.id, "Supply").value) == (3, 3)
    assert (game.names(ada.id, "ready"), game.names(ada.id, "carried")) == (
        ["Machete", "Hatchet"],
        ["Shovel", "Caltrops"],
    )


def test_a_blank_sheet_starts_at_level_0_and_is_not_helpless(game):
    game.rule("first-supply", 5)
    who = game.do(game.system.creation.blank_adventurer).focus
    assert (game.sheet(who).summary, game.stat(who, "Supply").value) == ("Level 0", 5)


def test_the_catalog_holds_each_distinct_item_once(game):
    groups = dict(game.system.content.catalog(None))
    assert tuple(card.name for card in groups.pop("Arcana")) == ARCANA
    expected = {part for kit in CELLS.values() for part in kit} - {"@", "$"}
    assert sorted(written(card) for cards in groups.values() for card in cards) == sorted(expected)
