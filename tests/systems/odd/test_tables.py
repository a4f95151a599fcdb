import pytest

from crowns_desktop.engine.content import chart_edits
from crowns_desktop.systems.odd.equipment_cells import read_cell
from tests.helpers import refused


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("sabre d8", [("Saber", "d8", 0)]),
        ("PICKAXE;\nmusket.", [("Pick axe", "", 0), ("Musket", "d8", 0)]),
        ("3x bombs (2D12)", [("Bombs", "2d12", 3)]),
        ("Bomb (1d12) x2", [("Bombs", "d12", 2)]),
        ("2 daggers (d6)", [("Dagger", "d6", 0)] * 2),
        ("4 Torches", [("Torches", "", 4)]),
        ("50 ft rope, Lamp (dim, smoky)", [("50 ft rope", "", 0), ("Lamp", "", 0)]),
        ("armor 2, Armour(1)", [("Armor (2)", "", 0), ("Armour (1)", "", 0)]),
        ("Flail (d6 + 1 damage)", [("Flail", "d6+1", 0)]),
        ("", []),
    ],
)
def test_cells_are_read_as_people_type_them(typed, tiles):
    assert [(card.name, card.damage, card.dots) for card in read_cell(typed).cards] == tiles


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Saber (d6) Musket (d8)", "put a comma between"),
        ("Saber (d6", "Close each bracket"),
        ("Saber (d1)", "A die has from 2"),
        ("(d6)", "needs a name"),
        ("12 Bombs", "from 1 to 9"),
        ("Armor", "needs its value"),
        ("Armor (40)", "from 1 to 9"),
        ("-5 Schillings", "debt"),
        ("999999999 Schillings", "at most 100,000"),
        ("x" * 90, "at most 80 characters"),
    ],
)
def test_a_cell_that_could_not_be_dealt_is_refused(game, typed, words):
    assert words in refused(game.edit, "equipment", 0, "1", typed)


def test_an_edited_cell_reaches_new_characters_and_the_catalog(game):
    game.edit("equipment", 1, "4", "Rifle (d10 firearm), umbrella, Armor (1), Shield (+1), 2 arcana, 1200 shillings")
    who = game.rolled(10, 4, 1, 2)
    assert (game.who(who).coins, game.stat(who, "HP").note) == (1207, "Armor 2")
    assert game.entries(who)["Arcana"] == ["Umbrella", "Glass rose", "Kendama"]
    game.press(who, "With Rifle (d10)", 1)
    assert "Rifle: an action" in game.labels(who)
    assert "Rifle" in [card.name for card in game.system.content.catalog(game.campaign)["Weapons"]]


def test_an_empty_cell_still_gives_a_background(game):
    game.edit("equipment", 1, "4", "")
    assert game.who(game.rolled(10, 4)).background == "Empty-handed"


def test_a_new_arcanum_gets_a_side_of_the_die_and_its_numbers(game):
    game.do(chart_edits.add_row, "arcana")
    for column, typed in (("name", "Star rod"), ("damage", "d10"), ("armor", "2")):
        game.edit("arcana", 20, column, typed)
    who = game.rolled(10, 1, 21)
    assert (game.asked[-2].dice, game.stat(who, "HP").note) == ((21,), "Armor 2")
    assert "With Star rod (d10)" in game.labels(who)


def test_a_renamed_arcanum_keeps_its_effect(game, ada):
    game.edit("arcana", 3, "name", "Bear tooth")
    game.edit("arcana", 3, "armor", "1")
    game.press(game.gain(ada, "Bear tooth"), "Become")
    assert game.stat(ada, "HP").note == "Armor 1"
    assert "needs a damage die" in refused(game.edit, "arcana", 3, "damage", "")


def test_a_lone_arcanum_needs_no_roll(game):
    for _ in range(19):
        game.do(chart_edits.remove_row, "arcana", 0)
    assert game.entries(game.rolled(10, 1))["Arcana"] == ["Eye of the thief"]


def test_an_advancement_keeps_its_effect_when_renamed_or_removed(game, ada):
    game.gain(ada, "Armor (1)")
    game.teach(ada, "Ironclad")
    game.edit("advancements", 8, "name", "Juggernaut")
    game.do(chart_edits.remove_row, "advancements", 8)
    assert (game.entries(ada), game.stat(ada, "HP").note) == ({"Advancements": ["Juggernaut"]}, "Armor 2")


def test_an_advancements_die_gate_and_effect_follow_the_chart(game, ada):
    for column, typed in (("level", "1"), ("die", "d12"), ("repeats", "yes"), ("needs", "A war")):
        game.edit("advancements", "Veteran", column, typed)
    game.earn_level(ada)
    game.press(ada, "Level up", 1, 1, 1, "Veteran", "yes", 12)
    game.teach(ada, "Veteran")
    game.edit("advancements", "Veteran", "plays_as", "Healer")
    assert game.stat(ada, "HP").maximum == 16
    assert "Heal an ally" in game.labels(ada)


def test_a_level_is_still_gained_when_the_advancements_run_out(game, ada):
    for _ in range(12):
        game.do(chart_edits.remove_row, "advancements", 1)
    assert "open at level 1" in refused(game.edit, "advancements", 0, "level", "2")
    game.teach(ada, "Healer")
    game.earn_level(ada)
    assert "No advancement is left" in game.press(ada, "Level up", 1, 1, 1).notices[0]
    assert game.sheet(ada).advancement.level == 1


def test_the_reference_follows_the_house_rules(game):
    game.rule("enhanced", 3)
    rules = {entry.name: entry.text for entry in game.system.views.reference(game.campaign)["Core rules (defaults)"]}
    assert "enhanced, d10" in rules["Attacks"]
