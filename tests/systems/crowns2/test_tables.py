import pytest

from crowns_desktop.engine.content import chart_edits
from crowns_desktop.engine.inventory import tiles
from tests.helpers import refused
from tests.systems.crowns2.seekers import Seekers


@pytest.fixture
def game():
    return Seekers(COR=11, SEN=12, VIT=1, LOR=14)


def test_the_damage_chart_can_be_changed_and_added_to_in_any_order(game):
    game.new_row("damage", damage="3", critical="Severed", **{"from": "3"})
    game.hit(4, "none", critical=1)
    assert (game.resolve, game.pack) == (1, ["Severed"])
    assert "on the campaign’s table" in game.told
    assert "already starts at 6" in refused(game.edit, "damage", 0, **{"from": "6"})


def test_renamed_attributes_keep_their_scores_and_their_rules(game):
    for at, name in enumerate(("Arm", "Eye", "Back", "Wit")):
        game.edit("attributes", at, name=name)
    assert game.me.attributes == {"Arm": 11, "Eye": 12, "Back": 1, "Wit": 14}
    game.attack(game.add("Dagger"), 20)
    game.take("Initiative", [1])
    game.cast(game.add("Darkness (lesser)"), (14,))
    game.hit(1, "none")
    assert all(words in game.told for words in ("Misses (Arm 11)", "Succeeds (Eye 12)", "Power 28"))
    assert "over Back 1" in game.asked[-1].text


def test_a_new_attribute_appears_on_every_sheet_and_can_take_over_a_use(game):
    game.new_row("attributes", name="WIL", uses="Casting")
    assert game.stat("WIL").value == 0
    game.type_over("WIL", 7)
    game.do(chart_edits.remove_row, "attributes", 3)
    assert game.me.attributes == {"COR": 11, "SEN": 12, "VIT": 1, "WIL": 7}
    game.cast(game.add("Darkness (lesser)"), (7,))
    assert "Power 14" in game.told


def test_the_rules_cannot_be_left_without_an_attribute(game):
    assert "need an attribute for initiative" in refused(game.do, chart_edits.remove_row, "attributes", 1)
    assert "not a use" in refused(game.edit, "attributes", 0, uses="juggling")


def test_resetting_the_attributes_keeps_the_scores(game):
    game.edit("attributes", 3, name="Wit", roll="2d6")
    game.do(chart_edits.reset, "attributes")
    assert game.me.attributes["LOR"] == 14


def test_weapons_in_play_follow_their_row_but_keep_what_was_written_by_hand(game):
    dagger = game.add("Dagger")
    game.do(tiles.edit, dagger, name="Old Faithful")
    game.edit("weapons", 0, name="Knife", die="d8", stunt="Harry")
    game.attack(dagger, 1)
    assert game.item(dagger).name == "Old Faithful"
    assert game.told.endswith("a dodge of d8. If no damage is left: Harry.")


def test_a_shooting_weapon_has_its_own_attribute_and_cannot_parry(game):
    game.edit("attributes", 1, uses="initiative, shooting")
    game.edit("attributes", 0, uses="melee")
    game.new_row("weapons", name="Bow", use="Shooting")
    game.attack(game.add("Bow"), 20)
    game.hit(1, "none")
    assert "Misses (SEN 12)" in game.told
    assert [option.key for option in game.asked[-1].options] == ["dodge", "none"]


def test_a_renamed_stunt_stays_on_its_weapons_and_a_new_one_is_logged(game):
    sword = game.add("Longsword")
    game.edit("stunts", 0, name="Rattle")
    game.new_row("stunts", name="Trip", text="It falls over.")
    game.attack(sword, 1)
    game.take("Trip")
    assert (game.item(sword).caption, "is left: Rattle" in game.told) == ("Rattle", True)
    assert "Edith spends an action on Trip. It falls over." in game.told


def test_grimoires_in_play_follow_their_spell_and_outlive_it(game):
    book = game.add("Darkness (greater)")
    game.do(tiles.click_dot, book, 0)
    game.edit("spells", 0, name="Gloom", band1="Dusk falls.", anima="Moth")
    assert (game.item(book).name, game.item(book).marked) == ("Gloom (greater)", 1)
    game.do(chart_edits.remove_row, "spells", 0)
    game.cast(book, (1,), near=["anima Moth"])
    assert "Gloom at power up to 10. Dusk falls." in game.told


def test_tables_carry_to_another_campaign_without_turning_one_weapon_into_another(game):
    owner = Seekers()
    owner.edit("attributes", 0, name="Arm", roll="2d6")
    owner.edit("weapons", 0, name="Axe", die="d8")
    owner.edit("damage", 1, damage="2")
    dagger = game.add("Dagger")
    game.do(chart_edits.copy_from, owner.campaign)
    game.attack(dagger, 1)
    assert (game.me.attributes["Arm"], game.item(dagger).name, game.log[-1].title) == (
        11,
        "Dagger",
        "Edith hits for 2, at power 1",
    )


def test_the_reference_shows_the_campaigns_own_values(game):
    game.edit("spells", 0, band3="Night itself.")
    game.rule("fear", 2)
    texts = " ".join(entry.text for entries in game.system.views.reference(game.campaign).values() for entry in entries)
    assert "Power 21–30 (default): Night itself." in texts
    assert "stops: 1. Fear adds to each gain of Peril: 2 (house rule)." in texts
    assert "Hands: 2. Worn: 1." in texts and "default table" not in texts
    assert "Damage, by the default table" in game.system.views.reference(game.campaign)
